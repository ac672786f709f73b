// Matrices for the floating-point kernels, which serve whatever the integer ones cannot.
#pragma once

#include "../chain.hpp"
#include "../mode.hpp"
#include "sweep.hpp"

namespace COLORMATRIX_DETAIL {

/// One matrix in the units of a pixel format, with the work that it can skip.
template <class Scalar>
struct RealStage {
    enum class Shape { diagonal, colors_only, full };

    Scalar entries[20];
    Shape shape;
    bool clamps;
    bool decodes_first, encodes_after;
};

template <class Scalar>
RealStage<Scalar> real_stage(const ColorMatrix<double>& matrix, double top, bool clamps) {
    using Shape = typename RealStage<Scalar>::Shape;
    RealStage<Scalar> stage{};
    for (int i = 0; i < 20; ++i) stage.entries[i] = static_cast<Scalar>(i < 16 ? matrix[i] : matrix[i] * top);
    stage.shape = changes_alpha(matrix) || colors_read_alpha(matrix) ? Shape::full
                  : is_diagonal(matrix)                              ? Shape::diagonal
                                                                     : Shape::colors_only;
    stage.clamps = clamps;
    return stage;
}

/// Stage `i` may lie before the first or after the last, where values are stored ones.
inline bool is_linear(const Stage* stages, int count, int i) {
    return i >= 0 && i < count && stages[i].light == Light::linear;
}
inline bool enters_linear(const Stage* stages, int count, int i) {
    return is_linear(stages, count, i) && !is_linear(stages, count, i - 1);
}
inline bool leaves_linear(const Stage* stages, int count, int i) {
    return is_linear(stages, count, i) && !is_linear(stages, count, i + 1);
}

template <class Scalar, int Capacity>
struct RealPlan {
    RealStage<Scalar> stages[static_cast<unsigned>(Capacity)];
    int count;

    RealPlan(const Stage* given, int given_count, double top, bool clamps) : count(given_count) {
        for (int i = 0; i < smaller(count, Capacity); ++i) {
            stages[i] = real_stage<Scalar>(given[i].matrix, top, clamps);
            stages[i].decodes_first = enters_linear(given, count, i);
            stages[i].encodes_after = leaves_linear(given, count, i);
        }
    }
};

/// The worst errors of the polynomials that stand in for the sRGB curve on floats, and the curve's steepest slopes.
constexpr double quick_decode_error = 2e-6, quick_encode_error = 0.085 / 255;
constexpr double steepest_decode = 2.28, steepest_encode = 12.92;

/// A bound on how far float lanes stray from the true result, as a fraction of full. `alpha_leverage` is how strongly
/// an error in alpha shows in the colours.
inline double float_error_bound(const Stage* stages, int count, double alpha_leverage) {
    constexpr double rounding = 0x1p-24;
    double errors[4] = {2 * rounding, 2 * rounding, 2 * rounding, 0};
    const auto convert = [&errors](double slope, double added) {
        for (int i = 0; i < 3; ++i) errors[i] = errors[i] * slope + added;
    };
    for (int n = 0; n < count; ++n) {
        const Stage& stage = stages[n];
        if (enters_linear(stages, count, n)) convert(steepest_decode, quick_decode_error);
        double next[4] = {};
        for (int i = 0; i < 20; ++i) {
            next[i % 4] += magnitude(stage.matrix[i]) * ((i < 16 ? errors[i / 4] : 0) + 4 * rounding);
        }
        for (int i = 0; i < 4; ++i) errors[i] = next[i];
        if (leaves_linear(stages, count, n)) convert(steepest_encode, quick_encode_error);
    }
    return larger(larger(larger(errors[0], errors[1]), errors[2]) + alpha_leverage * errors[3], errors[3]);
}

/// How far a result may stray before it is rounded, in codes: 0.6 in all for one matrix on 8 bits, and otherwise 1.
constexpr double error_allowance(unsigned pixel_size, bool one_stored_matrix) {
    return pixel_size <= rgba8_size && one_stored_matrix ? 0.1 : 0.5;
}

/// Pixels without alpha are the same in both modes.
template <unsigned Size, class PixelMode>
constexpr bool is_premultiplied = (Size != rgb8_size) && PixelMode::is_premultiplied;

/// What a floating-point kernel does, fixed at compile time.
template <unsigned PixelSize, class PixelMode, int StageCapacity, bool OverTarget>
struct RealTask {
    static constexpr unsigned size = PixelSize;
    static constexpr int capacity = StageCapacity;
    static constexpr bool over_target = OverTarget;
    static constexpr bool premultiplied = is_premultiplied<size, PixelMode>;
    static constexpr bool may_be_linear = PixelMode::is_linear_light || capacity > 1;
    static constexpr bool clamps = size != float_size || PixelMode::is_clamped || capacity > 1;
};

template <class Task, class Scalar>
struct RealJob {
    const RealPlan<Scalar, Task::capacity>& plan;
    const Rows& rows;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../kernels/reals.inl"
#include "simd/each_isa.inl"
#define COLORMATRIX_KERNELS "../kernels/planes.inl"
#include "simd/each_isa.inl"
#define COLORMATRIX_KERNELS "../kernels/srgb.inl"
#include "simd/each_isa.inl"
#define COLORMATRIX_KERNELS "../kernels/stages.inl"
#include "simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// Runs verified stages on floats if those keep the promised accuracy, and otherwise on doubles.
template <class Task>
void run_stages(const Stage* stages, int count, const Rows& rows) {
    constexpr double top = top_of(Task::size);
    bool linear = false;
    for (int i = 0; i < count; ++i) linear = linear || stages[i].light == Light::linear;

    if constexpr (Task::size != float_size || Task::may_be_linear) {
        // Straight source-over divides by the new alpha, which may be as little as one code.
        constexpr double leverage = Task::premultiplied ? 1 : Task::over_target ? top : 0;
        const bool too_coarse = Task::size != float_size && float_error_bound(stages, count, leverage) * top >
                                                                error_allowance(Task::size, count == 1 && !linear);
        // Deeper pixels have no sRGB curve on floats at all, however little a later stage leaves of its error.
        const bool precise = too_coarse || (linear && Task::size > rgba8_size);
        if (precise) return dispatch(RealJob<Task, double>{{stages, count, top, Task::clamps}, rows});
    }
    dispatch(RealJob<Task, float>{{stages, count, top, Task::clamps}, rows});
}

}  // namespace COLORMATRIX_DETAIL
