// Where a DMI's cells lie in its image, and images made from some of them.
#pragma once

#include "dmi.hpp"
#include "image.hpp"

namespace codecs {

/// Throws if the image is no DMI, or has fewer cells than its Description claims.
DmiDescription states_of(const Image& image);

/// A transparent sheet for these states, with the depth and the other metadata of `model`. Unless `columns` says, it is
/// as near square as it can be with no spare cell.
Image blank_sheet(const DmiDescription& description, const ImageInfo& model, std::size_t columns = 0);

/// A cell of an image with real pixels.
template <class Pixel>
cm::ImageView<Pixel> cell_of(const cm::ImageView<Pixel>& sheet, const DmiDescription& description, std::size_t cell) {
    const int width = description.cell_width, height = description.cell_height;
    const auto columns = static_cast<std::size_t>(sheet.width() / width);
    return sheet.crop(static_cast<long long>(cell % columns) * width, static_cast<long long>(cell / columns) * height,
                      width, height);
}

/// Requires real pixels of one depth.
void copy_cells(const DmiDescription& description, const Image& from, std::size_t first_from, const Image& to,
                std::size_t first_to, std::size_t count);

/// Some of a DMI's states, which can be taken out as a DMI of their own and put back.
class DmiSelection {
public:
    /// `chosen` has a flag for each state.
    DmiSelection(const DmiDescription& whole, const std::vector<bool>& chosen);

    const DmiDescription& description() const { return part_; }

    /// Both require real pixels, and `whole` laid out as the DMI is.
    Image taken_from(const Image& whole) const;
    void put_back(const Image& part, const Image& whole) const;

private:
    DmiDescription part_;
    std::vector<std::size_t> first_cells_;  ///< of each state, in the whole
};

}  // namespace codecs
