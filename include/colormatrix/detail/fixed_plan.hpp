// Turns a matrix into integers over one denominator, for 8-bit pixels. After one addition all of it is integer
// arithmetic, so the same entries give the same plan under every compiler and flag.
#pragma once

#include <cstdint>

#include "entries.hpp"
#include "sweep.hpp"

namespace COLORMATRIX_DETAIL {

/// A sum becomes a byte as: shift right, saturate to 16 bits, divide by `divisor`, saturate to 8 bits.
struct Denominator {
    std::uint32_t divisor;
    std::uint32_t shift;
    std::uint32_t reciprocal;  ///< in units of 2^-22; it divides exactly up to 256 * divisor

    constexpr std::int64_t steps() const { return std::int64_t{divisor} << shift; }
    /// Rounds half up, and supplies the extra 1 that the reciprocal of 255 needs.
    constexpr std::int64_t half() const { return (steps() + 1) / 2; }
};

constexpr Denominator color_steps{255, 0, 257 * 64};  ///< exact for matrices built from colours
constexpr Denominator thousandths{125, 3, 33555};     ///< exact for matrices that people type
constexpr Denominator hundredths{100, 0, 41944};      ///< keeps typed entries up to 327 within 16 bits
constexpr Denominator fine_steps{125, 6, 33555};      ///< for all others: four roundings add up to at most 0.064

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

/// A matrix as whole steps of one denominator. The constants are in steps too, so they are 255 times as large.
class Steps {
public:
    /// Requires verified entries. Takes the first denominator that is exact and narrow, or else exact.
    explicit Steps(const ColorMatrix<double>& matrix) {
        // Beside this number, a double's last bit is worth 2^-32.
        constexpr double anchor = 0x1.8p20;
        for (int i = 0; i < 20; ++i) entries_[i] = bits_of(matrix[i] + anchor) - bits_of(anchor);
        if (round_to(color_steps) && narrow()) return;
        if (round_to(thousandths)) {
            if (!narrow() && !round_to(hundredths)) round_to(thousandths);
        } else if (!round_to(color_steps)) {
            approximate();
        }
    }

    const Denominator& denominator() const { return denominator_; }
    std::int64_t at(int input, int output) const { return steps_[4 * input + output]; }

    /// Whether every weight fits 16 bits.
    bool narrow() const { return narrow_; }

    /// Whether a sum of weighted bytes might not fit 32 bits.
    bool may_overflow() const {
        std::int64_t bulk = 0;
        for (int i = 0; i < 20; ++i) bulk += magnitude(steps_[i]) * (i < 16 ? 255 : 1);
        return bulk >> 30 != 0;
    }

    /// The weights of the other three inputs in this output, ORed together.
    std::int64_t mixing_into(int output) const {
        return at(output ^ 1, output) | at(output ^ 2, output) | at(output ^ 3, output);
    }

    /// For pixels whose alpha byte is loaded as 0 and stands for 255.
    void assume_opaque() {
        for (int i = 12; i < 16; ++i) {
            steps_[i + 4] += 255 * steps_[i];
            steps_[i] = 0;
        }
    }

private:
    static constexpr std::int64_t half_step = std::int64_t{1} << 31;

    /// Gives false unless every entry is a whole number of steps, but for the rounding that floats bring. The allowance
    /// stays below half the least distance between a multiple of 1/255 and one of 1/1000.
    bool round_to(const Denominator& denominator) {
        denominator_ = denominator;
        const std::int64_t steps = denominator.steps();
        constexpr std::int64_t least_allowance = 1 << 11, most_allowance = 1 << 15;
        for (int i = 0; i < 20; ++i) {
            const std::int64_t scaled = entries_[i] * steps;
            steps_[i] = (scaled + half_step) >> 32;
            if (static_cast<std::uint32_t>(scaled + least_allowance * steps) <= 2 * least_allowance * steps) continue;
            const std::int64_t allowance = smaller(least_allowance + (magnitude(entries_[i]) >> 24), most_allowance);
            if (static_cast<std::uint32_t>(scaled + allowance * steps) > 2 * allowance * steps) return false;
        }
        for (int i = 16; i < 20; ++i) steps_[i] *= 255;
        note_width();
        return true;
    }

    void note_width() {
        std::int64_t bits = 0;
        for (int i = 0; i < 16; ++i) bits |= steps_[i] + 32768;
        narrow_ = bits >> 16 == 0;
    }

    void approximate() {
        denominator_ = fine_steps;
        for (int i = 0; i < 16; ++i) steps_[i] = (entries_[i] * fine_steps.steps() + half_step) >> 32;
        for (int i = 16; i < 20; ++i) {
            steps_[i] = ((entries_[i] * fine_steps.steps() >> 8) * 255 + (half_step >> 8)) >> 24;
        }
        note_width();
    }

    std::int64_t entries_[20];  ///< in units of 2^-32
    std::int64_t steps_[20];
    Denominator denominator_;
    bool narrow_;
};

/// What the integer kernels need, in the byte order of one format.
struct FixedPlan {
    enum class Shape { diagonal, keeps_alpha, full, wide };

    Shape shape;
    bool may_overflow;
    Denominator denominator;
    Weights low[4];  ///< for red, green, blue and alpha
    Weights high[4];
    DiagonalWeights diagonal;

    /// Not a constructor, since clearing a plan first would take a fifth of the time that making it does.
    template <class Pixel>
    void make(const Steps& steps) {
        constexpr ChannelOrder order = order_of<Pixel>;
        denominator = steps.denominator();
        const bool wide = !steps.narrow();
        may_overflow = wide && steps.may_overflow();
        for (int output = 0; output < 4; ++output) {
            std::int64_t by_byte[4];
            by_byte[order.position[0]] = steps.at(0, output);
            by_byte[order.position[1]] = steps.at(1, output);
            by_byte[order.position[2]] = steps.at(2, output);
            by_byte[order.position[3]] = steps.at(3, output);
            const std::int64_t constant = steps.at(4, output) + denominator.half();
            low[output] = wide ? pack(by_byte, constant, 0, (1 << high_shift) - 1) : pack(by_byte, constant, 0, -1);
            high[output] = wide ? pack(by_byte, constant, high_shift, -1) : Weights{};
        }
        diagonal = {};
        if (wide) {
            shape = Shape::wide;
        } else if (denominator.divisor == color_steps.divisor && make_diagonal(steps, order)) {
            shape = Shape::diagonal;
        } else if (steps.mixing_into(3) == 0 && steps.at(3, 3) == denominator.steps() && steps.at(4, 3) == 0) {
            shape = Shape::keeps_alpha;
        } else {
            shape = Shape::full;
        }
    }

private:
    static Weights pack(const std::int64_t (&by_byte)[4], std::int64_t constant, unsigned shift, std::int64_t mask) {
        constexpr std::int64_t reach = 1 << 30;  // a constant beyond this saturates the result either way
        return {two_halves(by_byte[0] >> shift & mask, by_byte[2] >> shift & mask),
                two_halves(by_byte[1] >> shift & mask, by_byte[3] >> shift & mask),
                static_cast<std::uint32_t>(clamp(constant >> shift & mask, -reach, reach))};
    }

    /// Gives false if the matrix does more than scale each byte, or does so beyond 16 bits.
    bool make_diagonal(const Steps& steps, ChannelOrder order) {
        for (int channel = 0; channel < 4; ++channel) {
            const std::int64_t factor = steps.at(channel, channel);
            // A negative factor is a positive one on the byte's complement.
            const std::int64_t offset =
                steps.at(4, channel) + color_steps.half() + 255 * smaller<std::int64_t>(factor, 0);
            if (steps.mixing_into(channel) != 0 || magnitude(factor) > 257 || offset < 0) return false;
            const unsigned byte = order.position[channel];
            diagonal.flips |= (factor < 0 ? 255U : 0U) << (8 * byte);
            diagonal.factors[byte % 2] |= static_cast<std::uint32_t>(magnitude(factor)) << (8 * (byte & 2U));
            diagonal.offsets[byte % 2] |= static_cast<std::uint32_t>(smaller<std::int64_t>(offset, 65535))
                                          << (8 * (byte & 2U));
        }
        return true;
    }
};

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

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../kernels/fixed.inl"
#include "simd/each_isa.inl"
