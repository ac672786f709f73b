// Fields of binary files. Every read is checked, and throws CutShort past the end.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "error.hpp"

namespace codecs {

inline const unsigned char* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

inline std::string_view slice(std::string_view bytes, std::uint64_t offset, std::uint64_t size) {
    if (offset > bytes.size() || size > bytes.size() - offset) throw CutShort();
    return bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

/// Takes `size` bytes off the front of `rest`.
inline std::string_view take(std::string_view& rest, std::uint64_t size) {
    const std::string_view taken = slice(rest, 0, size);
    rest.remove_prefix(taken.size());
    return taken;
}

/// Unsigned numbers of one to four bytes, in one byte order.
struct ByteOrder {
    bool is_big;

    unsigned shift(unsigned byte, unsigned size) const { return 8 * (is_big ? size - 1 - byte : byte); }

    std::uint32_t read(std::string_view bytes, std::uint64_t offset, unsigned size) const {
        const unsigned char* const field = unsigned_data(slice(bytes, offset, size));
        std::uint32_t value = 0;
        for (unsigned i = 0; i < size; ++i) value |= std::uint32_t{field[i]} << shift(i, size);
        return value;
    }

    std::string bytes(std::uint64_t value, unsigned size) const {
        std::string field(size, '\0');
        for (unsigned i = 0; i < size; ++i) field[i] = static_cast<char>(value >> shift(i, size));
        return field;
    }

    /// Requires the field to lie within `out`.
    void write(std::string& out, std::size_t offset, std::uint64_t value, unsigned size) const {
        out.replace(offset, size, bytes(value, size));
    }
};

constexpr ByteOrder big_endian{true}, little_endian{false};

inline unsigned byte_at(std::string_view bytes, std::uint64_t offset) { return little_endian.read(bytes, offset, 1); }

/// Spreads `count` values of 1, 2, 4 or 8 bits, the first in the highest bits, to one a byte.
inline void unpack_bits(const unsigned char* in, std::size_t count, unsigned bits, unsigned char* out) {
    for (std::size_t i = 0; i < count; ++i) {
        out[i] = static_cast<unsigned char>(in[i * bits / 8] >> (8 - bits - i * bits % 8) & ((1U << bits) - 1));
    }
}

/// The reverse, into bytes that are zero.
inline void pack_bits(const unsigned char* in, std::size_t count, unsigned bits, unsigned char* out) {
    for (std::size_t i = 0; i < count; ++i) {
        out[i * bits / 8] |= static_cast<unsigned char>(in[i] << (8 - bits - i * bits % 8));
    }
}

/// A channel whose full value is `full`, as a byte.
constexpr std::uint8_t scaled_to_byte(std::uint32_t value, std::uint32_t full) {
    return static_cast<std::uint8_t>((value * 255 + full / 2) / full);
}

}  // namespace codecs
