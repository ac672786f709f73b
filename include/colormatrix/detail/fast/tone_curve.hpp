// The shaded and color models are one formula. With L the texel's luminosity, in 0..1:
//
//     result = L + tone * min(1, L * rise, (1 - L) * fall)
#pragma once

#include "../../dye.hpp"

namespace COLORMATRIX_DETAIL {

struct ToneCurve {
    Color luminosity;  ///< the weights that give L
    Color tone;
    double rise, fall;
};

constexpr ToneCurve tone_curve_of(const Dye& dye) {
    const Color c = dye.color();
    if (dye.model() == DyeModel::shaded) return {{1 / 3.0, 1 / 3.0, 1 / 3.0}, {c.r - 0.5, c.g - 0.5, c.b - 0.5}, 2, 2};
    // The color model scales the tone down just enough to stay within 0..1, which is W3C's ClipColor.
    constexpr Color weights(0.3, 0.59, 0.11);
    constexpr double least = 1e-6;
    const double pivot = weights.r * c.r + weights.g * c.g + weights.b * c.b;
    const double below = larger(pivot - smaller(smaller(c.r, c.g), c.b), least);
    const double above = larger(larger(larger(c.r, c.g), c.b) - pivot, least);
    return {weights, {c.r - pivot, c.g - pivot, c.b - pivot}, 1 / below, 1 / above};
}

}  // namespace COLORMATRIX_DETAIL
