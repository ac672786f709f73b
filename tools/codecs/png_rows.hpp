// Filters and compresses a PNG's rows: quickly, unless that would make the file much larger than its input was.
#pragma once

#include <lodepng.h>

#include <algorithm>

#include "png_metadata.hpp"

namespace codecs {

/// Pixels as the file will hold them, but with no padding after a row of less than whole bytes.
struct Samples {
    Buffer bytes;
    unsigned width, height;
    LodePNGColorType type;
    unsigned depth;
};

/// The bodies of IHDR and IDAT.
struct CompressedRows {
    std::string header;
    Buffer stream;
};

/// `input` is null for an image from another format.
CompressedRows compress_rows(const Samples& samples, const PngStorage* input, Change change);

/// Between PNG's big-endian samples and the CPU's.
inline void swap_byte_pairs(const Buffer& buffer) {
    auto* const words = reinterpret_cast<std::uint16_t*>(buffer.data());
    std::transform(words, words + buffer.size() / 2, words,
                   [](std::uint16_t word) { return static_cast<std::uint16_t>(word << 8U | word >> 8U); });
}

}  // namespace codecs
