// What a fit made of a picture, to be looked at. All images here have real 8-bit pixels.
#pragma once

#include <array>
#include <colormatrix/dye_fit.hpp>

#include "image_file.hpp"

namespace tool {

/// The target, its reconstruction, and their difference. That is of what shows, and is made four times as strong.
using Comparison = std::array<Image, 3>;

Comparison compared(Image target, Image rebuilt, const cm::Color& background);

/// Of the sprite and its surroundings.
Comparison compared(cm::DyeFit fit, const Image& texture, const Image& mask, const Image& picture);

/// As much of the box as lies in the image.
Image cropped(const Image& image, int x, int y, int width, int height);

}  // namespace tool
