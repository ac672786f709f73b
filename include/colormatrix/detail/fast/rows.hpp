// The pixels that a fast kernel is given, and how a plan's channels are fitted to their order.
#pragma once

#include <cstddef>

#include "../simd/dispatch.hpp"
#include "plans.hpp"

namespace COLORMATRIX_DETAIL {

/// One image's rows.
struct Strip {
    Byte* bytes;
    std::ptrdiff_t stride;
    const Format& format;
};

struct Rows {
    Strip source, mask, target;  ///< `mask` is the source again, where there is none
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

/// The bits of a mask's pixels that hold its first `count` regions.
inline std::uint32_t region_bits(int count, const Format& mask) {
    std::uint32_t bits = 0;
    for (int region = 0; region < count; ++region) bits |= 255U << (8U * mask.position[region]);
    return bits;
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
COLORMATRIX_OUT_OF_LINE inline void order_by_byte(const Weights* from, Weights* to, int count, const Format& format) {
    const unsigned shifts[] = {16U * format.channel_at[0], 16U * format.channel_at[1], 16U * format.channel_at[2],
                               16U * format.channel_at[3]};
    for (int i = 0; i < count; ++i) {
        const std::uint64_t all = from[i].red_green | std::uint64_t{from[i].blue_alpha} << 32U;
        const auto of_byte = [&](int byte) { return static_cast<std::uint16_t>(all >> shifts[byte]); };
        to[i] = {two_halves(of_byte(0), of_byte(2)), two_halves(of_byte(1), of_byte(3)), from[i].constant};
    }
}

/// A plan as its kernel takes it for one source format. Plans with weights have overloads, which order those by byte.
template <class Plan>
const Plan& for_source(const Plan& plan, const Format& /*source*/) {
    return plan;
}

}  // namespace COLORMATRIX_DETAIL
