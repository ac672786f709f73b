// The little of EXIF that a recolouring touches. Edits are made in place: a writer that moves fields would break the
// offsets inside makers' notes. Data that cannot be followed is left as it is.
#pragma once

#include <string>
#include <string_view>

namespace codecs {

/// From 1, which is upright, to 8.
unsigned orientation_in(std::string_view exif);

/// For pixels that are stored as they are displayed.
std::string with_upright_orientation(std::string exif);

/// The thumbnail shows the old colours.
std::string without_thumbnail(std::string exif);

}  // namespace codecs
