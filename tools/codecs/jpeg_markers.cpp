#include "jpeg_markers.hpp"

#include "binary.hpp"
#include "exif.hpp"

namespace codecs {
namespace {

using namespace std::string_view_literals;

/// Application markers share their codes, and are told apart by the name that they start with.
struct Kind {
    int code;
    std::string_view name;

    bool matches(const Marker& marker) const { return marker.code == code && starts_with(marker.body, name); }
};

constexpr Kind jfif{0xe0, "JFIF\0"sv};
constexpr Kind jfif_thumbnail{0xe0, "JFXX\0"sv};
constexpr Kind exif_data{0xe1, "Exif\0\0"sv};
constexpr Kind xmp{0xe1, "http://ns.adobe.com/xap/1.0/\0"sv};
constexpr Kind icc_profile{0xe2, "ICC_PROFILE\0"sv};
constexpr Kind further_pictures{0xe2, "MPF\0"sv};
constexpr Kind photoshop{0xed, "Photoshop 3.0\0"sv};
constexpr Kind adobe{0xee, "Adobe"sv};

void erase_element(std::string& xml, const std::string& name) {
    const std::string end_tag = "</" + name + ">";
    const std::size_t start = xml.find("<" + name + ">"), end = xml.find(end_tag, start);
    if (end != std::string::npos) xml.erase(start, end + end_tag.size() - start);
}

/// Photoshop's resources, of which IPTC is one, are each a signature, a number, a padded name and padded data.
std::string without_thumbnail_resources(std::string_view resources) {
    constexpr std::uint32_t old_thumbnail = 0x409, thumbnail = 0x40c;
    const auto even = [](std::uint64_t size) { return size + size % 2; };
    std::string kept;
    try {
        while (!resources.empty()) {
            const std::uint32_t number = big_endian.read(resources, 4, 2);
            const std::uint64_t size_offset = 6 + even(1 + byte_at(resources, 6));
            const std::string_view resource =
                take(resources, size_offset + 4 + even(big_endian.read(resources, size_offset, 4)));
            if (number != old_thumbnail && number != thumbnail) kept += resource;
        }
        return kept;
    } catch (const CutShort&) {
        return kept.append(resources);  // it goes on in the next marker
    }
}

}  // namespace

bool Marker::is_exif() const { return exif_data.matches(*this); }
bool Marker::is_profile() const { return icc_profile.matches(*this); }
bool Marker::is_adobe() const { return adobe.matches(*this); }
bool Marker::lists_further_pictures() const { return further_pictures.matches(*this); }
std::string_view Marker::exif() const { return std::string_view(body).substr(exif_data.name.size()); }

std::optional<Marker> exif_marker(std::string_view exif) {
    constexpr std::size_t longest_body = 65533;
    if (exif_data.name.size() + exif.size() > longest_body) return std::nullopt;
    return Marker{exif_data.code, std::string(exif_data.name).append(exif)};
}

std::optional<Marker> without_previews(Marker marker) {
    constexpr std::size_t jfif_thumbnail_offset = 12;  // its width and height, and then its pixels
    std::string& body = marker.body;
    if (jfif_thumbnail.matches(marker) || further_pictures.matches(marker)) return std::nullopt;
    if (marker.is_exif()) return exif_marker(without_thumbnail(std::string(marker.exif())));
    if (jfif.matches(marker) && body.size() > jfif_thumbnail_offset) {
        body.replace(jfif_thumbnail_offset, std::string::npos, 2, '\0');
    } else if (xmp.matches(marker)) {
        for (const char* const name : {"xmp:Thumbnails", "xap:Thumbnails"}) erase_element(body, name);
    } else if (photoshop.matches(marker)) {
        body = std::string(photoshop.name) +
               without_thumbnail_resources(std::string_view(body).substr(photoshop.name.size()));
    }
    return marker;
}

}  // namespace codecs
