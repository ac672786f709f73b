// Doubles as integers, whose arithmetic no compiler flag can change.
#pragma once

#include <cstdint>
#include <cstring>

#include "linkage.hpp"

namespace COLORMATRIX_DETAIL {

/// Sizes order as their bits do, with infinity and NaN last.
inline std::int64_t bits_of(double value) {
    std::int64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

inline std::int32_t bits_of(float value) {
    std::int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

inline std::int64_t bits_of_size(double value) { return bits_of(value) & INT64_MAX; }

}  // namespace COLORMATRIX_DETAIL
