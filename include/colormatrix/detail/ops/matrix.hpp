// A matrix, with as much of its clamp as it can need.
#pragma once

#include "program.hpp"

namespace COLORMATRIX_DETAIL {

/// The first two leave alpha's plane alone.
enum class MatrixShape { diagonal, colors, full };

template <MatrixShape Shape>
struct Transform {
    Planes in, out;
    Number entries[20];  ///< the constants are in the program's units
    float top;           ///< which is whole, so a float holds it
    bool has_constants, clamps_below, clamps_above;
};

/// Takes NaN too, and makes it 0.
struct Clamp {
    Plane plane;
    Number top;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/matrix.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline void add_clamp(Program& program, Pixels& pixels, double top) {
    for (int channel = 0; channel < 4 && !pixels.in_range; ++channel) program.add(Clamp{pixels.planes[channel], top});
    pixels.in_range = pixels.finite = true;
}

/// Each product and each sum rounds once, and so did each entry.
inline void propagate_errors(const ColorMatrix<double>& matrix, Pixels& pixels) {
    double errors[4] = {};
    for (int i = 0; i < 20; ++i) {
        errors[i % 4] += magnitude(matrix[i]) * ((i < 16 ? pixels.errors[i / 4] : 0) + 5 * float_rounding);
    }
    for (int channel = 0; channel < (changes_alpha(matrix) ? 4 : 3); ++channel)
        pixels.errors[channel] = errors[channel];
    pixels.alpha_is_scaled = pixels.alpha_is_scaled && only_scales_alpha(matrix);
}

/// `out` may be where the pixels are. Alpha stays where it is if it does not change.
inline void add_matrix(Program& program, Pixels& pixels, const Planes& out, const ColorMatrix<double>& matrix,
                       bool clamps) {
    const bool is_full = changes_alpha(matrix) || colors_read_alpha(matrix) || (clamps && !pixels.finite);
    const auto add = [&](auto op) {
        op.in = pixels.planes;
        op.out = out;
        op.top = static_cast<float>(program.top);
        for (int i = 0; i < 20; ++i) op.entries[i] = i < 16 ? matrix[i] : matrix[i] * program.top;
        // Rounding may overstep by a hair, which only floats would show.
        const bool trusts_range = pixels.in_range && !program.writes_floats;
        for (int output = 0; output < 4; ++output) {
            const Range range = range_of(matrix, output);
            op.has_constants = op.has_constants || matrix[16 + output] != 0;
            op.clamps_below = op.clamps_below || (clamps && pixels.finite && (!trusts_range || range.goes_below()));
            op.clamps_above = op.clamps_above || (clamps && pixels.finite && (!trusts_range || range.goes_above()));
        }
        program.add(op);
    };
    if (is_full) {
        add(Transform<MatrixShape::full>{});
    } else if (is_diagonal(matrix)) {
        add(Transform<MatrixShape::diagonal>{});
    } else {
        add(Transform<MatrixShape::colors>{});
    }
    pixels.planes = {out.r, out.g, out.b, is_full ? out.a : pixels.planes.a};
    propagate_errors(matrix, pixels);
    pixels.in_range = clamps ? pixels.finite : pixels.in_range && is_tint(matrix);
    if (clamps) add_clamp(program, pixels, program.top);
}

}  // namespace COLORMATRIX_DETAIL
