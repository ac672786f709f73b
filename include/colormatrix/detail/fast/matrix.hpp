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

inline void plan_wide(const Terms (&outputs)[4], MatrixPlan& plan) {
    plan.shape = MatrixPlan::Shape::wide;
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

/// For a narrow matrix that keeps alpha and does not read it. The shape stays full if a constant is too large to ride.
inline void plan_colors(Terms (&outputs)[4], MatrixPlan& plan) {
    const Denominator::Kind kind = plan.denominator.kind;
    for (int output = 0; output < 3; ++output) {
        Terms terms = outputs[output];
        if (kind == Denominator::Kind::binary) {
            terms.alpha = (terms.constant + (terms.constant < 0 ? -127 : 127)) / rider_of(Denominator::Kind::binary);
            outputs[output].constant = terms.alpha * rider_of(kind);
        } else if (kind == Denominator::Kind::decimal) {
            terms.alpha = terms.constant / rider_of(Denominator::Kind::decimal);
        }
        if (magnitude(terms.alpha) > INT16_MAX) return;
        plan.colors[output] = terms.packed();
    }
    plan.shape = MatrixPlan::Shape::colors;
}

/// `steps` are those of the denominator.
inline FastPlan plan_matrix(const Steps& steps, const Denominator& denominator) {
    FastPlan fast;
    fast.kernel = FastPlan::Kernel::matrix;
    MatrixPlan& plan = fast.matrix;
    plan.shape = MatrixPlan::Shape::full;
    plan.denominator = denominator;
    plan.may_overflow = false;
    Terms outputs[4] = {steps.terms(0), steps.terms(1), steps.terms(2), steps.terms(3)};
    // Half a step rounds, and for 255ths also supplies the 1 that `divide_by_255` takes off.
    for (Terms& terms : outputs) terms.constant += (denominator.steps + 1) / 2;
    if (!steps.is_narrow()) {
        plan_wide(outputs, plan);
        return fast;
    }
    for (Terms& terms : outputs)
        terms.constant = clamp<std::int64_t>(terms.constant, -(1 << 30), 1 << 30);  // beyond, it saturates either way
    if (steps.mixes_only_colors()) plan_colors(outputs, plan);
    for (int output = 0; output < 4; ++output) plan.low[output] = outputs[output].packed();
    return fast;
}

}  // namespace COLORMATRIX_DETAIL
