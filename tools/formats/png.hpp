// PNG and DMI. lodepng filters and converts the pixels, and libdeflate compresses them. Both functions take their
// argument whole, so that each buffer is freed as soon as the next is full.
#pragma once

#include "image.hpp"

namespace tool {

Image decode_png(std::string file);
std::string encode_png(Image image);

}  // namespace tool
