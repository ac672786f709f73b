// One colour, as builders and dyes take it.
#pragma once

#include <limits>
#include <type_traits>

#include "detail/base/math.hpp"

namespace COLORMATRIX_DETAIL {

#if defined(__GNUC__) && (!defined(__clang__) || __clang_major__ >= 14)
[[gnu::error("a Color's channels are full at 1: for bytes write rgb(51, 102, 204), and for large factors 16.0")]] void
color_was_given_bytes();
#define COLORMATRIX_REFUSE_IF_CONSTANT(mistake) \
    if (__builtin_constant_p(mistake) && (mistake)) detail::color_was_given_bytes()
#else
#define COLORMATRIX_REFUSE_IF_CONSTANT(mistake) static_cast<void>(mistake)
#endif

/// A channel that the pixel functions refuse. This is not constexpr, so a constant expression fails to build.
inline double not_a_channel() { return std::numeric_limits<double>::quiet_NaN(); }

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Straight (not premultiplied) channels, where 1 is full. Values outside 0..1 are allowed.
struct Color {
    double r = 0;
    double g = 0;
    double b = 0;
    double a = 1;
    /// Whether alpha was stated. As a row of a matrix, "#f00" and "#f00f" differ.
    bool has_alpha = false;

    COLORMATRIX_API constexpr Color() = default;
    COLORMATRIX_API constexpr Color(double red, double green, double blue) : r(red), g(green), b(blue) {}
    COLORMATRIX_API constexpr Color(double red, double green, double blue, double alpha)
        : r(red), g(green), b(blue), a(alpha), has_alpha(true) {}

    /// Whole numbers above 8 are bytes, and were meant for `rgb`. That fails the build where the compiler can tell, and
    /// otherwise gives a colour that the pixel functions refuse.
    template <class... Integers, std::enable_if_t<(sizeof...(Integers) == 3 || sizeof...(Integers) == 4) &&
                                                      (std::is_integral_v<Integers> && ...),
                                                  int> = 0>
    COLORMATRIX_API constexpr Color(Integers... channels) : Color(static_cast<double>(channels)...) {
        const bool are_bytes = r > 8 || g > 8 || b > 8 || a > 8;
        COLORMATRIX_REFUSE_IF_CONSTANT(are_bytes);
        if (are_bytes) r = g = b = detail::not_a_channel();
    }

    /// Red, green, blue or alpha, for 0 to 3.
    COLORMATRIX_PURE constexpr double operator[](int channel) const {
        return channel == 0 ? r : channel == 1 ? g : channel == 2 ? b : a;
    }
};

COLORMATRIX_PURE constexpr bool operator==(const Color& x, const Color& y) {
    return x.r == y.r && x.g == y.g && x.b == y.b && x.a == y.a;
}
COLORMATRIX_PURE constexpr bool operator!=(const Color& x, const Color& y) { return !(x == y); }

/// From channels where 255 is full.
COLORMATRIX_PURE constexpr Color rgb(double red, double green, double blue) {
    return {red / 255, green / 255, blue / 255};
}
COLORMATRIX_PURE constexpr Color rgb(double red, double green, double blue, double alpha) {
    return {red / 255, green / 255, blue / 255, alpha / 255};
}

/// From 0xRRGGBB. With more digits, the place of alpha would be a guess, so the pixel functions refuse that colour.
COLORMATRIX_PURE constexpr Color rgb(unsigned long hex) {
    const auto byte = [hex](unsigned shift) { return static_cast<double>(hex >> shift & 255U); };
    return rgb(hex > 0xffffff ? detail::not_a_channel() : byte(16), byte(8), byte(0));
}

/// From a hue in degrees, and saturation and value in 0..1.
COLORMATRIX_PURE constexpr Color hsv(double hue, double saturation, double value) {
    const auto channel = [&](double peak) {
        const double distance = detail::magnitude(detail::wrap(hue - peak + 180, 360) - 180);
        return value * (1 - saturation * detail::clamp(distance / 60 - 1, 0.0, 1.0));
    };
    return {channel(0), channel(120), channel(240)};
}

/// From a hue in degrees, and saturation and lightness in 0..1.
COLORMATRIX_PURE constexpr Color hsl(double hue, double saturation, double lightness) {
    const double value = lightness + saturation * detail::smaller(lightness, 1 - lightness);
    return hsv(hue, value > 0 ? 2 * (1 - lightness / value) : 0, value);
}

/// Every channel limited to 0..1.
COLORMATRIX_PURE constexpr Color clamped(Color color) {
    color.r = detail::clamp(color.r, 0.0, 1.0);
    color.g = detail::clamp(color.g, 0.0, 1.0);
    color.b = detail::clamp(color.b, 0.0, 1.0);
    color.a = detail::clamp(color.a, 0.0, 1.0);
    return color;
}

}  // namespace colormatrix
