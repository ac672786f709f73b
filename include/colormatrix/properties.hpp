// Questions about what a matrix does to colours in 0..1.
#pragma once

#include "matrix.hpp"

namespace colormatrix {

/// Whether some colour leaves 0..1, by more than the rounding of float entries explains.
template <class T>
COLORMATRIX_API constexpr bool can_clip(const ColorMatrix<T>& matrix) {
    constexpr double slack = 1e-7;
    for (int output = 0; output < 4; ++output) {
        auto lowest = static_cast<double>(matrix[16 + output]);
        double highest = lowest;
        for (int i = output; i < 16; i += 4) (matrix[i] < 0 ? lowest : highest) += static_cast<double>(matrix[i]);
        if (!(lowest >= -slack && highest <= 1 + slack)) return true;
    }
    return false;
}

template <class T>
COLORMATRIX_API constexpr bool changes_alpha(const ColorMatrix<T>& matrix) {
    return matrix[3] != 0 || matrix[7] != 0 || matrix[11] != 0 || matrix[15] != 1 || matrix[19] != 0;
}

/// Whether red, green or blue depends on alpha.
template <class T>
COLORMATRIX_API constexpr bool colors_read_alpha(const ColorMatrix<T>& matrix) {
    return matrix[12] != 0 || matrix[13] != 0 || matrix[14] != 0;
}

/// Whether each output depends on its own input alone.
template <class T>
COLORMATRIX_API constexpr bool is_diagonal(const ColorMatrix<T>& matrix) {
    for (int i = 0; i < 16; ++i) {
        if (i % 5 != 0 && matrix[i] != 0) return false;
    }
    return true;
}

/// Whether some fully transparent pixel gains alpha.
template <class T>
COLORMATRIX_API constexpr bool reveals_transparent(const ColorMatrix<T>& matrix) {
    T highest = matrix[19];
    for (int i = 3; i < 12; i += 4) highest += detail::larger(matrix[i], T{0});
    return highest > 0;
}

}  // namespace colormatrix
