// What the fast kernels share: the loop over rows of four-byte pixels.
#pragma once

#include <cstddef>

#include "../simd/dispatch.hpp"
#include "plans.hpp"

namespace COLORMATRIX_DETAIL {

/// One image's rows.
struct Strip {
    Byte* bytes;
    std::ptrdiff_t stride;
    Format format;

    /// The bits that make a pixel with no alpha opaque.
    std::uint32_t fill() const { return format.has_alpha ? 0 : 255U << (8U * format.position[3]); }
};

struct Rows {
    Strip source, mask, target;  ///< `mask` is the source again, where there is none
    std::size_t width;
    int height;
    bool streaming;  ///< whether to store past the cache
};

/// A pixel of a format, from its red, green, blue and alpha.
inline std::uint32_t placed(const std::uint8_t (&by_channel)[4], const Format& format) {
    std::uint32_t pixel = 0;
    for (int channel = 0; channel < 4; ++channel)
        pixel |= std::uint32_t{by_channel[channel]} << (8U * format.position[channel]);
    return pixel;
}

/// For a pixel's first and third byte, and for its second and fourth, as the halves of a lane.
struct EvenAndOdd {
    std::uint32_t even, odd;
};

inline EvenAndOdd by_byte(const std::uint16_t (&by_channel)[4], const Format& format) {
    const std::uint8_t* const channel = format.channel_at;
    return {two_halves(by_channel[channel[0]], by_channel[channel[2]]),
            two_halves(by_channel[channel[1]], by_channel[channel[3]])};
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/sweep.inl"
#include "../simd/each_isa.inl"
