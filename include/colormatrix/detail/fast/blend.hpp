// A tint or a matrix on 8-bit pixels, and then premultiplying or a blend, in 16-bit lanes and rounded once.
//
// Colours enter in 65535ths, and are blended in 128ths of a code. Each high multiply drops up to one of those and its
// factor is off by up to one more, which over the longest route, through `multiply`, comes to 7: 0.055 of a code.
#pragma once

#include "../../mode.hpp"
#include "../../properties.hpp"
#include "matrix.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::uint32_t blend_full = 255 * 128;

/// Without `Draws`, the premultiplied result replaces the target.
template <bool Draws>
struct BlendJob {
    const BlendPlan& plan;
    bool source_is_premultiplied;
    Blend blend;
    /// Set for a target with straight alpha, where only opaque pixels need no division. The kernel leaves the others
    /// alone, and sets this if the sprite shows on any.
    bool* left_some;
};

/// The same, with the plan's weights ordered by byte.
template <bool Draws>
struct OrderedBlendJob {
    OrderedBlendJob(const BlendJob<Draws>& given, const Format& source) : job(given) {
        if (job.plan.has_matrix) order_by_byte(job.plan.weights, weights, 4, source);
    }

    const BlendJob<Draws>& job;
    Weights weights[4];
};

template <bool Draws>
OrderedBlendJob<Draws> for_source(const BlendJob<Draws>& job, const Format& source) {
    return {job, source};
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/showing.inl"
#include "../simd/each_isa.inl"
#define COLORMATRIX_KERNELS "../fast/blend.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// One more than full makes up for a high multiply's dividing by 65536, where 65535 is meant.
constexpr std::uint16_t blend_factor(Fixed tint, Fixed fade) {
    return static_cast<std::uint16_t>(in_steps(tint * in_steps(fade, 1 << 20) >> 20, blend_full + 1));
}

/// How far rounding its weights to steps can move an output, in 2^-32 of a step.
inline std::int64_t rounding_error(const FixedMatrix& matrix, int output, std::int64_t steps) {
    std::int64_t above = 0, below = 0;
    for (int input = 0; input < 4; ++input) {
        const Fixed weight = matrix[4 * input + output];
        const std::int64_t error = in_steps(weight, steps) * fixed_one - weight * steps;
        (error > 0 ? above : below) += 255 * magnitude(error);
    }
    return larger(above, below);
}

/// `unit` is what a code is after the shift. With the finest steps that fit 16 bits. Serves unless that is too coarse.
inline void plan_weights(const FixedMatrix& matrix, std::int64_t unit, FastPlan& fast) {
    BlendPlan& plan = fast.blend;
    Fixed largest = fixed_one / 2;
    for (int i = 0; i < 16; ++i) largest = larger(largest, i % 4 < 3 || plan.mixes_alpha ? magnitude(matrix[i]) : 0);
    plan.shift = 0;
    while (in_steps(largest, unit << (plan.shift + 1)) <= INT16_MAX) ++plan.shift;
    const std::int64_t steps = unit << plan.shift;
    const Steps rounded(matrix, steps, false);
    std::int64_t color_error = 0;
    plan.has_constants = false;
    for (int output = 0; output < 4; ++output) {
        Terms terms = rounded.terms(output);
        terms.constant = clamp<std::int64_t>(terms.constant, -(1 << 30), 1 << 30);
        plan.has_constants = plan.has_constants || terms.constant != 0;
        plan.weights[output] = terms.packed();
        if (output < 3) color_error = larger(color_error, rounding_error(matrix, output, steps));
    }
    // Of 0.1 of a code, blending takes 0.055, and the shifts 1/128 in all.
    const std::int64_t allowance = to_fixed(0.037) * steps;
    const std::int64_t error = color_error + (plan.mixes_alpha ? rounding_error(matrix, 3, steps) : 0);
    if (in_steps(largest, steps) <= INT16_MAX && error <= allowance) fast.kernel = FastPlan::Kernel::blend;
}

/// If a matrix does not read alpha, a premultiplied pixel needs no division: the constants scale with alpha, so they
/// move to its row.
inline ColorMatrix<double> with_constants_on_alpha(ColorMatrix<double> matrix) {
    for (int output = 0; output < 3; ++output) {
        matrix[12 + output] = matrix[16 + output];
        matrix[16 + output] = 0;
    }
    return matrix;
}

inline void plan_factors(const Tint& tint, bool colors_show_alone, BlendPlan& plan) {
    plan.matters = 0;
    COLORMATRIX_UNROLL
    for (unsigned channel = 0; channel < 4; ++channel) {
        plan.factors[channel] = blend_factor(channel < 3 ? tint.factors[channel] : fixed_one, tint.factors[3]);
        if ((channel == 3 || colors_show_alone) && plan.factors[channel] != 0) plan.matters |= 255U << (8 * channel);
    }
}

inline void plan_tinted_blend(const Tint& tint, bool source_is_premultiplied, FastPlan& fast) {
    fast.kernel = FastPlan::Kernel::blend;
    fast.blend.has_matrix = fast.blend.mixes_alpha = false;
    plan_factors(tint, source_is_premultiplied, fast.blend);
}

/// For any matrix but a tint. Serves unless it needs a division, or could make a clear pixel show in a blend.
inline void plan_blend(const ColorMatrix<double>& matrix, bool source_is_premultiplied, bool draws, FastPlan& fast) {
    BlendPlan& plan = fast.blend;
    plan.has_matrix = true;
    plan.mixes_alpha = !(only_scales_alpha(matrix) && matrix[15] >= 0 && matrix[15] <= 1);
    if (plan.mixes_alpha && (draws || source_is_premultiplied)) return;
    if (source_is_premultiplied && colors_read_alpha(matrix)) return;

    const Fixed fade = plan.mixes_alpha ? fixed_one : to_fixed(matrix[15]);
    plan_factors({true, {fixed_one, fixed_one, fixed_one, fade}}, false, plan);
    if (!source_is_premultiplied) return plan_weights(FixedMatrix(matrix), 257, fast);
    plan_weights(FixedMatrix(with_constants_on_alpha(matrix) * matrix[15]), 128, fast);
}

}  // namespace COLORMATRIX_DETAIL
