// Matrices that make greys: one sum serves all three colours. It is in 65536ths, so its third byte is the result.
#pragma once

#include "matrix.hpp"

#define COLORMATRIX_KERNELS "../fast/grey.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// Serves if the three colours are equal and cannot clip, and it is exact where it must be.
inline void plan_grey(const FixedMatrix& matrix, const Steps& steps, const Denominator& denominator, FastPlan& plan) {
    for (int i = 0; i < 20; i += 4) {
        if (matrix[i] != matrix[i + 1] || matrix[i] != matrix[i + 2] || matrix[i] < 0) return;
    }
    if (!steps.mixes_only_colors() || !steps.is_narrow()) return;

    // True sums lie on a grid, so one that is never too low, and too high by less than the grid's spacing, rounds
    // alike.
    const bool is_exact = denominator.kind != Denominator::Kind::binary;
    const auto true_value = [&](int input) {
        return is_exact ? steps.at(input, 0) * fixed_one / denominator.steps
                        : matrix[4 * input] * (input == 4 ? 255 : 1);
    };
    std::int64_t weights[3] = {};
    Fixed too_low = 0, too_high = 0;
    bool in_hundredths = denominator.steps == 1000 && steps.at(4, 0) % 10 == 0;
    for (int input = 0; input < 3; ++input) {
        weights[input] = in_steps(true_value(input), 65536);
        const Fixed error = (weights[input] << 16) - true_value(input);
        (error < 0 ? too_low : too_high) += 255 * (magnitude(error) + 1);
        in_hundredths = in_hundredths && steps.at(input, 0) % 10 == 0;
    }
    const Fixed spacing = fixed_one / (in_hundredths ? 100 : denominator.steps == 255 ? 510 : 1000);
    const std::int64_t constant = ((true_value(4) + too_low) >> 16) + 32768 + 2;
    if (is_exact && too_low + too_high + (3 << 16) >= spacing) return;
    if (255 * (weights[0] + weights[1] + weights[2]) + constant >= 256 << 16) return;

    const int heaviest = weights[0] > larger(weights[1], weights[2]) ? 0 : weights[1] > weights[2] ? 1 : 2;
    const std::int64_t repeated = weights[heaviest] / 2;
    weights[heaviest] -= repeated;
    if (larger(larger(weights[0], weights[1]), weights[2]) > INT16_MAX) return;
    plan.kernel = FastPlan::Kernel::grey;
    plan.grey = {Terms{weights[0], weights[1], weights[2], repeated, constant}.packed(),
                 static_cast<std::uint32_t>(heaviest)};
}

}  // namespace COLORMATRIX_DETAIL
