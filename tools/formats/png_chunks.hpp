// The chunks of a PNG file: checking them, and deciding which are still true after a recolouring.
#pragma once

#include <cstdint>

#include "image.hpp"

namespace tool {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

struct PngParts {
    std::string header, palette, transparency, compressed;  ///< the bodies of IHDR, PLTE, tRNS and all IDATs
    std::vector<Chunk> kept;
};

/// Checks every chunk's CRC and the size of all compressed text. A DMI's states become a zTXt before the pixels.
PngParts split_png(std::string_view file);

/// The reverse. Empty bodies are left out.
std::string join_png(std::string_view header, std::string_view palette, std::string_view transparency,
                     std::string_view compressed, const std::vector<Chunk>& kept);

/// What a text or profile chunk holds, decompressed.
std::string content_of(const Chunk& chunk);

bool has_dmi_states(const std::vector<Chunk>& chunks);

std::uint32_t read_big_endian(std::string_view bytes);

}  // namespace tool
