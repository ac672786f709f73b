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
    const Format& format;  ///< as kernels see it, after any `picks` and `fill`
    std::uint32_t fill;    ///< the bits that are set on reading, to make it opaque
};

constexpr std::uint32_t same_order = four_bytes(0, 1, 2, 3);

struct Rows {
    Strip source, mask, target;  ///< `mask` is the source again, where there is none
    std::uint32_t source_picks;  ///< how its bytes are shuffled on reading
    std::size_t width;
    int height;
    bool reads_target;
    bool streaming;  ///< whether to store past the cache
};

/// From this many pixels, aligning a row pays.
constexpr std::size_t long_row = 1536;

/// How many bytes the pixels of a sweep have.
template <unsigned Size>
struct PixelSize {};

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

/// The weights of a pixel's even bytes take the place of red's and green's, and the odd ones' that of the others.
inline Weights by_byte(const Weights& weights, const Format& format) {
    const std::uint64_t all = weights.red_green | std::uint64_t{weights.blue_alpha} << 32U;
    const auto of_byte = [&](int byte) { return static_cast<std::uint16_t>(all >> (16U * format.channel_at[byte])); };
    return {two_halves(of_byte(0), of_byte(2)), two_halves(of_byte(1), of_byte(3)), weights.constant};
}

/// Where the vectors that a sprite shows in lie, within some of its rows: the row in the high half, and the byte below.
struct Places {
    static constexpr std::size_t capacity = 256;

    std::uint32_t list[capacity + 1];
    std::size_t count;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/sweep.inl"
#include "../simd/each_isa.inl"
#define COLORMATRIX_KERNELS "../fast/ragged.inl"
#include "../simd/each_isa.inl"
