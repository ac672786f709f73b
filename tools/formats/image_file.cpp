#include "image_file.hpp"

#include <cctype>
#include <map>

#include "files.hpp"
#include "png.hpp"
#include "png_chunks.hpp"
#include "stb_formats.hpp"

namespace tool {
namespace {

constexpr std::string_view jpeg_signature = "\xff\xd8\xff";

/// Why a file that starts like this is refused, or null.
const char* unsupported_kind(std::string_view start) {
    if (starts_with(start, "GIF87a") || starts_with(start, "GIF89a")) {
        return "GIF is not supported, still or animated: convert it to a PNG sprite sheet";
    }
    if (starts_with(start, "\004DMI")) {
        return "this is the old DMI format, which is not PNG: open it in Dream Maker and save it again";
    }
    if (starts_with(start, "RIFF") && start.size() >= 12 && start.substr(8, 4) == "WEBP") {
        return "WebP is not supported: convert it to PNG";
    }
    if (starts_with(start, "BM") && start.size() > 33 && start[14] >= 40 && (start[30] == 1 || start[30] == 2)) {
        return "run-length BMP is not supported: save it without compression";
    }
    return nullptr;
}

}  // namespace

std::optional<Format> format_by_extension(const fs::path& path) {
    static const std::map<std::string, Format> formats{{".png", Format::png},  {".dmi", Format::png},
                                                       {".jpg", Format::jpeg}, {".jpeg", Format::jpeg},
                                                       {".tga", Format::tga},  {".bmp", Format::bmp}};
    std::string extension = path.extension().u8string();
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const auto found = formats.find(extension);
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

void require_image_extension(const fs::path& path) {
    if (is_stream(path) || format_by_extension(path)) return;
    throw UsageError(
        path.u8string() +
        ": unknown output format: the extension must be .png, .dmi, .tga, .bmp, .jpg or .jpeg, and a pipe is -o -");
}

bool looks_like_image(const fs::path& path) {
    if (format_by_extension(path)) return true;
    try {
        const std::string start = read_file(path, 12);
        return starts_with(start, png_signature) || starts_with(start, jpeg_signature) ||
               unsupported_kind(start) != nullptr;
    } catch (const Failure&) {
        return false;
    }
}

Image decode_image(std::string file) {
    if (file.empty()) throw Failure("the file is empty");
    if (starts_with(file, png_signature)) return decode_png(std::move(file));
    if (starts_with(file, png_signature.substr(0, 4))) {
        throw Failure("damaged: the PNG signature is cut short, or its line ends were converted");
    }
    if (const char* const reason = unsupported_kind(file)) throw Failure(reason);
    // TGA has no signature.
    return decode_with_stb(file, starts_with(file, jpeg_signature) ? Format::jpeg
                                 : starts_with(file, "BM")         ? Format::bmp
                                                                   : Format::tga);
}

std::string encode_image(Image image, Format format) {
    if (format == Format::png) return encode_png(std::move(image));
    if (has_dmi_states(image.chunks)) throw Failure("this format cannot hold the DMI's states: write .dmi or .png");
    if (image.deep) throw Failure("this format cannot hold 16-bit depth: write .png");
    const Image plain = expanded(std::move(image));
    if (format == Format::jpeg && !is_opaque(plain)) {
        throw Failure("JPEG cannot hold the image's transparency (alpha): write .png, .tga or .bmp");
    }
    return encode_with_stb(plain, format);
}

Image load_image(const fs::path& path) {
    return about(path, [&] { return decode_image(read_file(path)); });
}

void save_image(Image image, const fs::path& path) {
    image.format = format_by_extension(path).value_or(image.format);
    replace_image(std::move(image), path);
}

void replace_image(Image image, const fs::path& path) {
    const Format format = image.format;
    about(path, [&] { write_file(path, encode_image(std::move(image), format)); });
}

}  // namespace tool
