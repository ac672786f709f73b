// Tints and fades within 0..1: one rounding multiply for each byte.
#pragma once

#include "fixed_point.hpp"
#include "sweep.hpp"
#include "tint_nudges.hpp"

#define COLORMATRIX_KERNELS "../fast/tint.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

constexpr int no_factor = -1;

/// The nearest factor is within 255 / 65536 of a code. For a whole number of steps, one close by is exact if any is.
constexpr int tint_factor(Fixed value) {
    const auto nudged = [value](std::int64_t steps, const char* nudges) {
        const std::int64_t whole = in_steps(value, steps);
        const char nudge = nudges[whole];
        return nudge == no_nudge ? no_factor
                                 : static_cast<int>((32768 * whole + steps / 2) / steps) + (nudge - zero_nudge);
    };
    if (is_whole(value, 255)) return nudged(255, nudges_of_255ths);
    if (is_whole(value, 1000)) return nudged(1000, nudges_of_thousandths);
    return static_cast<int>(smaller<std::int64_t>(in_steps(value, 32768), INT16_MAX));
}

/// Requires a tint. The plan has no kernel if it would not be exact where it must.
inline FastPlan plan_tint(const ColorMatrix<double>& matrix, bool premultiplied) {
    FastPlan plan;
    plan.kernel = FastPlan::Kernel::tint;
    for (int channel = 0; channel < 4; ++channel) {
        const Fixed value = to_fixed(matrix[5 * channel]);
        int factor = 0;
        if (premultiplied) {
            const std::int64_t fade = channel == 3 ? 1 << 20 : in_steps(to_fixed(matrix[15]), 1 << 20);
            factor = static_cast<int>(smaller<std::int64_t>(in_steps(value * fade >> 20, 32768), INT16_MAX));
        } else {
            factor = tint_factor(value);
        }
        if (factor == no_factor) plan.kernel = FastPlan::Kernel::none;
        plan.tint.factors[channel] = static_cast<std::uint16_t>(factor);
    }
    return plan;
}

}  // namespace COLORMATRIX_DETAIL
