// Image files: bytes in and an image out, and back. Everything here throws Error or std::bad_alloc.
#pragma once

#include "image.hpp"

namespace codecs {

/// Reads only the header, so `start` may be the first part of a file. Throws CutShort if it needs more.
Dimensions measure(std::string_view start);

/// The format is known by the content. Both functions take their argument whole, to free it as early as they can.
Image decode(std::string file);

/// Refuses a format that would lose depth, transparency, colours, frames or DMI states.
std::string encode(Image image, Format format);

}  // namespace codecs
