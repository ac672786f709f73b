// Short forms of `apply(masked(dyes, mask), ...)`. masked.hpp has the formula.
#pragma once

#include "apply.hpp"

namespace colormatrix {

/// `dye({Dye(oak, DyeModel::shaded), red_to_color(gold)}, texture, mask, target)`. The target may be the texture.
template <class Texel, class MaskPixel, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> dye(const Dyes& dyes, const ImageView<Texel>& texture, const ImageView<MaskPixel>& mask,
                                 const ImageView<Pixel>& target, Mode<Flags> mode = {}) {
    return colormatrix::apply(masked(dyes, mask), texture, target, mode);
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
