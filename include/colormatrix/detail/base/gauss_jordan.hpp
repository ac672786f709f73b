// Inverts a small square matrix.
#pragma once

#include <cstddef>

#include "math.hpp"

namespace COLORMATRIX_DETAIL {

/// Its first `size` rows and columns count.
template <std::size_t Capacity>
struct Square {
    double at[Capacity][Capacity]{};
    std::size_t size = Capacity;
};

/// Gauss-Jordan elimination with row pivoting. `noise` is the relative precision of the entries: a pivot that is no
/// more than that share of the sizes that went into it is rounding, and the matrix is singular. The result then has
/// size 0.
template <std::size_t Capacity>
constexpr Square<Capacity> inverse_of(Square<Capacity> left, double noise) {
    const std::size_t size = left.size;
    Square<Capacity> right, bulk, inverse;
    for (std::size_t row = 0; row < size; ++row) {
        right.at[row][row] = 1;
        for (std::size_t i = 0; i < size; ++i) bulk.at[row][i] = magnitude(left.at[row][i]);
    }
    std::size_t pivot_rows[Capacity]{};
    bool used[Capacity]{};
    for (std::size_t column = 0; column < size; ++column) {
        std::size_t pivot = size;
        double largest = 0;
        for (std::size_t row = 0; row < size; ++row) {
            const double candidate = magnitude(left.at[row][column]);
            if (used[row] || !(candidate > largest && candidate > noise * bulk.at[row][column])) continue;
            pivot = row;
            largest = candidate;
        }
        if (pivot == size) return {{}, 0};
        used[pivot] = true;
        pivot_rows[column] = pivot;
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : left.at[row][column] / left.at[pivot][column];
            for (std::size_t i = 0; i < size; ++i) {
                left.at[row][i] -= factor * left.at[pivot][i];
                right.at[row][i] -= factor * right.at[pivot][i];
                bulk.at[row][i] += magnitude(factor) * bulk.at[pivot][i];
            }
        }
    }
    inverse.size = size;
    for (std::size_t row = 0; row < size; ++row) {
        const std::size_t pivot = pivot_rows[row];
        for (std::size_t i = 0; i < size; ++i) inverse.at[row][i] = right.at[pivot][i] / left.at[pivot][row];
    }
    return inverse;
}

}  // namespace COLORMATRIX_DETAIL
