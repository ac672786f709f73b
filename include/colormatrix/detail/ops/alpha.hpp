// Multiplies the colours by alpha, or divides them by it.
#pragma once

#include "program.hpp"

namespace COLORMATRIX_DETAIL {

struct ScaleByAlpha {
    Planes in, out;
    Number top_or_reciprocal;
    bool divides;  ///< in which case an alpha of 0 or less gives colours of 0
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/alpha.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline void add_premultiply(Program& program, Pixels& pixels, const Planes& out) {
    program.add(ScaleByAlpha{pixels.planes, out, 1 / program.top, false});
    pixels.planes = {out.r, out.g, out.b, pixels.planes.a};
    pixels.add_color_error(1, pixels.errors[3] + 3 * float_rounding);
}

/// Requires errors that are in proportion to the values, as those of a change of units are.
inline void add_unpremultiply(Program& program, Pixels& pixels, const Planes& out) {
    program.add(ScaleByAlpha{pixels.planes, out, program.top, true});
    pixels.planes = {out.r, out.g, out.b, pixels.planes.a};
    pixels.add_color_error(1, pixels.errors[3] + 2 * float_rounding);
    pixels.in_range = false;  // a stored colour may be above its alpha
}

}  // namespace COLORMATRIX_DETAIL
