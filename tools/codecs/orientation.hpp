// Turns and mirrors a picture between how it is stored and how it is displayed.
#pragma once

#include "image.hpp"

namespace codecs {

/// EXIF's numbers, named for where the first stored row and the first stored column are displayed.
enum Orientation : unsigned {
    top_left = 1,
    top_right,
    bottom_right,
    bottom_left,
    left_top,
    right_top,
    right_bottom,
    left_bottom,
};

constexpr bool exchanges_axes(unsigned orientation) { return orientation >= left_top; }

void turn_for_display(Image& image, unsigned orientation);
void turn_for_storage(Image& image, unsigned orientation);

}  // namespace codecs
