// What an ICC profile says that bears on a recolouring.
#pragma once

#include "image.hpp"

namespace codecs {

/// Whether the image's profile, if it has one, may go into a file with or without colour channels.
bool profile_suits(const Image& image, bool color);

/// For light = stored ^ exponent.
Transfer transfer_of_exponent(double exponent);

/// A profile with no tone curve that can be read counts as sRGB.
Transfer transfer_of_profile(std::string_view profile);

}  // namespace codecs
