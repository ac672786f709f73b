// Image files: read by their content, and written by their extension. Errors name the file.
#pragma once

#include <functional>
#include <optional>

#include "codecs/image.hpp"
#include "failure.hpp"

namespace tool {

using codecs::Format;
using codecs::Image;

/// In any letter case.
bool has_extension(const fs::path& path, std::string_view extension);
std::optional<Format> format_by_extension(const fs::path& path);

/// The file's own if it names a format, and otherwise the usual one for `format`.
fs::path extension_for(const fs::path& file, Format format);

/// Throws a UsageError unless `path` is a stream or has an extension that names a format.
void require_image_extension(const fs::path& path);

/// The most that reading, recolouring and writing such an image takes, besides its file.
std::uint64_t working_memory(const codecs::Dimensions& image);

/// The path may be FILE#STATE. Once the header has been read, and before the rest is, `reserve` is told how much memory
/// the image will need.
Image load_image(const fs::path& path, const std::function<void(std::uint64_t)>& reserve = {});

/// With real pixels, and refusing an animation.
Image load_still(const fs::path& path);

/// Where the extension names no format, the image keeps the one that it came in.
void save_image(Image image, const fs::path& path);

/// An image's file, in the format that it came in.
std::string encode_as_it_was(Image image);

}  // namespace tool
