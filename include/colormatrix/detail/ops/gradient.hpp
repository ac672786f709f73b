// A gradient map: the first stop's colour, and a share of each step to the next.
#pragma once

#include "per_pixel.hpp"

namespace COLORMATRIX_DETAIL {

struct Gradient {
    const GradientStop* stops;
    int count;
    double top;
};

/// An edge stands this far below its place, so that a luminosity right on it gets the later colour, rounded or not.
constexpr double edge_margin = 2e-6;

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/gradient.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline Gradient gradient_of(const Chain& chain, const Stage& stage, double top) {
    return {chain.stops() + stage.first, stage.count, top};
}

/// Requires pixels in range.
inline void add_function(Program& program, Pixels& pixels, const Gradient& op) {
    program.add(OnPlanes<Gradient>{pixels.planes, op});
    const double light_error = pixels.color_error() + 6 * float_rounding;
    double steepest = 0;
    for (int i = 1; i < op.count; ++i) {
        const double width = op.stops[i].position - op.stops[i - 1].position;
        if (width > 0) steepest = larger(steepest, 1 / width);
        if (width <= 0 && light_error > edge_margin) program.uses_doubles = true;
    }
    pixels.add_color_error(0, steepest * light_error + 3 * op.count * float_rounding);
}

}  // namespace COLORMATRIX_DETAIL
