// Matrices from colours where each byte needs one 16-bit product: `add`, `invert`, `white_matrix` and their kin.
#pragma once

#include "fixed_point.hpp"
#include "sweep.hpp"

#define COLORMATRIX_KERNELS "../fast/diagonal.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// Requires steps of 1/255. Serves if the matrix is diagonal, and stays within 16 bits.
inline void plan_diagonal(const Steps& steps, FastPlan& plan) {
    for (int channel = 0; channel < 4; ++channel) {
        const std::int64_t factor = steps.at(channel, channel);
        // A negative factor is a positive one on the byte's complement. 128 rounds, and supplies the 1 that dividing
        // takes off.
        const std::int64_t offset = steps.at(4, channel) + 255 * smaller<std::int64_t>(factor, 0) + 128;
        if (!steps.is_unmixed(channel) || 255 * magnitude(factor) > UINT16_MAX || offset < 0) return;
        plan.diagonal.flips[channel] = factor < 0 ? 255 : 0;
        plan.diagonal.factors[channel] = static_cast<std::uint16_t>(magnitude(factor));
        plan.diagonal.offsets[channel] = static_cast<std::uint16_t>(smaller<std::int64_t>(offset, UINT16_MAX));
    }
    plan.kernel = FastPlan::Kernel::diagonal;
}

}  // namespace COLORMATRIX_DETAIL
