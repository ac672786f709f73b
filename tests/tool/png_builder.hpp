// Builds PNG files of any form, valid or not, with lodepng's own zlib and CRC. The tool uses libdeflate's.
#pragma once

#include <lodepng.h>

#include <string>

#include "support/pixels.hpp"

namespace png {

using namespace std::string_literals;

inline const std::string states = "# BEGIN DMI\nversion = 4.0\nstate = \"caf\xc3\xa9\"\n\tdirs = 1\n# END DMI\n";

inline const unsigned char* data(const std::string& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

inline std::string chunk(const std::string& type, const std::string& body) {
    return big_endian(body.size()) + type + body + big_endian(lodepng_crc32(data(type + body), body.size() + 4));
}

inline std::string deflated(const std::string& bytes) {
    std::vector<unsigned char> out;
    lodepng::compress(out, data(bytes), bytes.size());
    return {out.begin(), out.end()};
}

inline std::string inflated(const std::string& bytes) {
    std::vector<unsigned char> out;
    lodepng::decompress(out, data(bytes), bytes.size());
    return {out.begin(), out.end()};
}

/// A whole file around the given chunks.
inline std::string file(std::size_t width, std::size_t height, char depth, char type, const std::string& chunks) {
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", big_endian(width) + big_endian(height) + depth + type + "\0\0\0"s) +
           chunks + chunk("IEND", "");
}

inline std::string with_chunks_first(const std::string& png, const std::string& chunks) {
    return png.substr(0, 33) + chunks + png.substr(33);
}
inline std::string with_chunks_last(std::string png, const std::string& chunks) {
    return png.insert(png.size() - 12, chunks);
}

/// The body of the first chunk of a type, or nothing.
inline std::string body_of(const std::string& png, const std::string& type) {
    const std::size_t at = png.find(type);
    return at == std::string::npos ? "" : png.substr(at + 4, lodepng_chunk_length(data(png) + at - 4));
}

/// Noise in the given form. With `transparent`, the first pixel's value is, by tRNS.
inline std::string noise(LodePNGColorType type, unsigned depth, bool transparent, bool interlaced) {
    constexpr unsigned width = 19, height = 7;
    support::Random random(depth);
    lodepng::State state;
    LodePNGColorMode& mode = state.info_png.color;
    mode.colortype = type;
    mode.bitdepth = depth;
    std::vector<unsigned char> samples(lodepng_get_raw_size(width, height, &mode));
    for (std::size_t i = 6; i < samples.size(); ++i) samples[i] = static_cast<unsigned char>(random.between(0, 255));
    for (unsigned i = 0; type == LCT_PALETTE && i < 1U << depth; ++i) {
        const auto p = random.pixel<colormatrix::Rgba8>();
        lodepng_palette_add(&mode, p.r, p.g, p.b, transparent && i == 0 ? 0 : 255);
    }
    mode.key_defined = transparent && (type == LCT_GREY || type == LCT_RGB) ? 1 : 0;
    lodepng_color_mode_copy(&state.info_raw, &mode);
    state.info_png.interlace_method = interlaced ? 1 : 0;
    state.encoder.auto_convert = 0;
    std::vector<unsigned char> out;
    lodepng::encode(out, samples, width, height, state);
    return {out.begin(), out.end()};
}

}  // namespace png
