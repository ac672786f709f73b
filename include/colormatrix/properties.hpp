// Questions about what a matrix does to colours in 0..1.
#pragma once

#include "matrix.hpp"

namespace COLORMATRIX_DETAIL {

/// What an output can be, for inputs within 0..1.
struct Range {
    double lowest, highest;

    /// The slack is for the rounding of float entries.
    constexpr bool goes_below() const { return !(lowest >= -1e-7); }
    constexpr bool goes_above() const { return !(highest <= 1 + 1e-7); }
};

template <class T>
constexpr Range range_of(const ColorMatrix<T>& matrix, int output) {
    Range range{static_cast<double>(matrix[16 + output]), static_cast<double>(matrix[16 + output])};
    for (int i = output; i < 16; i += 4)
        (matrix[i] < 0 ? range.lowest : range.highest) += static_cast<double>(matrix[i]);
    return range;
}

/// Whether alpha becomes a multiple of itself.
constexpr bool only_scales_alpha(const ColorMatrix<double>& matrix) {
    return matrix[3] == 0 && matrix[7] == 0 && matrix[11] == 0 && matrix[19] == 0;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Whether some colour leaves 0..1, by more than the rounding of float entries explains.
template <class T>
COLORMATRIX_PURE constexpr bool can_clip(const ColorMatrix<T>& matrix) {
    for (int output = 0; output < 4; ++output) {
        const detail::Range range = detail::range_of(matrix, output);
        if (range.goes_below() || range.goes_above()) return true;
    }
    return false;
}

template <class T>
COLORMATRIX_PURE constexpr bool changes_alpha(const ColorMatrix<T>& matrix) {
    return matrix[3] != 0 || matrix[7] != 0 || matrix[11] != 0 || matrix[15] != 1 || matrix[19] != 0;
}

/// Whether red, green or blue depends on alpha.
template <class T>
COLORMATRIX_PURE constexpr bool colors_read_alpha(const ColorMatrix<T>& matrix) {
    return matrix[12] != 0 || matrix[13] != 0 || matrix[14] != 0;
}

/// Whether each output depends on its own input alone.
template <class T>
COLORMATRIX_PURE constexpr bool is_diagonal(const ColorMatrix<T>& matrix) {
    for (int i = 0; i < 16; ++i) {
        if (i % 5 != 0 && matrix[i] != 0) return false;
    }
    return true;
}

/// Whether it is a tint or a fade: each channel is only scaled, by a factor within 0..1.
template <class T>
COLORMATRIX_PURE constexpr bool is_tint(const ColorMatrix<T>& matrix) {
    for (int i = 0; i < 4; ++i) {
        if (!(matrix[5 * i] >= 0 && matrix[5 * i] <= 1) || matrix[16 + i] != 0) return false;
    }
    return is_diagonal(matrix);
}

/// Whether some fully transparent pixel gains alpha.
template <class T>
COLORMATRIX_PURE constexpr bool reveals_transparent(const ColorMatrix<T>& matrix) {
    T highest = matrix[19];
    for (int i = 3; i < 12; i += 4) highest += detail::larger(matrix[i], T{0});
    return highest > 0;
}

}  // namespace colormatrix
