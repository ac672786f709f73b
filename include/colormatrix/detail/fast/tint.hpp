// Tints and fades within 0..1: one rounding multiply for each byte.
#pragma once

#include "fixed_point.hpp"
#include "sweep.hpp"
#include "tint_nudges.hpp"

#define COLORMATRIX_KERNELS "../fast/tint.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

constexpr int no_factor = -1;

/// It is within 255 / 65536 of a code.
constexpr int nearest_factor(Fixed value) {
    return static_cast<int>(smaller<std::int64_t>(in_steps(value, 32768), INT16_MAX));
}

/// For a whole number of steps, a factor close to the nearest is exact if any is.
COLORMATRIX_ALWAYS_INLINE int tint_factor(Fixed value) {
    const auto nudged = [value](std::uint32_t steps, const char* nudges) {
        const auto whole = static_cast<std::uint32_t>(in_steps(value, steps));
        const char nudge = nudges[whole];
        return nudge == no_nudge ? no_factor
                                 : static_cast<int>((32768 * whole + steps / 2) / steps) + (nudge - zero_nudge);
    };
    if (is_whole(value, 255)) return nudged(255, nudges_of_255ths);
    if (is_whole(value, 1000)) return nudged(1000, nudges_of_thousandths);
    return nearest_factor(value);
}

/// Serves unless it would be inexact where it must not be.
inline void plan_tint(const Tint& tint, bool premultiplied, FastPlan& plan) {
    const std::int64_t fade = in_steps(tint.factors[3], 1 << 20);
    COLORMATRIX_UNROLL
    for (int channel = 0; channel < 4; ++channel) {
        const Fixed value = tint.factors[channel];
        const int factor =
            premultiplied ? nearest_factor(channel == 3 ? value : value * fade >> 20) : tint_factor(value);
        if (factor == no_factor) return;
        plan.tint.factors[channel] = static_cast<std::uint16_t>(factor);
    }
    plan.kernel = FastPlan::Kernel::tint;
}

}  // namespace COLORMATRIX_DETAIL
