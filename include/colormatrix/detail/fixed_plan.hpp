// Turns a matrix into integers over one denominator, for 8-bit pixels. All of it is integer arithmetic, so the same
// entries give the same plan under every compiler and flag.
#pragma once

#include <cstdint>

#include "../matrix.hpp"
#include "sweep.hpp"

namespace colormatrix::detail {

/// A sum becomes a byte as: shift right, saturate to 16 bits, divide by `divisor`, saturate to 8 bits.
struct Denominator {
    std::uint32_t divisor;
    std::uint32_t shift;

    constexpr std::int64_t value() const { return std::int64_t{divisor} << shift; }
};

constexpr Denominator color_steps{255, 0};  ///< exact for matrices built from colours
constexpr Denominator thousandths{125, 3};  ///< exact for matrices that people type
constexpr Denominator hundredths{100, 0};   ///< keeps typed entries up to 327 within 16 bits
constexpr Denominator fine_steps{125, 6};   ///< for all others: four roundings add up to at most 0.064

/// One output's weights for the even and the odd bytes of a pixel, as pairs of 16-bit numbers.
struct Weights {
    std::uint32_t even, odd, constant;
};

/// A weight that needs more than 16 bits is `high * 2^15 + low`.
constexpr unsigned high_shift = 15;

/// Each byte on its own: (byte ^ flip) * factor + offset, in 255ths.
struct DiagonalWeights {
    std::uint32_t flips;
    std::uint32_t factors[2], offsets[2];  ///< for the even and the odd bytes
};

struct FixedPlan {
    enum class Shape { diagonal, keeps_alpha, full, wide };

    Shape shape;
    Denominator denominator;
    Weights low[4];  ///< for red, green, blue and alpha
    Weights high[4];
    DiagonalWeights diagonal;
};

/// A matrix's entries in units of 2^-32.
class Entries {
public:
    /// Requires verified entries.
    explicit Entries(const ColorMatrix<double>& matrix) {
        for (int i = 0; i < 20; ++i) values_[i] = (static_cast<std::int64_t>(matrix[i] * 0x1p33) + 1) >> 1;
    }

    /// Whether all are multiples of 1/steps, but for the rounding that floats bring. The allowance stays below half the
    /// least distance between a multiple of 1/255 and one of 1/1000.
    bool multiples_of(std::int64_t steps) const {
        for (const std::int64_t value : values_) {
            const std::int64_t miss = static_cast<std::int32_t>(value * steps);
            const std::int64_t allowance = smaller<std::int64_t>((1 << 11) + (magnitude(value) >> 24), 1 << 15);
            if (magnitude(miss) > allowance * steps) return false;
        }
        return true;
    }

    /// Entry `i` in units of 1/steps, rounded.
    std::int64_t in_steps(int i, std::int64_t steps) const { return (values_[i] * steps + (std::int64_t{1} << 31)) >> 32; }

    /// The same times 255, for a constant that is no such multiple.
    std::int64_t times_255_in_steps(int i, std::int64_t steps) const {
        return (((values_[i] * steps) >> 8) * 255 + (1 << 23)) >> 24;
    }

    /// Whether every weight fits 16 bits.
    bool narrow_in(std::int64_t steps) const {
        std::int64_t largest = 0;
        for (int i = 0; i < 16; ++i) largest = larger(largest, magnitude(values_[i]));
        return largest * steps <= std::int64_t{32767} << 32;
    }

private:
    std::int64_t values_[20];
};

inline Denominator choose_denominator(const Entries& entries) {
    const bool from_colors = entries.multiples_of(color_steps.value());
    if (from_colors && entries.narrow_in(color_steps.value())) return color_steps;
    if (!entries.multiples_of(thousandths.value())) return from_colors ? color_steps : fine_steps;
    return entries.narrow_in(thousandths.value()) || !entries.multiples_of(hundredths.value()) ? thousandths : hundredths;
}

/// Gives false if the weights (by output, then by byte) do more than scale each byte, or do so beyond 16 bits.
inline bool plan_diagonal(const std::int64_t (&weights)[4][5], ChannelOrder order, DiagonalWeights& diagonal) {
    for (int output = 0; output < 4; ++output) {
        const unsigned byte = order.position[output];
        const std::int64_t* const row = weights[output];
        const std::int64_t factor = row[byte];
        // A negative factor is a positive one on the byte's complement.
        const std::int64_t offset = row[4] + 255 * smaller<std::int64_t>(factor, 0);
        if ((row[byte ^ 1U] | row[byte ^ 2U] | row[byte ^ 3U]) != 0 || magnitude(factor) > 257 || offset < 0) return false;
        diagonal.flips |= (factor < 0 ? 255U : 0U) << (8 * byte);
        diagonal.factors[byte % 2] |= static_cast<std::uint32_t>(magnitude(factor)) << (8 * (byte & 2U));
        diagonal.offsets[byte % 2] |= static_cast<std::uint32_t>(smaller<std::int64_t>(offset, 65535)) << (8 * (byte & 2U));
    }
    return true;
}

/// `opaque` is for pixels whose alpha byte is loaded as 0 and stands for 255.
inline FixedPlan plan_fixed(const ColorMatrix<double>& matrix, ChannelOrder order, bool opaque) {
    const Entries entries(matrix);
    FixedPlan plan{};
    plan.denominator = choose_denominator(entries);
    const std::int64_t steps = plan.denominator.value();
    const unsigned alpha_byte = order.position[3];

    std::int64_t weights[4][5];
    bool wide = false;
    for (int output = 0; output < 4; ++output) {
        std::int64_t* const row = weights[output];
        for (int input = 0; input < 4; ++input) row[order.position[input]] = entries.in_steps(4 * input + output, steps);
        row[4] = steps == fine_steps.value() ? entries.times_255_in_steps(16 + output, steps)
                                             : entries.in_steps(16 + output, steps) * 255;
        row[4] += (steps + 1) / 2;  // rounds half up, and supplies the extra 1 that dividing by 255 needs
        if (opaque) {
            row[4] += 255 * row[alpha_byte];
            row[alpha_byte] = 0;
        }
        wide = wide || (((row[0] + 32768) | (row[1] + 32768) | (row[2] + 32768) | (row[3] + 32768)) >> 16) != 0;
    }

    // A constant beyond the reach of the weights saturates the result either way.
    constexpr std::int64_t reach = 1 << 30;
    const auto pack = [](const std::int64_t* row, int shift, std::int64_t mask) {
        return Weights{two_halves(row[0] >> shift & mask, row[2] >> shift & mask),
                       two_halves(row[1] >> shift & mask, row[3] >> shift & mask),
                       static_cast<std::uint32_t>(clamp(row[4] >> shift & mask, -reach, reach))};
    };
    for (int output = 0; output < 4; ++output) {
        plan.low[output] = pack(weights[output], 0, wide ? (1 << high_shift) - 1 : -1);
        if (wide) plan.high[output] = pack(weights[output], high_shift, -1);
    }

    const std::int64_t* const alpha = weights[3];
    const bool keeps_alpha = (alpha[alpha_byte ^ 1U] | alpha[alpha_byte ^ 2U] | alpha[alpha_byte ^ 3U]) == 0 &&
                             alpha[alpha_byte] == steps && alpha[4] == (steps + 1) / 2;
    plan.shape = wide                                                                        ? FixedPlan::Shape::wide
                 : steps == color_steps.value() && plan_diagonal(weights, order, plan.diagonal) ? FixedPlan::Shape::diagonal
                 : keeps_alpha                                                               ? FixedPlan::Shape::keeps_alpha
                                                                                             : FixedPlan::Shape::full;
    return plan;
}

/// What becomes of the sums.
enum class Ending {
    all_channels,
    keep_alpha,    ///< three sums, and the pixel's own alpha
    cap_at_alpha,  ///< the same, with no channel above that alpha: the clamp of a premultiplied pixel
    over_target,   ///< capped, then composited onto the target
};

template <unsigned Size, Ending End>
struct FixedJob {
    const FixedPlan& plan;
    const Rows& rows;
};

}  // namespace colormatrix::detail

#define COLORMATRIX_KERNELS "../kernels/fixed.inl"
#include "simd/each_isa.inl"
