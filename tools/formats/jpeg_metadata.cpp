#include "jpeg_metadata.hpp"

#include "png_chunks.hpp"
#include "zlib.hpp"

namespace tool {
namespace {

using namespace std::string_view_literals;

constexpr char exif_marker = '\xe1', profile_marker = '\xe2', scan_marker = '\xda';
constexpr std::string_view exif_name = "Exif\0\0"sv, profile_name = "ICC_PROFILE\0"sv;
constexpr std::size_t longest_body = 65533;

bool is_rgb_profile(std::string_view profile) { return profile.size() >= 20 && profile.substr(16, 4) == "RGB "; }

std::string segment(char marker, const std::string& body) {
    const std::size_t length = body.size() + 2;
    return std::string{'\xff', marker, static_cast<char>(length >> 8U), static_cast<char>(length)} + body;
}

/// A profile is cut into numbered pieces.
std::string profile_segments(std::string_view profile) {
    const std::size_t piece = longest_body - profile_name.size() - 2;
    const std::size_t count = (profile.size() + piece - 1) / piece;
    std::string segments;
    for (std::size_t i = 0; i < count && count < 256; ++i) {
        const std::string numbers{static_cast<char>(i + 1), static_cast<char>(count)};
        segments +=
            segment(profile_marker, std::string(profile_name).append(numbers).append(profile.substr(i * piece, piece)));
    }
    return segments;
}

}  // namespace

std::vector<Chunk> read_jpeg_metadata(std::string_view file) {
    std::vector<Chunk> chunks;
    std::string profile;
    for (file.remove_prefix(2); file.size() >= 4 && file[0] == '\xff' && file[1] != scan_marker;) {
        const std::size_t length = read_big_endian(file.substr(2, 2));
        if (length < 2 || length + 2 > file.size()) break;
        const std::string_view body = file.substr(4, length - 2);
        if (file[1] == exif_marker && starts_with(body, exif_name) && chunks.empty()) {
            chunks.push_back({"eXIf", std::string(body.substr(exif_name.size()))});
        }
        if (file[1] == profile_marker && starts_with(body, profile_name)) {
            profile += body.substr(std::min(body.size(), profile_name.size() + 2));
        }
        file.remove_prefix(length + 2);
    }
    if (is_rgb_profile(profile)) {
        chunks.push_back({"iCCP", std::string("profile\0\0"sv).append(compress(profile).view())});
    }
    return chunks;
}

void add_jpeg_metadata(std::string& file, const std::vector<Chunk>& chunks) {
    std::string segments;
    for (const Chunk& chunk : chunks) {
        if (chunk.type == "eXIf" && exif_name.size() + chunk.body.size() <= longest_body) {
            segments += segment(exif_marker, std::string(exif_name) + chunk.body);
        }
        if (chunk.type != "iCCP") continue;
        if (const std::string profile = content_of(chunk); is_rgb_profile(profile)) {
            segments += profile_segments(profile);
        }
    }
    // They follow the JFIF segment, which must come first.
    file.insert(4 + read_big_endian(std::string_view(file).substr(4, 2)), segments);
}

}  // namespace tool
