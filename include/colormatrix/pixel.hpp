// The pixel formats. Each names its channels in memory order. How alpha is stored is a Mode, not a format.
#pragma once

#include <cstdint>

#include "detail/linkage.hpp"

namespace colormatrix {

// clang-format off
struct Rgba8   { std::uint8_t r, g, b, a; };
struct Bgra8   { std::uint8_t b, g, r, a; };
struct Argb8   { std::uint8_t a, r, g, b; };
struct Abgr8   { std::uint8_t a, b, g, r; };
struct Rgb8    { std::uint8_t r, g, b; };      ///< reads as opaque
struct Bgr8    { std::uint8_t b, g, r; };      ///< reads as opaque
struct Rgba16  { std::uint16_t r, g, b, a; };  ///< in the CPU's byte order
struct RgbaF32 { float r, g, b, a; };          ///< 1 is full
struct Grey8   { std::uint8_t value; };        ///< for masks
// clang-format on

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

/// Where red, green, blue and alpha stand among a pixel's channels.
struct ChannelOrder {
    std::uint8_t position[4];
};

// clang-format off
template <class Pixel> inline constexpr ChannelOrder order_of{{0, 1, 2, 3}};
template <> inline constexpr ChannelOrder order_of<Bgra8>{{2, 1, 0, 3}};
template <> inline constexpr ChannelOrder order_of<Argb8>{{1, 2, 3, 0}};
template <> inline constexpr ChannelOrder order_of<Abgr8>{{3, 2, 1, 0}};
template <> inline constexpr ChannelOrder order_of<Bgr8>{{2, 1, 0, 3}};

template <class Pixel> struct ChannelOf { using Type = decltype(Pixel::r); };
template <> struct ChannelOf<Grey8> { using Type = std::uint8_t; };
// clang-format on

/// Kernels know a format by its size in bytes alone, so all channel orders share their code.
constexpr int grey8_size = 1, rgb8_size = 3, rgba8_size = 4, rgba16_size = 8, float_size = 16;

/// The value of a full channel.
constexpr double top_of(int pixel_size) {
    return pixel_size == float_size ? 1 : pixel_size == rgba16_size ? 65535 : 255;
}

}  // namespace COLORMATRIX_DETAIL
