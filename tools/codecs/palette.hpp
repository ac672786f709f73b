// Palette images. Engines depend on a pixel's index, so whatever can keep its index does.
#pragma once

#include <array>

#include "image.hpp"

namespace codecs {

constexpr std::size_t palette_limit = 256;

using IndexSet = std::array<bool, palette_limit>;
IndexSet used_indices(const Indices& indices);

/// Makes these the image's pixels. An index beyond the palette is opaque black, as PNG specifies and browsers show.
void set_indices(Image& image, Indices indices);

/// Turns real 8-bit pixels into indices, or gives false if they have more than 256 colours. Where the pixels once had
/// indices, those that still share a colour keep theirs.
bool make_indexed(Image& image);

}  // namespace codecs
