// What a Chain is made of.
#pragma once

#include <cstdint>

#include "matrix.hpp"

namespace colormatrix {

/// The values that a matrix acts on.
enum class Light {
    stored,  ///< as they are in the image, usually sRGB: what BYOND and CSS do
    linear,  ///< decoded from sRGB first and encoded after; alpha is linear already
};

enum class StageKind { matrix, hsl, hsv, swap, gradient };

struct Stage {
    ColorMatrix<double> matrix;   ///< on (hue, saturation, level, alpha) for `hsl` and `hsv`; unused by the tables
    Light light = Light::stored;  ///< only a `matrix` is ever linear
    StageKind kind = StageKind::matrix;
    int first = 0, count = 0;  ///< a table's place among its chain's `swaps()` or `stops()`
    int exact_count = 0;       ///< how many of a swap's last pairs match alpha too
};

/// One pair of a `swap`. Colours are compared and written as 8-bit codes. A `from` that states an alpha matches all
/// four channels. One that does not matches any alpha and keeps it, unless `to` is fully transparent.
struct ColorSwap {
    Color from, to;
};

/// A ColorSwap as a chain holds it: red in the lowest byte. Where alpha is not matched, `from` has none, and `to` has a
/// mask for it.
struct SwappedCodes {
    std::uint32_t from, to;
};

/// One colour of a `gradient_map`, at a luminosity within 0..1 if it `is_placed`.
struct GradientStop {
    double r = 0, g = 0, b = 0, position = 0;
    bool is_placed = false;

    COLORMATRIX_API constexpr GradientStop() = default;
    COLORMATRIX_API constexpr GradientStop(const Color& color) : r(color.r), g(color.g), b(color.b) {}
    COLORMATRIX_API constexpr GradientStop(const Color& color, double place)
        : r(color.r), g(color.g), b(color.b), position(place), is_placed(true) {}
};

}  // namespace colormatrix
