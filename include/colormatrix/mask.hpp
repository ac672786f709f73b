// Dyes the parts of a texture that a mask marks:
//
//     out = texel * (1 - sum(w)) + sum(w * clamp(dye(texel)))
//
// With up to three dyes, each weight w is the mask's red, green or blue times its alpha, so a mask may be drawn on
// black or on a transparent layer. With four, alpha is the fourth weight. Weights that sum above 1 are scaled to sum to
// 1, and where all are 0 the texel comes back unchanged.
//
// Nothing here allocates. On failure nothing is written. The target may be the texture.
#pragma once

#include "detail/dye_plan.hpp"

namespace colormatrix {

/// `dye({Dye(oak, DyeModel::shaded), red_to_color(gold)}, texture, mask, target)`. The mask has the texture's size,
/// straight alpha, and any integer format. The mode is the texture's: `straight` or `premultiplied`.
template <class Texel, class MaskPixel, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> dye(const Dyes& dyes, const ImageView<Texel>& texture, const ImageView<MaskPixel>& mask,
                                 const ImageView<Pixel>& target, Mode<Flags> /*mode*/ = {}) {
    static_assert(!Mode<Flags>::is_linear_light, "dyes act on stored values");
    static_assert(sizeof(Pixel) != detail::grey8_size, "Grey8 is for masks");
    static_assert(sizeof(MaskPixel) != detail::float_size, "a mask has integer channels");
    constexpr bool premultiplied_texture = detail::is_premultiplied<sizeof(Pixel), Mode<Flags>>;
    Result<void> result = detail::verify_dyes(dyes, sizeof(MaskPixel));
    if (result) result = detail::verify_input(detail::area_of(texture), detail::area_of(target));
    if (result) result = detail::verify_input(detail::area_of(mask), detail::area_of(target));
    if (result) {
        detail::run_dyes<sizeof(Pixel), sizeof(MaskPixel), premultiplied_texture>(
            dyes, detail::rows_of(texture, mask, target));
    }
    return result;
}

/// In place.
template <class Pixel, class MaskPixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> dye(const Dyes& dyes, const ImageView<Pixel>& image, const ImageView<MaskPixel>& mask,
                                 Mode<Flags> mode = {}) {
    return dye(dyes, image, mask, image, mode);
}

/// Multiplies the texture by a colour where the mask is red.
template <class Texel, class MaskPixel, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> keystone_blend(const Color& keystone, const ImageView<Texel>& texture,
                                            const ImageView<MaskPixel>& mask, const ImageView<Pixel>& target,
                                            Mode<Flags> mode = {}) {
    return dye(keystone, texture, mask, target, mode);
}

/// By the first colour where the mask is red, and by the second where it is green.
template <class Texel, class MaskPixel, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> keystone_blend(const Color& first, const Color& second, const ImageView<Texel>& texture,
                                            const ImageView<MaskPixel>& mask, const ImageView<Pixel>& target,
                                            Mode<Flags> mode = {}) {
    return dye({first, second}, texture, mask, target, mode);
}

}  // namespace colormatrix
