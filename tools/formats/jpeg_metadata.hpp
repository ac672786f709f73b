// What a JPEG says about how to show its pixels, which stb drops. It travels as the chunks that a PNG would have.
#pragma once

#include "image.hpp"

namespace tool {

/// The EXIF data, which holds the orientation, and an RGB colour profile.
std::vector<Chunk> read_jpeg_metadata(std::string_view file);

/// Puts those of `chunks` into a JPEG that has none.
void add_jpeg_metadata(std::string& file, const std::vector<Chunk>& chunks);

}  // namespace tool
