// A matrix on hue, saturation, lightness or value, and alpha.
#pragma once

#include "matrix.hpp"
#include "per_pixel.hpp"

namespace COLORMATRIX_DETAIL {

struct HueMatrix {
    Number entries[20];  ///< on values within 0..1
    float top;
    bool is_hsv;
    bool only_turns;  ///< whether it only adds to hue, which keeps the highest and the lowest channel as they are
    bool changes_alpha;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/hue.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline HueMatrix hue_matrix(const Stage& stage, double top) {
    HueMatrix op;
    ColorMatrix<double> turn;
    turn[16] = stage.matrix[16];
    for (int i = 0; i < 20; ++i) op.entries[i] = stage.matrix[i];
    op.top = static_cast<float>(top);
    op.is_hsv = stage.kind == StageKind::hsv;
    op.only_turns = stage.matrix == turn;
    op.changes_alpha = changes_alpha(stage.matrix);
    return op;
}

/// Requires pixels in range.
inline void add_function(Program& program, Pixels& pixels, const HueMatrix& op) {
    ColorMatrix<double> matrix;
    for (int i = 0; i < 20; ++i) matrix[i] = op.entries[i].precise;
    program.add(OnPlanes<HueMatrix>{pixels.planes, op});
    // Near grey, the least error moves hue and saturation anywhere. A turn scales that by the chroma, which is as
    // small.
    const double inherited = pixels.color_error();
    if (inherited > 0 && !op.only_turns) program.uses_doubles = true;
    Pixels in_space{pixels.planes, {4 * float_rounding, 4 * float_rounding, 4 * float_rounding, pixels.errors[3]}};
    propagate_errors(matrix, in_space);
    // A sixth of a turn takes a channel from lowest to highest.
    pixels.add_color_error(
        0, 5 * inherited + 6 * in_space.errors[0] + in_space.errors[1] + 2 * in_space.errors[2] + 16 * float_rounding);
    pixels.errors[3] = in_space.errors[3];
    pixels.alpha_is_scaled = pixels.alpha_is_scaled && only_scales_alpha(matrix);
}

}  // namespace COLORMATRIX_DETAIL
