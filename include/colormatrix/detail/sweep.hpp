// What all kernels share: the loop over rows, and moving pixels between memory and vectors.
#pragma once

#include "rows.hpp"
#include "simd/dispatch.hpp"

namespace COLORMATRIX_DETAIL {

/// Up to one vector of pixels.
struct Span {
    const Byte* source;
    const Byte* mask;
    Byte* target;
    unsigned count;
    bool streaming;
    bool roomy;  ///< whether a whole vector of bytes may be read and written, even for three-byte pixels

    template <unsigned Size, unsigned MaskSize>
    COLORMATRIX_ALWAYS_INLINE void advance(std::size_t pixels) {
        source += pixels * Size;
        mask += pixels * MaskSize;
        target += pixels * Size;
    }
};

/// Asks for the bytes that a sweep will reach soon. They may lie beyond the image, where that does no harm.
COLORMATRIX_ALWAYS_INLINE void prefetch_ahead_of(const Byte* position) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the image
    COLORMATRIX_PREFETCH(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(position) + 2048));
}

/// The shuffle index that gives zero.
constexpr std::uint32_t no_byte = 0x80;

constexpr std::uint32_t four_bytes(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return a | b << 8U | c << 16U | d << 24U;
}

constexpr std::uint32_t two_halves(std::int64_t low, std::int64_t high) {
    return static_cast<std::uint16_t>(low) | static_cast<std::uint32_t>(high) << 16U;
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../kernels/sweep.inl"
#include "simd/each_isa.inl"
