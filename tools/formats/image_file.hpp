// Image files: read by their content, and written by their extension.
#pragma once

#include <optional>

#include "image.hpp"

namespace tool {

/// In any letter case.
std::optional<Format> format_by_extension(const fs::path& path);

/// Throws a UsageError unless `path` is a stream or has an extension that names a format.
void require_image_extension(const fs::path& path);

/// Whether a file in a folder is an image, supported or not, by its extension or its first bytes.
bool looks_like_image(const fs::path& path);

Image decode_image(std::string file);

/// Refuses a format that would lose depth, transparency or DMI states.
std::string encode_image(Image image, Format format);

Image load_image(const fs::path& path);

/// Where the extension names no format, the image keeps the one that it came in.
void save_image(Image image, const fs::path& path);

/// Writes an image back over its own file, in the format that it had there, whatever the file is called.
void replace_image(Image image, const fs::path& path);

}  // namespace tool
