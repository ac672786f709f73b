// The shaded and color models. ../fast/tone_curve.hpp has their formula.
#pragma once

#include "../fast/tone_curve.hpp"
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

inline void add_tone(Program& program, Pixels& pixels, const Planes& out, const Dye& dye) {
    const auto [weights, tone, rise, fall] = tone_curve_of(dye);
    program.add(
        Tone{pixels.planes, out, {weights.r, weights.g, weights.b}, {tone.r, tone.g, tone.b}, rise, fall, program.top});
    pixels.planes = {out.r, out.g, out.b, pixels.planes.a};
    // The steepest is pure blue, which is full at a luminosity of 0.11.
    const double error = (pixels.color_error() + 4 * float_rounding) / 0.11;
    pixels.add_color_error(0, error);
}

}  // namespace COLORMATRIX_DETAIL
