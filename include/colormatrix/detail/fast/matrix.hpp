// Any matrix on straight 8-bit pixels, as sums of integers over one denominator.
#pragma once

#include "diagonal.hpp"

namespace COLORMATRIX_DETAIL {

/// Exact for matrices built from colours.
constexpr Denominator color_steps{Denominator::Kind::color, 255, 0, 0};
/// Exact for matrices that people type. A reciprocal that is e units too large divides exactly below 2^22 / (e *
/// divisor). These are 0.57 and 0.96 too large, which reaches past 256 * divisor, where the byte saturates anyway.
constexpr Denominator thousandths{Denominator::Kind::decimal, 1000, 3, (1 << 22) / 125 + 1};
constexpr Denominator hundredths{Denominator::Kind::decimal, 100, 0, (1 << 22) / 100 + 1};  ///< narrow up to 327
/// For all others. Four weights are each off by up to half a step, which adds up to 4 * 255 / 16384, or 0.063 of a
/// code.
constexpr Denominator binary_steps{Denominator::Kind::binary, 8192, 13, 0};

constexpr unsigned high_shift = 15;

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/matrix.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// The first that is exact and narrow, or else exact.
inline Denominator denominator_for(const FixedMatrix& matrix) {
    const bool from_colors = matrix.is_all_whole(255);
    if (from_colors && matrix.is_narrow(255)) return color_steps;
    if (!matrix.is_all_whole(1000)) return from_colors ? color_steps : binary_steps;
    return matrix.is_narrow(1000) || !matrix.is_all_whole(100) ? thousandths : hundredths;
}

/// With half a step for rounding, which for 255ths also supplies the 1 that `divide_by_255` takes off.
inline Terms rounding_terms(const FixedMatrix& matrix, int output, const Denominator& denominator) {
    Terms terms = terms_of(matrix, output, denominator.steps);
    if (denominator.kind != Denominator::Kind::binary)
        terms.constant = 255 * in_steps(matrix.constant(output), denominator.steps);
    terms.constant += (denominator.steps + 1) / 2;
    return terms;
}

inline void plan_wide(const Terms (&outputs)[4], MatrixPlan& plan) {
    std::int64_t bulk = 0;
    for (int output = 0; output < 4; ++output) {
        const auto [r, g, b, a, constant] = outputs[output];
        constexpr std::int64_t low = (1 << high_shift) - 1;
        plan.low[output] = Terms{r & low, g & low, b & low, a & low, constant & low}.packed();
        plan.high[output] =
            Terms{r >> high_shift, g >> high_shift, b >> high_shift, a >> high_shift, constant >> high_shift}.packed();
        bulk += 255 * (magnitude(r) + magnitude(g) + magnitude(b) + magnitude(a)) + magnitude(constant);
    }
    plan.may_overflow = bulk >= 1 << 30;
}

/// A decimal's constant is 255 * k + steps / 2, a multiple of 5. A binary one moves by up to 1/64 of a code, which is
/// what alpha's weight might have cost.
inline std::int64_t rider_for(const Denominator& denominator) {
    return denominator.kind == Denominator::Kind::binary ? 256 : denominator.kind == Denominator::Kind::decimal ? 5 : 1;
}

inline FastPlan plan_matrix(const FixedMatrix& matrix) {
    FastPlan fast;
    fast.kernel = FastPlan::Kernel::matrix;
    MatrixPlan& plan = fast.matrix;
    plan.denominator = denominator_for(matrix);
    plan.rider = 0;
    plan.may_overflow = false;
    Terms outputs[4];
    for (int output = 0; output < 4; ++output) outputs[output] = rounding_terms(matrix, output, plan.denominator);
    if (!matrix.is_narrow(plan.denominator.steps)) {
        plan.shape = MatrixPlan::Shape::wide;
        plan_wide(outputs, plan);
        return fast;
    }
    plan.shape = matrix.keeps_alpha() ? MatrixPlan::Shape::colors : MatrixPlan::Shape::full;
    const std::int64_t rider = rider_for(plan.denominator);
    const std::int64_t largest_constant =
        larger(larger(magnitude(outputs[0].constant), magnitude(outputs[1].constant)), magnitude(outputs[2].constant));
    if (matrix.keeps_alpha() && !matrix.colors_read_alpha() && largest_constant <= INT16_MAX * rider)
        plan.rider = static_cast<std::uint32_t>(rider);
    for (int output = 0; output < 4; ++output) {
        Terms& terms = outputs[output];
        if (plan.rider != 0)
            terms.alpha = rider == 256 ? (terms.constant + 128) >> 8 : rider == 5 ? terms.constant / 5 : terms.constant;
        terms.constant =
            clamp<std::int64_t>(terms.constant, -(1 << 30), 1 << 30);  // beyond, the result saturates either way
        plan.low[output] = terms.packed();
    }
    return fast;
}

}  // namespace COLORMATRIX_DETAIL
