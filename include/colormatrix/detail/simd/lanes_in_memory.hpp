// Reads and writes the first one to three lanes of a 128-bit vector as two 64-bit words, touching no other bytes.
#pragma once

#include <cstdint>
#include <cstring>

#include "../base/platform.hpp"

namespace COLORMATRIX_DETAIL {

using Byte = unsigned char;

struct Words {
    std::uint64_t first, second;
};

/// The other lanes read as zero.
COLORMATRIX_ALWAYS_INLINE Words read_lanes(const Byte* from, unsigned count) {
    std::uint32_t last = 0;
    if (count != 2) std::memcpy(&last, from + 4 * (count - 1), 4);
    Words words{last, 0};
    if (count == 1) return words;
    std::memcpy(&words.first, from, 8);
    return {words.first, last};
}

COLORMATRIX_ALWAYS_INLINE void write_lanes(Byte* to, Words words, unsigned count) {
    const auto last = static_cast<std::uint32_t>(count == 1 ? words.first : words.second);
    if (count != 1) std::memcpy(to, &words.first, 8);
    if (count != 2) std::memcpy(to + 4 * (count - 1), &last, 4);
}

}  // namespace COLORMATRIX_DETAIL
