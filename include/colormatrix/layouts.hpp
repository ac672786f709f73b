// Import and export by the other system's name, so that nobody transposes or rescales by hand.
#pragma once

#include <array>
#include <cstddef>

#include "matrix.hpp"

namespace colormatrix {

enum class Layout {
    byond,    ///< 5 rows of 4, one per input; constants in 0..1
    svg,      ///< 4 rows of 5, one per output; constants in 0..1
    android,  ///< 4 rows of 5, one per output; constants in 0..255

    direct2d = byond,
    imagesharp = byond,
    skia = svg,
    pixijs = svg,
    flutter = android,
    flash = android,
    openfl = android,
    phaser = android,
};

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

/// Where entry `i` of a ColorMatrix stands in a layout.
constexpr int position_in(Layout layout, int i) { return layout == Layout::byond ? i : i % 4 * 5 + i / 4; }

/// The value that means 1 at a position of a layout. Android's constants, which end its rows, are in 0..255.
constexpr int unit_at(Layout layout, int position) { return layout == Layout::android && position % 5 == 4 ? 255 : 1; }

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Reads 20 values.
template <class T>
COLORMATRIX_PURE constexpr ColorMatrix<T> from_layout(Layout layout, const T* values) {
    ColorMatrix<T> matrix;
    for (int i = 0; i < 20; ++i) {
        const int position = detail::position_in(layout, i);
        matrix[i] = values[position] / static_cast<T>(detail::unit_at(layout, position));
    }
    return matrix;
}

template <class T>
COLORMATRIX_PURE constexpr std::array<T, 20> to_layout(Layout layout, const ColorMatrix<T>& matrix) {
    std::array<T, 20> values{};
    for (int i = 0; i < 20; ++i) {
        const int position = detail::position_in(layout, i);
        values[static_cast<std::size_t>(position)] = matrix[i] * static_cast<T>(detail::unit_at(layout, position));
    }
    return values;
}

/// Reads GDI+'s 25 values: BYOND's layout with a fifth column, which is ignored.
template <class T>
COLORMATRIX_PURE constexpr ColorMatrix<T> from_gdiplus(const T* values) {
    ColorMatrix<T> matrix;
    for (int i = 0; i < 20; ++i) matrix[i] = values[i + i / 4];
    return matrix;
}

template <class T>
COLORMATRIX_PURE constexpr std::array<T, 25> to_gdiplus(const ColorMatrix<T>& matrix) {
    std::array<T, 25> values{};
    for (std::size_t i = 0; i < 20; ++i) values[i + i / 4] = matrix.data()[i];
    values[24] = 1;
    return values;
}

}  // namespace colormatrix
