#include "png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>

#include "binary.hpp"

namespace codecs {
namespace {

std::uint32_t crc_of(std::string_view type, std::string_view body) {
    const std::uint32_t of_type = libdeflate_crc32(0, type.data(), type.size());
    return body.empty() ? of_type : libdeflate_crc32(of_type, body.data(), body.size());
}

void append_chunk(std::string& out, std::string_view type, std::string_view body) {
    out.append(big_endian.bytes(body.size(), 4)).append(type).append(body);
    out += big_endian.bytes(crc_of(type, body), 4);
}

bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }
bool is_letter(char c) { return is_lower_case(static_cast<char>(c | 0x20)); }
bool is_critical(std::string_view type) { return !is_lower_case(type[0]); }

struct StoredChunk {
    std::string_view type, body;
    bool intact;
};

/// Takes one chunk off the front of `rest`.
StoredChunk next_chunk(std::string_view& rest) {
    const std::uint32_t size = big_endian.read(take(rest, 4), 0, 4);
    const std::string_view type = take(rest, 4);
    const std::string_view body = take(rest, size);
    const std::uint32_t crc = big_endian.read(take(rest, 4), 0, 4);
    if (!std::all_of(type.begin(), type.end(), is_letter)) throw Error("damaged: a chunk's name is corrupt");
    if (crc_of(type, body) == crc || type == "IEND") return {type, body, true};
    if (is_critical(type) || type == "tRNS")
        throw Error("damaged: the " + std::string(type) + " chunk has a wrong CRC");
    // If it is the name that was hit, the CRC still tells what the chunk was.
    for (const std::string_view true_type : {"IDAT", "PLTE", "tRNS", "acTL", "tEXt", "zTXt", "iTXt"}) {
        if (crc_of(true_type, body) == crc) throw Error("damaged: a chunk's name is corrupt");
    }
    return {type, body, false};
}

}  // namespace

std::string_view png_header(std::string_view file) {
    std::string_view rest = file.substr(png_signature.size());
    if (slice(rest, 4, 4) == "CgBI") throw Error("this is Apple's variant of PNG, which is not supported");
    if (slice(rest, 4, 4) != "IHDR" || big_endian.read(rest, 0, 4) != 13) {
        throw Error("damaged: the file does not start with a PNG header");
    }
    return next_chunk(rest).body;
}

PngParts split_png(std::string_view file) {
    PngParts parts;
    parts.header = png_header(file);
    std::string_view rest = file.substr(png_signature.size());
    next_chunk(rest);
    while (true) {
        const auto [type, body, intact] = next_chunk(rest);
        if (type == "IEND") {
            parts.trailer = rest;
            return parts;
        }
        if (type == "acTL") {
            throw Error("this is an animated PNG, and all frames but one would be lost: make it a sprite sheet");
        }
        if (type == "IDAT") {
            if (parts.stream.empty()) parts.stream.reserve(body.size() + rest.size());
            parts.stream += body;
        } else if (type == "PLTE") {
            parts.palette = body;
        } else if (type == "tRNS") {
            parts.transparency = body;
        } else if (is_critical(type)) {
            throw Error("damaged or unsupported: it has an unexpected critical chunk, " + std::string(type));
        } else {
            parts.others.push_back({std::string(type), std::string(body), !parts.stream.empty(), intact});
        }
    }
}

std::string join_png(const PixelChunks& pixels, const std::vector<Chunk>& others) {
    std::size_t size = 1024 + pixels.palette.size() + pixels.transparency.size() + pixels.stream.size();
    for (const Chunk& chunk : others) size += 12 + chunk.body.size();
    std::string out(png_signature);
    out.reserve(size);
    const auto append_others = [&](bool after_pixels) {
        for (const Chunk& chunk : others) {
            if (chunk.after_pixels == after_pixels) append_chunk(out, chunk.type, chunk.body);
        }
    };
    append_chunk(out, "IHDR", pixels.header);
    append_others(false);
    if (!pixels.palette.empty()) append_chunk(out, "PLTE", pixels.palette);
    if (!pixels.transparency.empty()) append_chunk(out, "tRNS", pixels.transparency);
    constexpr std::size_t longest_chunk = 1 << 30;
    for (std::size_t at = 0; at < pixels.stream.size(); at += longest_chunk) {
        append_chunk(out, "IDAT", pixels.stream.substr(at, longest_chunk));
    }
    append_others(true);
    append_chunk(out, "IEND", "");
    return out;
}

}  // namespace codecs
