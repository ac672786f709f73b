// The markers that libjpeg hands over unread: EXIF, XMP, IPTC, profiles, comments and makers' own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace codecs {

struct Marker {
    int code;
    std::string body;

    bool is_exif() const;
    bool is_profile() const;
    bool is_adobe() const;                ///< which tells how the channels are coded
    bool lists_further_pictures() const;  ///< which follow the end mark

    /// Requires `is_exif`.
    std::string_view exif() const;
};

/// Gives nothing if it is too long for a marker.
std::optional<Marker> exif_marker(std::string_view exif);

/// Without any small copy of the picture, which would keep the old colours. Gives nothing if that is all it holds.
std::optional<Marker> without_previews(Marker marker);

}  // namespace codecs
