// Reads and writes fewer bytes than a vector holds, touching no others. A constant count folds to plain moves.
#pragma once

#include <cstdint>
#include <cstring>

#include "../linkage.hpp"
#include "platform.hpp"

namespace COLORMATRIX_DETAIL {

using Byte = unsigned char;

template <class Word>
COLORMATRIX_ALWAYS_INLINE std::uint64_t read_word(const Byte* from) {
    Word word;
    std::memcpy(&word, from, sizeof word);
    return word;
}

template <class Word>
COLORMATRIX_ALWAYS_INLINE void write_word(Byte* to, std::uint64_t value) {
    const auto word = static_cast<Word>(value);
    std::memcpy(to, &word, sizeof word);
}

/// Up to 8 of `count` bytes; the rest read as zero.
COLORMATRIX_ALWAYS_INLINE std::uint64_t read_short(const Byte* from, unsigned count) {
    if (count >= 8) return read_word<std::uint64_t>(from);
    std::uint64_t value = 0;
    if ((count & 1U) != 0) value = from[count & 6U];
    if ((count & 2U) != 0) value = value << 16U | read_word<std::uint16_t>(from + (count & 4U));
    if ((count & 4U) != 0) value = value << 32U | read_word<std::uint32_t>(from);
    return value;
}

COLORMATRIX_ALWAYS_INLINE void write_short(Byte* to, std::uint64_t value, unsigned count) {
    if (count >= 8) return write_word<std::uint64_t>(to, value);
    if ((count & 4U) != 0) write_word<std::uint32_t>(to, value);
    if ((count & 2U) != 0) write_word<std::uint16_t>(to + (count & 4U), value >> (8 * (count & 4U)));
    if ((count & 1U) != 0) write_word<std::uint8_t>(to + (count & 6U), value >> (8 * (count & 6U)));
}

}  // namespace COLORMATRIX_DETAIL
