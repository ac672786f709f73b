#include "image_file.hpp"

#include <algorithm>

#include "codecs/codecs.hpp"
#include "files.hpp"
#include "report.hpp"
#include "safe_writing.hpp"
#include "state_names.hpp"
#include "text.hpp"

namespace tool {
namespace {

/// Each format's usual extension comes first.
constexpr std::pair<std::string_view, Format> extensions[] = {
    {".png", Format::png},   {".dmi", Format::png}, {".gif", Format::gif}, {".jpg", Format::jpeg},
    {".jpeg", Format::jpeg}, {".tga", Format::tga}, {".bmp", Format::bmp}};

/// Reads no more than it must, so that an oversized file is refused at once.
codecs::Dimensions measure(InputFile& file) {
    for (std::size_t size = 1 << 16;; size *= 4) {
        const std::string& start = file.read_up_to(size);
        try {
            return codecs::measure(start);
        } catch (const codecs::CutShort&) {
            if (start.size() < size) throw;
        }
    }
}

}  // namespace

bool has_extension(const fs::path& path, std::string_view extension) {
    return lower_case(path.extension().u8string()) == extension;
}

std::optional<Format> format_by_extension(const fs::path& path) {
    for (const auto& [extension, format] : extensions) {
        if (has_extension(path, extension)) return format;
    }
    return std::nullopt;
}

fs::path extension_for(const fs::path& file, Format format) {
    if (format_by_extension(file)) return file.extension();
    return std::find_if(std::begin(extensions), std::end(extensions), [&](const auto& e) { return e.second == format; })
        ->first;
}

void require_image_extension(const fs::path& path) {
    if (is_stream(path) || format_by_extension(path)) return;
    throw UsageError(path.u8string() +
                     ": unknown output format: the extension must be .png, .dmi, .gif, .tga, .bmp, .jpg or .jpeg, and "
                     "a pipe is -o -");
}

/// The worst case is noise in a PNG: the pixels, their filtered rows, two attempts at compressing them, and the file.
std::uint64_t working_memory(const codecs::Dimensions& image) { return 5 * std::uint64_t{image.decoded_size()}; }

Image load_image(const fs::path& path, const std::function<void(std::uint64_t)>& reserve) {
    const fs::path whole = file_of(path);
    Image image = about(whole, [&] {
        InputFile file(whole);
        const codecs::Dimensions size = measure(file);
        if (reserve) reserve(file.expected_size() + working_memory(size));
        return codecs::decode(std::move(file.read_up_to(SIZE_MAX)));
    });
    for (const std::string& warning : image.metadata->warnings) report(path.u8string() + ": warning: " + warning);
    if (whole == path) return image;
    return about(whole, [&] {
        const std::string name = path.u8string().substr(whole.u8string().size() + 1);
        const codecs::DmiSelection state = state_named(codecs::states_of(image), name);
        return state.taken_from(expanded(std::move(image)));
    });
}

Image load_still(const fs::path& path) {
    Image image = load_image(path);
    return about(path, [&] { return expanded(std::move(image)); });
}

void save_image(Image image, const fs::path& path) {
    const Format format = format_by_extension(path).value_or(image.format);
    const bool keeps_profile = !image.metadata->profile.empty() && format != Format::tga && format != Format::gif;
    if (image.metadata->transfer != codecs::Transfer::srgb && format != image.format && !keeps_profile) {
        report(path.u8string() +
               ": warning: this file does not state the input's gamma, so viewers will take it for sRGB");
    }
    about(path, [&] { write_file(path, codecs::encode(std::move(image), format)); });
}

std::string encode_as_it_was(Image image) {
    const Format format = image.format;
    return codecs::encode(std::move(image), format);
}

}  // namespace tool
