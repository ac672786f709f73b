// The CSS filter functions of W3C Filter Effects 1. They act on stored sRGB values. CSS clamps after each one, so
// combine them in a Chain, not with `then`.
//
// A negative amount counts as 0, so an animation may overshoot.
#pragma once

#include "builders.hpp"

namespace COLORMATRIX_DETAIL {

/// NaN stays, for the pixel functions to refuse.
constexpr double at_least_zero(double amount) { return larger(amount, 0.0); }

/// Part of the way from no change to `full`. Amounts above 1 count as 1.
template <class T>
constexpr ColorMatrix<T> partly(double amount, const ColorMatrix<double>& full) {
    return ColorMatrix<T>(lerp(ColorMatrix<double>(), full, clamp(amount, 0.0, 1.0)));
}

constexpr ColorMatrix<double> grey_by(double r, double g, double b) { return {r, r, r, /**/ g, g, g, /**/ b, b, b}; }
constexpr ColorMatrix<double> svg_grey() { return grey_by(0.213, 0.715, 0.072); }

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> grayscale(double amount = 1) {
    return detail::partly<T>(amount, detail::grey_by(0.2126, 0.7152, 0.0722));
}

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> sepia(double amount = 1) {
    return detail::partly<T>(amount, {0.393, 0.349, 0.272, /**/ 0.769, 0.686, 0.534, /**/ 0.189, 0.168, 0.131});
}

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> invert(double amount) {
    return detail::partly<T>(amount, invert<double>());
}

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> opacity(double amount) {
    return multiply<T>({1, 1, 1, detail::clamp(amount, 0.0, 1.0)});
}

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> saturate(double amount) {
    return ColorMatrix<T>(lerp(detail::svg_grey(), identity<double>(), detail::at_least_zero(amount)));
}

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> brightness(double amount) {
    const double factor = detail::at_least_zero(amount);
    return multiply<T>({factor, factor, factor});
}

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> contrast(double amount) {
    constexpr Color grey{0.5, 0.5, 0.5};
    return ColorMatrix<T>(lerp(two_color_tint<double>(grey, grey), identity<double>(), detail::at_least_zero(amount)));
}

/// CSS's approximation, which keeps luminance. `rotate_about_grey` is the true rotation.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> hue_rotate(double degrees) {
    ColorMatrix<double> quarter_turn(-0.213, 0.143, -0.787, /**/ -0.715, 0.140, 0.715, /**/ 0.928, -0.283, 0.072);
    quarter_turn.at(From::alpha, To::alpha) = 0;
    return ColorMatrix<T>(lerp(detail::svg_grey(), identity<double>(), detail::cos_degrees(degrees)) +
                          quarter_turn * detail::sin_degrees(degrees));
}

/// SVG's luminanceToAlpha: black, as opaque as the pixel was bright.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> luminance_to_alpha() {
    return {0, 0, 0, 0.2126, /**/ 0, 0, 0, 0.7152, /**/ 0, 0, 0, 0.0722, /**/ 0, 0, 0, 0};
}

}  // namespace colormatrix
