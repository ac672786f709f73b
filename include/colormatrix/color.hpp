// One colour, as builders and dyes take it.
#pragma once

#include "detail/math.hpp"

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

    /// Red, green, blue or alpha, for 0 to 3.
    COLORMATRIX_API constexpr double operator[](int channel) const {
        return channel == 0 ? r : channel == 1 ? g : channel == 2 ? b : a;
    }
};

COLORMATRIX_API constexpr bool operator==(const Color& x, const Color& y) {
    return x.r == y.r && x.g == y.g && x.b == y.b && x.a == y.a;
}
COLORMATRIX_API constexpr bool operator!=(const Color& x, const Color& y) { return !(x == y); }

/// From channels where 255 is full.
COLORMATRIX_API constexpr Color rgb(double red, double green, double blue) {
    return {red / 255, green / 255, blue / 255};
}
COLORMATRIX_API constexpr Color rgb(double red, double green, double blue, double alpha) {
    return {red / 255, green / 255, blue / 255, alpha / 255};
}

/// From a hue in degrees, and saturation and value in 0..1.
COLORMATRIX_API constexpr Color hsv(double hue, double saturation, double value) {
    const auto channel = [&](double peak) {
        const double distance = detail::magnitude(detail::wrap(hue - peak + 180, 360) - 180);
        return value * (1 - saturation * detail::clamp(distance / 60 - 1, 0.0, 1.0));
    };
    return {channel(0), channel(120), channel(240)};
}

/// From a hue in degrees, and saturation and lightness in 0..1.
COLORMATRIX_API constexpr Color hsl(double hue, double saturation, double lightness) {
    const double value = lightness + saturation * detail::smaller(lightness, 1 - lightness);
    return hsv(hue, value > 0 ? 2 * (1 - lightness / value) : 0, value);
}

/// Every channel limited to 0..1.
COLORMATRIX_API constexpr Color clamped(Color color) {
    color.r = detail::clamp(color.r, 0.0, 1.0);
    color.g = detail::clamp(color.g, 0.0, 1.0);
    color.b = detail::clamp(color.b, 0.0, 1.0);
    color.a = detail::clamp(color.a, 0.0, 1.0);
    return color;
}

}  // namespace colormatrix
