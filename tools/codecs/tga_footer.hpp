// What version 2 of TGA keeps after the pixels: an extension area, with author, comments and more, and developers'
// tags.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "image.hpp"

namespace codecs {

class TgaFooter {
public:
    /// What the extension area says the fourth channel is.
    enum class Alpha { none, ignored, undefined, straight, premultiplied };

    TgaFooter() = default;

    /// Throws CutShort if the footer points outside the file.
    explicit TgaFooter(std::string_view file);

    std::optional<Alpha> alpha() const;

    /// Leaves out the postage stamp and the tables of rows and of colour correction, which describe the old pixels.
    void append_to(std::string& file, bool has_alpha) const;

private:
    struct Tag {
        std::uint32_t number;
        std::string content;
    };

    bool exists_ = false;
    std::string extension_;
    std::vector<Tag> tags_;
};

}  // namespace codecs
