// Any matrix on straight 8-bit pixels, as sums of integers over one denominator.
#pragma once

#include "diagonal.hpp"

namespace COLORMATRIX_DETAIL {

/// Exact for matrices built from colours.
constexpr Denominator color_steps{Denominator::Kind::color, 255, 0, 257 << 6};
/// Exact for matrices that people type. A reciprocal that is e units too large divides exactly below 2^22 / (e *
/// divisor). These are 0.57 and 0.96 too large, which reaches past 256 * divisor, where the byte saturates anyway.
constexpr Denominator thousandths{Denominator::Kind::decimal, 1000, 3, (1 << 22) / 125 + 1};
constexpr Denominator hundredths{Denominator::Kind::decimal, 100, 0, (1 << 22) / 100 + 1};  ///< narrow up to 327
/// For all others. Four weights are each off by up to half a step, which adds up to 4 * 255 / 16384, or 0.063 of a
/// code.
constexpr Denominator binary_steps{Denominator::Kind::binary, 8192, 6, (1 << 22) / 128};

constexpr unsigned high_shift = 15;

template <>
inline constexpr bool gains_from_vnni<MatrixPlan> = true;

/// What stands in alpha's place, where its weights are to give the constants. A decimal's constant is 255 * k + steps /
/// 2, a multiple of 5. A binary one moves by up to 1/64 of a code, which is what alpha's weight might have cost.
constexpr std::int64_t rider_of(Denominator::Kind kind) { return kind == Denominator::Kind::binary ? 255 : 5; }

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/matrix.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline MatrixPlan for_source(const MatrixPlan& plan, const Format& source) {
    MatrixPlan ordered;
    ordered.shape = plan.shape;
    ordered.denominator = plan.denominator;
    ordered.may_overflow = plan.may_overflow;
    order_by_byte(plan.low, ordered.low, 4, source);
    if (plan.shape == MatrixPlan::Shape::colors) order_by_byte(plan.colors, ordered.colors, 3, source);
    if (plan.shape == MatrixPlan::Shape::wide) order_by_byte(plan.high, ordered.high, 4, source);
    return ordered;
}

/// Half a step rounds, and for 255ths also supplies the 1 that `pack_over_255` takes off.
inline Terms rounding_terms(const Steps& steps, int output, const Denominator& denominator) {
    Terms terms = steps.terms(output);
    terms.constant += (denominator.steps + 1) / 2;
    return terms;
}

inline void plan_wide(const Steps& steps, MatrixPlan& plan) {
    plan.shape = MatrixPlan::Shape::wide;
    std::int64_t bulk = 0;
    for (int output = 0; output < 4; ++output) {
        const auto [r, g, b, a, constant] = rounding_terms(steps, output, plan.denominator);
        constexpr std::int64_t low = (1 << high_shift) - 1;
        plan.low[output] = Terms{r & low, g & low, b & low, a & low, constant & low}.packed();
        plan.high[output] =
            Terms{r >> high_shift, g >> high_shift, b >> high_shift, a >> high_shift, constant >> high_shift}.packed();
        bulk += 255 * (magnitude(r) + magnitude(g) + magnitude(b) + magnitude(a)) + magnitude(constant);
    }
    plan.may_overflow = bulk >= 1 << 30;
}

/// For a full plan that keeps alpha and does not read it. The shape stays full if a constant is too large to ride.
inline void plan_colors(MatrixPlan& plan) {
    constexpr auto binary_rider = static_cast<std::int32_t>(rider_of(Denominator::Kind::binary));
    for (int output = 0; output < 3; ++output) {
        Weights& full = plan.low[output];
        const auto constant = static_cast<std::int32_t>(full.constant);
        std::int32_t alpha_weight = 0;
        if (plan.denominator.kind == Denominator::Kind::binary) {
            alpha_weight = (constant + (constant < 0 ? -127 : 127)) / binary_rider;
            full.constant = static_cast<std::uint32_t>(alpha_weight * binary_rider);  // so that both kernels agree
        } else if (plan.denominator.kind == Denominator::Kind::decimal) {
            alpha_weight = constant / static_cast<std::int32_t>(rider_of(Denominator::Kind::decimal));
        }
        if (magnitude(alpha_weight) > INT16_MAX) return;
        plan.colors[output] = {full.red_green, two_halves(full.blue_alpha, alpha_weight), full.constant};
    }
    plan.shape = MatrixPlan::Shape::colors;
}

/// `steps` are those of the denominator.
inline void plan_matrix(const Steps& steps, const Denominator& denominator, FastPlan& fast) {
    fast.kernel = FastPlan::Kernel::matrix;
    MatrixPlan& plan = fast.matrix;
    plan.shape = MatrixPlan::Shape::full;
    plan.denominator = denominator;
    plan.may_overflow = false;
    if (!steps.is_narrow()) return plan_wide(steps, plan);
    for (int output = 0; output < 4; ++output) {
        Terms terms = rounding_terms(steps, output, denominator);
        terms.constant = clamp<std::int64_t>(terms.constant, -(1 << 30), 1 << 30);  // beyond, it saturates either way
        plan.low[output] = terms.packed();
    }
    if (steps.mixes_only_colors()) plan_colors(plan);
}

}  // namespace COLORMATRIX_DETAIL
