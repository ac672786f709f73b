// Which of a PNG's chunks are still true after a recolouring, and what they say.
#pragma once

#include "png_chunks.hpp"

namespace codecs {

/// How a PNG held its pixels, so that the result can be as compact.
struct PngStorage {
    unsigned depth = 8, bits_per_pixel = 0;
    bool has_color_key = false, interlaced = false;
    std::size_t stream_size = 0;
    std::vector<unsigned char> filters;  ///< of each row, unless interlaced
};

struct PngMetadata : Metadata {
    std::vector<Chunk> chunks;
    PngStorage storage;
    std::string trailer;
};

/// Drops a damaged chunk with a warning, but throws if it may hold a DMI's states. Those become a zTXt before the
/// pixels.
std::shared_ptr<PngMetadata> read_png_metadata(const std::vector<Chunk>& chunks);

/// For a PNG of another size, with other DMI states or none.
std::shared_ptr<const Metadata> with_description(const Metadata& metadata, const std::string& description);

/// For a file with or without colour channels.
std::vector<Chunk> chunks_to_write(const Image& image, bool color);

}  // namespace codecs
