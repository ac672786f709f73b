// What the fast kernels work from: plain data, for RGBA, and the same on every CPU. A Prepared holds these.
#pragma once

#include <cstdint>

#include "../base/linkage.hpp"

namespace colormatrix::shared {

/// Each channel's factor, in 32768ths.
struct TintPlan {
    std::uint16_t factors[4];
};

/// Each channel on its own: (byte ^ flip) * factor + offset, in 255ths.
struct DiagonalPlan {
    std::uint8_t flips[4];
    std::uint16_t factors[4], offsets[4];
};

/// One output's weights, as pairs of signed 16-bit numbers.
struct Weights {
    std::uint32_t red_green, blue_alpha, constant;
};

/// One sum in 65536ths for all three colours. Alpha's place takes one colour again, for a weight that needs 17 bits.
struct GreyPlan {
    Weights weights;
    std::uint32_t repeated_channel;
};

/// How a sum becomes a byte.
struct Denominator {
    enum class Kind { color, decimal, binary } kind;
    std::uint32_t steps;       ///< in 1
    std::uint32_t shift;       ///< to the right, before the sum is saturated to 16 bits
    std::uint32_t reciprocal;  ///< of what is left to divide by, in units of 2^-22
};

struct MatrixPlan {
    enum class Shape { colors, full, wide } shape;
    Denominator denominator;
    Weights low[4];  ///< for red, green, blue and alpha
    union {
        Weights high[4];    ///< if wide: a weight is high * 2^15 + low
        Weights colors[3];  ///< if only colours are mixed: alpha's weight is the constant over `rider_of`
    };
    bool may_overflow;
};

/// A tint or a matrix, and then premultiplying or blending.
struct BlendPlan {
    std::uint16_t factors[4];  ///< from 65535ths to 128ths of a code, with any tint and fade
    std::uint32_t matters;     ///< the bits of an RGBA source that can make it show
    bool has_matrix, mixes_alpha, has_constants;
    std::uint32_t shift;  ///< from the matrix's sums to 65535ths, or if premultiplied to 128ths of a code
    Weights weights[4];
};

struct FastPlan {
    enum class Kernel { none, tint, diagonal, grey, matrix, blend } kernel = Kernel::none;
    bool ignores_source_alpha = false;  ///< and takes it to be 255, for a target that has none
    union {
        TintPlan tint;
        DiagonalPlan diagonal;
        GreyPlan grey;
        MatrixPlan matrix;
        BlendPlan blend;
    };

    COLORMATRIX_PURE bool has_kernel() const { return kernel != Kernel::none; }
};

}  // namespace colormatrix::shared
