// A labelled grid of equally sized images on a checkerboard.
#pragma once

#include "image_file.hpp"

namespace tool {

class Sheet {
public:
    /// Small images are enlarged, and all are reduced where the sheet would be huge. `columns` of 0 makes it square.
    Sheet(int image_width, int image_height, const std::vector<std::string>& labels, int columns = 0);

    /// Threads may fill different cells at once.
    void draw(std::size_t cell, const Image& image);

    Image take() { return std::move(canvas_); }

private:
    cm::ImageView<cm::Rgba8> cell_view(std::size_t cell) const;

    int columns_;
    int width_, height_;  ///< of each image, as shown
    int cell_width_, cell_height_;
    Image canvas_;
};

}  // namespace tool
