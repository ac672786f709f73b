// A recolouring that dyes the parts of a texture that a mask marks:
//
//     out = texel * (1 - sum(w)) + sum(w * clamp(dye(texel)))
//
// With up to three dyes, each weight w is the mask's red, green or blue times its alpha, so a mask may be drawn on
// black or on a transparent layer. With four, alpha is the fourth weight. Weights that sum above 1 are scaled to sum to
// 1, and where all are 0 the texel comes back unchanged.
#pragma once

#include "dye.hpp"
#include "image.hpp"

namespace colormatrix {

/// It goes wherever a matrix does, but not with `linear_light`. The mask's pixels must outlive it.
template <class MaskPixel>
struct Masked {
    Dyes dyes;
    ImageView<const MaskPixel> mask;
};

/// `masked({liquid, ribbon}, mask)`. The mask has straight alpha, and lies on the source's view pixel for pixel: crop,
/// flip or mirror both alike.
template <class MaskPixel>
COLORMATRIX_PURE Masked<std::remove_const_t<MaskPixel>> masked(const Dyes& dyes, const ImageView<MaskPixel>& mask) {
    return {dyes, mask};
}

}  // namespace colormatrix
