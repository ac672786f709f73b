// The pixel formats. Each names its channels in memory order. How alpha is stored is a Mode, not a format.
#pragma once

#include <cstdint>

#include "detail/base/linkage.hpp"

namespace colormatrix {

enum class Channel { red, green, blue, alpha };

/// Integers are full at their largest value, and floats at 1. All are in the CPU's byte order.
enum class ChannelType : std::uint8_t { uint8, uint16, float16, float32 };

/// How a pixel lies in memory.
struct Format {
    ChannelType type = ChannelType::uint8;
    std::uint8_t count = 0;  ///< of channels, with any padding; 0 if this describes no pixel
    bool has_alpha = false;
    bool is_grey = false;
    std::uint8_t position[4] = {0, 0, 0, 3};    ///< of red, green, blue, and alpha or else a place that they leave free
    std::uint8_t channel_at[4] = {0, 1, 2, 3};  ///< the reverse, unless grey

    COLORMATRIX_API constexpr Format() = default;

    /// `channels` has a letter for each in memory order: r, g and b or else y for grey, and perhaps a for alpha or x
    /// for padding. So it is "bgra", "xrgb", "rgb" or "ya".
    COLORMATRIX_API constexpr Format(ChannelType channel_type, const char* channels) : type(channel_type) {
        int uses[4] = {};
        std::uint8_t length = 0;
        for (; length < 4 && channels[length] != '\0'; ++length) {
            const char letter = channels[length];
            const bool is_named[] = {letter == 'r' || letter == 'y', letter == 'g' || letter == 'y',
                                     letter == 'b' || letter == 'y', letter == 'a' || letter == 'x'};
            for (std::uint8_t channel = 0; channel < 4; ++channel) {
                if (!is_named[channel]) continue;
                ++uses[channel];
                position[channel] = length;
                channel_at[length] = channel;
            }
            has_alpha = has_alpha || letter == 'a';
            is_grey = is_grey || letter == 'y';
        }
        const bool each_once = uses[0] == 1 && uses[1] == 1 && uses[2] == 1 && uses[3] <= 1;
        if (each_once && channels[length] == '\0' && length == (is_grey ? 1 : 3) + uses[3]) count = length;
    }

    COLORMATRIX_PURE constexpr bool is_float() const { return type >= ChannelType::float16; }
    COLORMATRIX_PURE constexpr int channel_size() const {
        return 1 << ((static_cast<int>(type) + 1) / 2);  // 1, 2, 2, 4
    }
    COLORMATRIX_PURE constexpr int size() const { return count * channel_size(); }

    /// The same pixel, read as the opaque grey that one of its channels is.
    COLORMATRIX_PURE constexpr Format only(Channel channel) const {
        Format grey = *this;
        const std::uint8_t place = position[static_cast<int>(channel)];
        grey.position[0] = grey.position[1] = grey.position[2] = place;
        grey.position[3] = place == 3 ? 0 : 3;
        grey.has_alpha = false;
        grey.is_grey = true;
        return grey;
    }
};

/// The trait that makes a struct a pixel. Declare your own once, before its first use:
///
///     template <> inline constexpr cm::Format cm::pixel_format<MyPixel>{cm::ChannelType::uint8, "bgra"};
template <class Pixel>
inline constexpr Format pixel_format{};

// clang-format off
struct Rgba8      { std::uint8_t r, g, b, a; };
struct Bgra8      { std::uint8_t b, g, r, a; };
struct Argb8      { std::uint8_t a, r, g, b; };
struct Abgr8      { std::uint8_t a, b, g, r; };
struct Rgbx8      { std::uint8_t r, g, b, x; };   ///< reads as opaque, and `x` is written as 255
struct Bgrx8      { std::uint8_t b, g, r, x; };   ///< likewise
struct Rgb8       { std::uint8_t r, g, b; };      ///< reads as opaque
struct Bgr8       { std::uint8_t b, g, r; };      ///< likewise
struct Grey8      { std::uint8_t value; };        ///< a source or a mask
struct GreyAlpha8 { std::uint8_t value, a; };     ///< likewise
struct Rgba16     { std::uint16_t r, g, b, a; };
struct RgbaF16    { std::uint16_t r, g, b, a; };  ///< the bits of IEEE half floats
struct RgbaF32    { float r, g, b, a; };

template <> inline constexpr Format pixel_format<Rgba8>     {ChannelType::uint8,   "rgba"};
template <> inline constexpr Format pixel_format<Bgra8>     {ChannelType::uint8,   "bgra"};
template <> inline constexpr Format pixel_format<Argb8>     {ChannelType::uint8,   "argb"};
template <> inline constexpr Format pixel_format<Abgr8>     {ChannelType::uint8,   "abgr"};
template <> inline constexpr Format pixel_format<Rgbx8>     {ChannelType::uint8,   "rgbx"};
template <> inline constexpr Format pixel_format<Bgrx8>     {ChannelType::uint8,   "bgrx"};
template <> inline constexpr Format pixel_format<Rgb8>      {ChannelType::uint8,   "rgb"};
template <> inline constexpr Format pixel_format<Bgr8>      {ChannelType::uint8,   "bgr"};
template <> inline constexpr Format pixel_format<Grey8>     {ChannelType::uint8,   "y"};
template <> inline constexpr Format pixel_format<GreyAlpha8>{ChannelType::uint8,   "ya"};
template <> inline constexpr Format pixel_format<Rgba16>    {ChannelType::uint16,  "rgba"};
template <> inline constexpr Format pixel_format<RgbaF16>   {ChannelType::float16, "rgba"};
template <> inline constexpr Format pixel_format<RgbaF32>   {ChannelType::float32, "rgba"};
// clang-format on

/// The pixel of `ImageView::channel`.
template <class Pixel, Channel Chosen>
struct OneChannel {
    Pixel pixel;
};
template <class Pixel, Channel Chosen>
inline constexpr Format pixel_format<OneChannel<Pixel, Chosen>> = pixel_format<Pixel>.only(Chosen);

}  // namespace colormatrix
