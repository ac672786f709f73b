// A matrix's entries as integers. After one addition every plan is integer arithmetic, so the same entries give the
// same plan under every compiler and flag.
#pragma once

#include "../../matrix.hpp"
#include "../base/bits.hpp"
#include "../simd/dispatch.hpp"
#include "plans.hpp"

namespace COLORMATRIX_DETAIL {

/// In units of 2^-32.
using Fixed = std::int64_t;
constexpr Fixed fixed_one = Fixed{1} << 32;

/// Requires a size up to 2^19.
inline Fixed to_fixed(double value) {
    constexpr double anchor = 0x1.8p20;  // beside this number, a double's last bit is worth 2^-32
    return bits_of(value + anchor) - bits_of(anchor);
}

/// The nearest whole number of steps, where `steps` make 1.
constexpr std::int64_t in_steps(Fixed value, std::int64_t steps) { return (value * steps + fixed_one / 2) >> 32; }

/// The same for a constant, which is 255 times as large. Dropping 12 bits keeps 2^48 * 255 * 2^16 within 63.
constexpr std::int64_t constant_in_steps(Fixed value, std::int64_t steps) {
    return ((value * 255 >> 12) * steps + (fixed_one >> 13)) >> 20;
}

/// Whether `value` is a whole number of steps, but for the rounding that floats bring.
constexpr bool is_whole(Fixed value, std::int64_t steps) {
    // A float is off by up to 2^-24 of its size, and a few products of floats near 1 by up to 2^-21. The limit, 2^-17,
    // is below half the least distance between a multiple of 1/255 and one of 1/1000, which is 1/51000.
    const Fixed allowance = smaller<Fixed>((fixed_one >> 21) + (magnitude(value) >> 24), fixed_one >> 17);
    // Only the fraction of a step is left in 32 bits. Adding the allowance brings one just below a step round to zero.
    const auto past_lower_edge = static_cast<std::uint32_t>((value + allowance) * steps);
    return past_lower_edge <= 2 * allowance * steps;
}

/// Requires verified entries.
class FixedMatrix {
public:
    explicit FixedMatrix(const ColorMatrix<double>& matrix) {
        for (int i = 0; i < 20; ++i) entries_[i] = to_fixed(matrix[i]);
        for (int i = 0; i < 16; ++i) largest_weight_ = larger(largest_weight_, magnitude(entries_[i]));
    }

    Fixed at(int input, int output) const { return entries_[4 * input + output]; }
    Fixed constant(int output) const { return at(4, output); }

    bool is_all_whole(std::int64_t steps) const {
        // NOLINTNEXTLINE(readability-use-anyofallof): <algorithm> would cost every user's build
        for (const Fixed entry : entries_) {
            if (!is_whole(entry, steps)) return false;
        }
        return true;
    }

    /// Whether every weight, which is all but the constants, fits 16 bits.
    bool is_narrow(std::int64_t steps) const { return in_steps(largest_weight_, steps) <= INT16_MAX; }

    /// Whether the other three inputs have no weight in this output.
    bool is_unmixed(int output) const {
        return (at(output ^ 1, output) | at(output ^ 2, output) | at(output ^ 3, output)) == 0;
    }
    bool keeps_alpha() const { return is_unmixed(3) && at(3, 3) == fixed_one && constant(3) == 0; }
    bool colors_read_alpha() const { return (at(3, 0) | at(3, 1) | at(3, 2)) != 0; }

private:
    Fixed entries_[20];
    Fixed largest_weight_ = 0;
};

/// One output's five terms, in steps.
struct Terms {
    std::int64_t red, green, blue, alpha, constant;

    /// Only the low 16 bits of each weight count.
    constexpr Weights packed() const {
        return {two_halves(red, green), two_halves(blue, alpha), static_cast<std::uint32_t>(constant)};
    }
};

inline Terms terms_of(const FixedMatrix& matrix, int output, std::int64_t steps) {
    const auto weight = [&](int input) { return in_steps(matrix.at(input, output), steps); };
    return {weight(0), weight(1), weight(2), weight(3), constant_in_steps(matrix.constant(output), steps)};
}

}  // namespace COLORMATRIX_DETAIL
