// Checks that numbers are fit to be applied to pixels.
#pragma once

#include <cstdint>
#include <cstring>

#include "../matrix.hpp"

namespace COLORMATRIX_DETAIL {

inline std::int64_t bits_of(double value) {
    std::int64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

/// Whether no entry's size is above `limit`, given as bits. Sizes order as their bits do, with infinity and NaN last,
/// and a test of bits survives -ffast-math.
inline bool sizes_within(const ColorMatrix<double>& matrix, std::int64_t limit) {
    std::int64_t margins = 0;
    for (int i = 0; i < 20; ++i) margins |= limit - (bits_of(matrix[i]) & INT64_MAX);
    return margins >= 0;
}

inline Result<void> verify_entries(const ColorMatrix<double>& matrix) {
    constexpr std::int64_t largest_finite = 0x7fefffffffffffff;
    if (sizes_within(matrix, bits_of(max_entry))) return {};
    if (sizes_within(matrix, largest_finite)) {
        return Error{ErrorCode::out_of_range, "an entry is too large: the limit is 65536"};
    }
    return Error{ErrorCode::not_finite, "an entry is not finite, or a CSS function was given a negative amount"};
}

}  // namespace COLORMATRIX_DETAIL
