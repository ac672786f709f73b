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

/// Meaningful for sizes up to 2^19.
inline Fixed to_fixed(double value) {
    constexpr double anchor = 0x1.8p20;  // beside this number, a double's last bit is worth 2^-32
    return static_cast<Fixed>(static_cast<std::uint64_t>(bits_of(value + anchor)) -
                              static_cast<std::uint64_t>(bits_of(anchor)));
}

/// The nearest whole number of steps, where `steps` make 1.
constexpr std::int64_t in_steps(Fixed value, std::int64_t steps) { return (value * steps + fixed_one / 2) >> 32; }

/// The same for a constant, which is 255 times as large. Dropping 12 bits keeps 2^48 * 255 * 2^16 within 63.
constexpr std::int64_t constant_in_steps(Fixed value, std::int64_t steps) {
    return ((value * 255 >> 12) * steps + (fixed_one >> 13)) >> 20;
}

/// Whether `value` is a whole number of steps, but for the rounding that floats bring.
constexpr bool is_whole(Fixed value, std::int64_t steps) {
    // Only the fraction of a step is left in 32 bits. Adding an allowance brings one just below a step round to zero.
    const auto is_within = [value, steps](Fixed allowance) {
        return static_cast<std::uint32_t>((value + allowance) * steps) <= 2 * allowance * steps;
    };
    // A float is off by up to 2^-24 of its size, and a few products of floats near 1 by up to 2^-21. The limit, 2^-17,
    // is below half the least distance between a multiple of 1/255 and one of 1/1000, which is 1/51000.
    return is_within(fixed_one >> 21) ||
           is_within(smaller<Fixed>((fixed_one >> 21) + (magnitude(value) >> 24), fixed_one >> 17));
}

/// A matrix's diagonal, if it is a tint or a fade.
struct Tint {
    bool exists;
    Fixed factors[4];
};

/// Agrees with `is_tint`. It tests bits, which is several times quicker and survives -ffast-math.
template <class T>
COLORMATRIX_ALWAYS_INLINE Tint tint_of(const ColorMatrix<T>& matrix) {
    using Bits = std::make_unsigned_t<decltype(bits_of(T{}))>;
    const auto bits = [&matrix](int position) { return static_cast<Bits>(bits_of(matrix[position])); };
    Tint tint;
    Bits strays = 0;
    COLORMATRIX_UNROLL
    for (int channel = 0; channel < 4; ++channel) {
        const int at = 5 * channel;
        strays |= bits(at + 1) | bits(at + 2) | bits(at + 3) | bits(at + 4);
        if (bits(at) > static_cast<Bits>(bits_of(T{1}))) strays |= bits(at);
        tint.factors[channel] = to_fixed(static_cast<double>(matrix[at]));
    }
    tint.exists = strays << 1U == 0;  // the shift forgives -0
    return tint;
}

/// One output's five terms, in steps. The constant is in steps of a code.
struct Terms {
    std::int64_t red, green, blue, alpha, constant;

    /// Only the low 16 bits of each weight count.
    constexpr Weights packed() const {
        return {two_halves(red, green), two_halves(blue, alpha), static_cast<std::uint32_t>(constant)};
    }
};

/// Requires verified entries.
class FixedMatrix {
public:
    explicit FixedMatrix(const ColorMatrix<double>& matrix) {
        for (int i = 0; i < 20; ++i) entries_[i] = to_fixed(matrix[i]);
    }

    Fixed operator[](int position) const { return entries_[position]; }

    template <std::int64_t Count>
    bool is_all_whole() const {
        // NOLINTNEXTLINE(readability-use-anyofallof): <algorithm> would cost every user's build
        for (const Fixed entry : entries_) {
            if (!is_whole(entry, Count)) return false;
        }
        return true;
    }

private:
    Fixed entries_[20];
};

/// A matrix in whole steps, where `count` of them make 1.
class Steps {
public:
    /// If the matrix `is_exact` in those steps, its constants are rounded as its weights are, and otherwise more
    /// finely.
    COLORMATRIX_OUT_OF_LINE Steps(const FixedMatrix& matrix, std::int64_t count, bool is_exact) : count_(count) {
        std::int64_t spans = 0;
        for (int i = 0; i < 16; ++i) {
            steps_[i] = in_steps(matrix[i], count);
            spans |= steps_[i] - INT16_MIN;
        }
        is_narrow_ = spans >> 16 == 0;
        for (int i = 16; i < 20; ++i)
            steps_[i] = is_exact ? 255 * in_steps(matrix[i], count) : constant_in_steps(matrix[i], count);
    }

    std::int64_t at(int input, int output) const { return steps_[4 * input + output]; }
    Terms terms(int output) const {
        return {at(0, output), at(1, output), at(2, output), at(3, output), at(4, output)};
    }

    /// Whether every weight, which is all but the constants, fits 16 bits.
    bool is_narrow() const { return is_narrow_; }

    /// Whether the other three inputs have no weight in this output.
    bool is_unmixed(int output) const {
        return (at(output ^ 1, output) | at(output ^ 2, output) | at(output ^ 3, output)) == 0;
    }

    /// Whether it keeps alpha, and the colours do not read it.
    bool mixes_only_colors() const {
        return is_unmixed(3) && at(3, 3) == count_ && (at(4, 3) | at(3, 0) | at(3, 1) | at(3, 2)) == 0;
    }

private:
    std::int64_t steps_[20];
    std::int64_t count_;
    bool is_narrow_;
};

}  // namespace COLORMATRIX_DETAIL
