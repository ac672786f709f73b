// Builds BMP, TGA, GIF and JPEG files field by field from their specifications, with none of the tool's code.
#pragma once

#include <string>
#include <vector>

#include "picture.hpp"

namespace build {

using namespace std::string_literals;

inline std::string little(std::uint64_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

inline std::string big(std::uint64_t value, int size) {
    const std::string bytes = little(value, size);
    return {bytes.rbegin(), bytes.rend()};
}

inline unsigned little_at(const std::string& file, std::size_t offset, std::size_t size) {
    unsigned value = 0;
    for (std::size_t i = size; i-- > 0;) value = value << 8U | static_cast<unsigned char>(file.at(offset + i));
    return value;
}

/// The third repeats the second, and must keep an index of its own.
inline const std::vector<colormatrix::Rgba8> palette{
    {255, 0, 255, 255}, {200, 100, 50, 255}, {200, 100, 50, 255}, {10, 20, 30, 255}};

inline std::string palette_as_bgr(const std::string& after_each = "") {
    std::string bytes;
    for (const auto& p : palette) bytes += little(p.b, 1) + little(p.g, 1) + little(p.r, 1) + after_each;
    return bytes;
}

struct Bmp {
    unsigned header_size, width;
    int height;
    unsigned bits, compression;
    std::string masks, table, pixels;  ///< masks go into the header if it has room

    std::string file() const {
        std::string header = little(header_size, 4);
        const int side_size = header_size == 12 ? 2 : 4;
        header += little(width, side_size) + little(static_cast<std::uint64_t>(height), side_size) + little(1, 2) +
                  little(bits, 2);
        header += little(compression, 4) + little(pixels.size(), 4) + little(2835, 4) + little(5670, 4) +
                  little(table.size() / 4, 8);
        header.resize(std::min(header_size, 40U));
        header += masks;
        header.resize(std::max<std::size_t>(header.size(), header_size));
        const std::size_t start = 14 + header.size() + table.size();
        return "BM" + little(start + pixels.size(), 8) + little(start, 4) + header + table + pixels;
    }
};

struct Tga {
    unsigned kind, width, height, bits, descriptor;
    std::string pixels;
    unsigned first_entry = 0, entry_bits = 0;
    std::string map{}, id{};  // NOLINT(readability-redundant-member-init): so that they may be left out

    std::string file() const {
        const std::size_t entries = map.size() / std::max((entry_bits + 7) / 8, 1U);
        return little(id.size(), 1) + little(map.empty() ? 0 : 1, 1) + little(kind, 1) + little(first_entry, 2) +
               little(entries, 2) + little(entry_bits, 1) + little(0, 4) + little(width, 2) + little(height, 2) +
               little(bits, 1) + little(descriptor, 1) + id + map + pixels;
    }
};

/// Adds one developer's tag, a postage stamp, and an extension area with an author and a kind of alpha.
inline std::string with_tga_footer(std::string file, unsigned alpha_kind) {
    const std::size_t tag = file.size(), directory = tag + 8, stamp = directory + 12, extension = stamp + 7;
    file += "hot spot" + little(1, 2) + little(77, 2) + little(tag, 4) + little(8, 4) + "\1\1STAMP";
    std::string area = little(495, 2) + "the author";
    area.resize(486);
    area += little(stamp, 4) + little(0, 4) + little(alpha_kind, 1);
    return file + area + little(extension, 4) + little(directory, 4) + "TRUEVISION-XFILE.\0"s;
}

inline std::string gif_table(const std::vector<colormatrix::Rgba8>& colors) {
    std::string bytes;
    for (const auto& p : colors) bytes += little(p.r, 1) + little(p.g, 1) + little(p.b, 1);
    return bytes;
}

/// A frame of up to 100 pixels with four colours. Its codes are bytes, each a literal.
struct GifFrame {
    unsigned left, width, height;
    std::string indices;
    int clear_index = -1;
    std::vector<colormatrix::Rgba8> table{};  // NOLINT(readability-redundant-member-init): so that it may be left out
    bool interlaced = false;

    std::string bytes() const {
        const std::string control = "\x21\xf9\4" + little(clear_index >= 0 ? 5 : 4, 1) + little(7, 2) +
                                    little(static_cast<unsigned>(std::max(clear_index, 0)), 1) + '\0';
        const std::string codes = '\x80' + indices + '\x81';
        return control + ',' + little(left, 4) + little(width, 2) + little(height, 2) +
               little((table.empty() ? 0U : 0x81U) | (interlaced ? 0x40U : 0U), 1) + gif_table(table) + '\7' +
               little(codes.size(), 1) + codes + '\0';
    }
};

inline const std::string gif_notes = "\x21\xff\x0bNETSCAPE2.0\3\1\0\0\0\x21\xfe\5hello\0"s;

inline std::string gif(unsigned width, unsigned height, const std::vector<GifFrame>& frames,
                       const std::vector<colormatrix::Rgba8>& table = palette) {
    std::string file = "GIF89a" + little(width, 2) + little(height, 2) + "\xf1\0\0"s + gif_table(table) + gif_notes;
    for (const GifFrame& frame : frames) file += frame.bytes();
    return file + ';';
}

inline std::string jpeg_marker(unsigned code, const std::string& body) {
    return '\xff' + little(code, 1) + big(body.size() + 2, 2) + body;
}

/// stb halves the colour's resolution up to quality 90. `markers` follow its JFIF marker.
inline std::string jpeg(const Picture& picture, int quality, const std::string& markers = "") {
    std::string file;
    const auto append = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    stbi_write_jpg_to_func(append, &file, picture.width, picture.height, 4, picture.pixels.data(), quality);
    return file.insert(20, markers);
}

/// With an orientation, and a thumbnail if one is given.
inline std::string exif(unsigned orientation, bool big_endian = true, const std::string& thumbnail = "") {
    const auto number = big_endian ? big : little;
    const auto entry = [&](unsigned tag, unsigned type, std::size_t value) {
        return number(tag, 2) + number(type, 2) + number(1, 4) +
               (type == 3 ? number(value, 2) + "\0\0"s : number(value, 4));
    };
    const std::string picture =
        (big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(1, 2) + entry(0x112, 3, orientation);
    if (thumbnail.empty()) return picture + number(0, 4);
    return picture + number(26, 4) + number(2, 2) + entry(0x201, 4, 56) + entry(0x202, 4, thumbnail.size()) +
           number(0, 4) + thumbnail;
}

/// An ICC profile for a colour space, "RGB " or "GRAY", with one tone curve.
inline std::string profile(const std::string& space, const std::string& curve = "curv\0\0\0\0\0\0\0\1\2\x33"s) {
    std::string header = big(144 + curve.size(), 4) + std::string(12, '\0') + space;
    header.resize(128);
    return header + big(1, 4) + (space == "GRAY" ? "kTRC" : "gTRC") + big(144, 4) + big(curve.size(), 4) + curve;
}

}  // namespace build
