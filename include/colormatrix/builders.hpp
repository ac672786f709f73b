// Matrices for the usual jobs in game art. Each gives float entries; ask for double with `multiply<double>(color)`.
// Only `multiply` reads a colour's alpha.
#pragma once

#include "matrix.hpp"

namespace colormatrix {

template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> identity() {
    return {};
}

/// For light grey art: white becomes the colour. It only darkens.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> multiply(const Color& c) {
    return {c.r, 0, 0, 0, /**/ 0, c.g, 0, 0, /**/ 0, 0, c.b, 0, /**/ 0, 0, 0, c.a};
}

/// For dark art: black becomes the colour. It only lightens.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> add(const Color& c) {
    return {1, 0, 0, /**/ 0, 1, 0, /**/ 0, 0, 1, /**/ c.r, c.g, c.b};
}

/// Every colour moves that share of the way to this one: the flash of a hit. The amount is clamped to 0..1.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> fill(const Color& c, double amount = 1) {
    const double share = detail::clamp(amount, 0.0, 1.0), rest = 1 - share;
    return {rest, 0, 0, /**/ 0, rest, 0, /**/ 0, 0, rest, /**/ c.r * share, c.g * share, c.b * share};
}

/// The negative.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> invert() {
    return {-1, 0, 0, /**/ 0, -1, 0, /**/ 0, 0, -1, /**/ 1, 1, 1};
}

/// For art drawn in reds (R >= G = B): red becomes the colour, and shine and shadow stay.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> red_to_color(const Color& c) {
    return {c.r, c.g, c.b, /**/ 1 - c.r, 1 - c.g, 1 - c.b, /**/ 0, 0, 0};
}

/// Black becomes one colour and white another, channel by channel.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> two_color_tint(const Color& black, const Color& white) {
    return {white.r - black.r, 0, 0, 0, white.g - black.g, 0, 0, 0, white.b - black.b, black.r, black.g, black.b};
}

/// Black becomes the colour, and white stays.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> white_matrix(const Color& c) {
    return two_color_tint<T>(c, {1, 1, 1});
}

/// The same as `white_matrix` on greys, and blue becomes black: draw the cracks of a wall in blue.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> white_matrix2(const Color& c) {
    return {1, 1, 1, /**/ 0, 0, 0, /**/ 0 - c.r, 0 - c.g, 0 - c.b, /**/ c.r, c.g, c.b};
}

/// A true rotation about the grey axis: 120 degrees turns red into green. It keeps the mean of the channels.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> rotate_about_grey(double degrees) {
    const double same = (1 + 2 * detail::cos_degrees(degrees)) / 3;
    const double next = (1 + 2 * detail::cos_degrees(degrees - 120)) / 3;
    const double last = (1 + 2 * detail::cos_degrees(degrees + 120)) / 3;
    return {same, next, last, /**/ last, same, next, /**/ next, last, same};
}

/// Each output copies the named input; `From::constant` makes it full.
template <class T = float>
COLORMATRIX_PURE constexpr ColorMatrix<T> swap_channels(From red, From green, From blue, From alpha = From::alpha) {
    ColorMatrix<T> matrix = ColorMatrix<T>() * 0;
    matrix.at(red, To::red) = 1;
    matrix.at(green, To::green) = 1;
    matrix.at(blue, To::blue) = 1;
    matrix.at(alpha, To::alpha) = 1;
    return matrix;
}

/// The matrix that turns each of three or four colours into its counterpart, and leaves alpha alone. With three,
/// black stays black. It fails if the four colours (or the three and black) lie in one plane.
template <class T = float, unsigned Count>
COLORMATRIX_API constexpr Result<ColorMatrix<T>> map_colors(const Color (&from)[Count], const Color (&to)[Count]) {
    static_assert(Count == 3 || Count == 4, "three or four colours decide a matrix");
    const auto from_primaries = [](const Color(&colors)[Count]) {
        const Color origin = Count == 4 ? colors[Count - 1] : Color();
        ColorMatrix<double> matrix = add<double>(origin);
        for (int i = 0; i < 9; ++i) matrix[i + i / 3] = colors[i / 3][i % 3] - origin[i % 3];
        return matrix;
    };
    const auto to_primaries = from_primaries(from).inverse();
    if (!to_primaries) {
        return Error{
            ErrorCode::singular,
            "the colours lie in one plane, so they decide no matrix: for a ramp of one hue, use gradient_map or swap"};
    }
    return ColorMatrix<T>(to_primaries->then(from_primaries(to)));
}

}  // namespace colormatrix
