// The shaded and color models, which are one formula. With L the texel's luminosity, in 0..1:
//
//     result = L + tone * min(1, L * rise, (1 - L) * fall)
#pragma once

#include "../../dye.hpp"
#include "program.hpp"

namespace COLORMATRIX_DETAIL {

struct Tone {
    Planes in, out;
    Number luminosity[3];  ///< the weights that give L
    Number tone[3];
    Number rise, fall, top;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/tone.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline void add_tone(Program& program, Pixels& pixels, const Planes& out, const Color& c, DyeModel model) {
    const bool shaded = model == DyeModel::shaded;
    const Color weights = shaded ? Color(1 / 3.0, 1 / 3.0, 1 / 3.0) : Color(0.3, 0.59, 0.11);
    const double pivot = shaded ? 0.5 : weights.r * c.r + weights.g * c.g + weights.b * c.b;
    // The color model scales the tone down just enough to stay within 0..1, which is W3C's ClipColor.
    constexpr double least = 1e-6;
    const double below = shaded ? 0.5 : larger(pivot - smaller(smaller(c.r, c.g), c.b), least);
    const double above = shaded ? 0.5 : larger(larger(larger(c.r, c.g), c.b) - pivot, least);
    program.add(Tone{pixels.planes,
                     out,
                     {weights.r, weights.g, weights.b},
                     {c.r - pivot, c.g - pivot, c.b - pivot},
                     1 / below,
                     1 / above,
                     program.top});
    pixels.planes = {out.r, out.g, out.b, pixels.planes.a};
    // The steepest is pure blue, which is full at a luminosity of 0.11.
    const double error = (pixels.color_error() + 4 * float_rounding) / 0.11;
    pixels.add_color_error(0, error);
}

}  // namespace COLORMATRIX_DETAIL
