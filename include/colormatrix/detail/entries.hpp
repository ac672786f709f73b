// Checks that numbers are fit to be applied to pixels.
#pragma once

#include <cstdint>
#include <cstring>

#include "../matrix.hpp"

namespace colormatrix::detail {

/// Orders like the size of the value, with infinity and NaN last. Testing bits survives -ffast-math.
inline std::uint64_t size_bits(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits << 1U;
}

inline Result<void> verify_entries(const ColorMatrix<double>& matrix) {
    constexpr std::uint64_t infinity_bits = std::uint64_t{0x7ff} << 53U;
    std::uint64_t largest = 0;
    for (int i = 0; i < 20; ++i) largest = larger(largest, size_bits(matrix[i]));
    if (largest <= size_bits(max_entry)) return {};
    if (largest < infinity_bits) return Error{ErrorCode::out_of_range, "an entry is too large: the limit is 65536"};
    return Error{ErrorCode::not_finite, "an entry is not finite, or a CSS function was given a negative amount"};
}

}  // namespace colormatrix::detail
