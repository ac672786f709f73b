// A PNG file as its chunks.
#pragma once

#include <string>
#include <vector>

#include "image.hpp"

namespace codecs {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// A chunk that a reader needs no understanding of.
struct Chunk {
    std::string type, body;
    bool after_pixels = false;
    bool intact = true;  ///< whether its CRC is right
};

/// The bodies of IHDR, PLTE, tRNS and all IDATs, which decide the pixels.
struct PixelChunks {
    std::string_view header, palette, transparency, stream;
};

struct PngParts {
    std::string header, palette, transparency, stream;
    std::vector<Chunk> others;
    std::string trailer;  ///< whatever follows IEND
};

/// The body of IHDR.
std::string_view png_header(std::string_view file);

/// Throws if a chunk that decides the pixels is damaged.
PngParts split_png(std::string_view file);

/// The reverse. Empty bodies are left out.
std::string join_png(const PixelChunks& pixels, const std::vector<Chunk>& others);

}  // namespace codecs
