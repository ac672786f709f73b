#include "png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>

#include "zlib.hpp"

namespace tool {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view description_keyword = "Description\0"sv;

/// For all of a file's compressed text and profiles together.
constexpr std::size_t text_limit = 16 << 20;

void append_big_endian(std::string& out, std::uint32_t value) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) out += static_cast<char>(value >> shift);
}

void append_chunk(std::string& out, std::string_view type, std::string_view body) {
    append_big_endian(out, static_cast<std::uint32_t>(body.size()));
    out.append(type).append(body);
    append_big_endian(out, libdeflate_crc32(0, out.data() + out.size() - body.size() - 4, body.size() + 4));
}

bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }
bool is_letter(char c) { return is_lower_case(static_cast<char>(c | 0x20)); }

/// A chunk whose last letter is lower case does not depend on the pixels. Of the others, the colour space stays true.
bool stays_true(std::string_view type) {
    constexpr std::string_view color_space[] = {"sRGB", "gAMA", "cHRM", "iCCP", "cICP"};
    return is_lower_case(type[3]) ||
           std::find(std::begin(color_space), std::end(color_space), type) != std::end(color_space);
}

/// Takes one chunk off the front of `rest`.
std::pair<std::string_view, std::string_view> next_chunk(std::string_view& rest) {
    if (rest.size() < 12 || read_big_endian(rest) > rest.size() - 12) throw Failure("damaged: the file is cut short");
    const std::size_t size = read_big_endian(rest);
    const std::string_view type = rest.substr(4, 4);
    const std::string_view body = rest.substr(8, size);
    if (!std::all_of(type.begin(), type.end(), is_letter)) throw Failure("damaged: a chunk's name is corrupt");
    if (libdeflate_crc32(0, type.data(), size + 4) != read_big_endian(rest.substr(8 + size))) {
        throw Failure("damaged: the " + std::string(type) + " chunk has a wrong CRC");
    }
    rest.remove_prefix(12 + size);
    return {type, body};
}

std::string_view after_terminator(std::string_view field) {
    const std::size_t end = field.find('\0');
    if (end == std::string_view::npos) throw Failure("damaged: a text chunk is cut short");
    return field.substr(end + 1);
}

/// The content of a tEXt, zTXt, iTXt or iCCP chunk, which counts against `budget` if it is compressed.
std::string content_of(std::string_view type, std::string_view body, std::size_t& budget) {
    std::string_view rest = after_terminator(body);
    if (type == "tEXt") return std::string(rest);
    if (rest.size() < 2) throw Failure("damaged: a text chunk is cut short");
    const bool compressed = type != "iTXt" || rest[0] != 0;
    rest = type == "iTXt" ? after_terminator(after_terminator(rest.substr(2))) : rest.substr(1);
    if (!compressed) return std::string(rest);
    const Buffer content = decompress(rest, budget, type == "iCCP" ? "the colour profile" : "a text chunk");
    budget -= content.size();
    return std::string(content.view());
}

Chunk carried(std::string_view type, std::string_view body, bool after_pixels, std::size_t& budget) {
    const bool text = type == "tEXt" || type == "zTXt" || type == "iTXt";
    const bool description = text && starts_with(body, description_keyword);
    if (description || type == "zTXt" || type == "iTXt" || type == "iCCP") {
        const std::string content = content_of(type, body, budget);
        if (description && type == "zTXt") return {"zTXt", std::string(body), false};
        // A photo's caption in iTXt stays there: it is UTF-8, which zTXt cannot declare.
        if (description && (type == "tEXt" || content.find("# BEGIN DMI") != std::string::npos)) {
            return {"zTXt", std::string(description_keyword).append(1, '\0').append(compress(content).view()), false};
        }
    }
    return {std::string(type), std::string(body), after_pixels};
}

}  // namespace

std::uint32_t read_big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(0, 4)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

PngParts split_png(std::string_view file) {
    std::string_view rest = file.substr(png_signature.size());
    PngParts parts;
    const auto [first_type, header] = next_chunk(rest);
    if (first_type == "CgBI") throw Failure("this is Apple's variant of PNG, which is not supported");
    if (first_type != "IHDR" || header.size() != 13) {
        throw Failure("damaged: the file does not start with a PNG header");
    }
    require_sane_size(read_big_endian(header), read_big_endian(header.substr(4)));
    parts.header = header;

    std::size_t budget = text_limit;
    while (true) {
        const auto [type, body] = next_chunk(rest);
        if (type == "IEND") return parts;
        if (type == "acTL") {
            throw Failure("this is an animated PNG, and all frames but one would be lost: make it a sprite sheet");
        }
        if (type == "IDAT") {
            if (parts.compressed.empty()) parts.compressed.reserve(body.size() + rest.size());
            parts.compressed += body;
        } else if (type == "PLTE") {
            parts.palette = body;
        } else if (type == "tRNS") {
            parts.transparency = body;
        } else if (!is_lower_case(type[0])) {
            throw Failure("damaged or unsupported: it has an unexpected critical chunk, " + std::string(type));
        } else if (stays_true(type)) {
            parts.kept.push_back(carried(type, body, !parts.compressed.empty(), budget));
        }
    }
}

std::string join_png(std::string_view header, std::string_view palette, std::string_view transparency,
                     std::string_view compressed, const std::vector<Chunk>& kept) {
    std::size_t size = 1024 + palette.size() + transparency.size() + compressed.size();
    for (const Chunk& chunk : kept) size += 12 + chunk.body.size();
    std::string out(png_signature);
    out.reserve(size);
    const auto append_kept = [&](bool after_pixels) {
        for (const Chunk& chunk : kept) {
            if (chunk.after_pixels == after_pixels) append_chunk(out, chunk.type, chunk.body);
        }
    };
    append_chunk(out, "IHDR", header);
    append_kept(false);
    if (!palette.empty()) append_chunk(out, "PLTE", palette);
    if (!transparency.empty()) append_chunk(out, "tRNS", transparency);
    constexpr std::size_t longest_chunk = 1 << 30;
    for (std::size_t at = 0; at < compressed.size(); at += longest_chunk) {
        append_chunk(out, "IDAT", compressed.substr(at, longest_chunk));
    }
    append_kept(true);
    append_chunk(out, "IEND", "");
    return out;
}

std::string content_of(const Chunk& chunk) {
    std::size_t budget = text_limit;
    return content_of(chunk.type, chunk.body, budget);
}

bool has_dmi_states(const std::vector<Chunk>& chunks) {
    return std::any_of(chunks.begin(), chunks.end(), [](const Chunk& chunk) {
        return chunk.type == "zTXt" && starts_with(chunk.body, description_keyword) &&
               content_of(chunk).find("# BEGIN DMI") != std::string::npos;
    });
}

}  // namespace tool
