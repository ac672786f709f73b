// Weighted linear least squares with a few unknowns, by the normal equations.
#pragma once

#include <array>
#include <cstddef>

#include "../linkage.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::size_t max_unknowns = 17;
using Unknowns = std::array<double, max_unknowns>;

class LeastSquares {
public:
    explicit LeastSquares(std::size_t count) : count_(count) {}

    /// Asks that the unknowns, times `factors`, sum to `value`.
    void add(const Unknowns& factors, double value, double weight = 1) {
        for (std::size_t i = 0; i < count_; ++i) {
            const double weighted = weight * factors[i];
            if (weighted == 0) continue;
            moments_[i] += weighted * value;
            for (std::size_t j = 0; j < count_; ++j) matrix_[i][j] += weighted * factors[j];
        }
    }

    /// Call once, after the last `add`. `ridge` pulls toward zero whatever the data leaves open.
    Unknowns solve(double ridge) {
        for (std::size_t i = 0; i < count_; ++i) matrix_[i][i] += ridge;
        // Gauss-Jordan inversion in place. The matrix is positive definite, so it needs no pivoting.
        for (std::size_t p = 0; p < count_; ++p) {
            const double scale = 1 / matrix_[p][p];
            matrix_[p][p] = 1;
            for (std::size_t j = 0; j < count_; ++j) matrix_[p][j] *= scale;
            for (std::size_t i = 0; i < count_; ++i) {
                if (i == p) continue;
                const double factor = matrix_[i][p];
                matrix_[i][p] = 0;
                for (std::size_t j = 0; j < count_; ++j) matrix_[i][j] -= factor * matrix_[p][j];
            }
        }
        return solution_for(moments_);
    }

    /// After `solve`: the solution for other values, given as the sums of factor times value.
    Unknowns solution_for(const Unknowns& moments) const {
        Unknowns solution{};
        for (std::size_t i = 0; i < count_; ++i) solution[i] = dot(matrix_[i], moments);
        return solution;
    }

    /// After `solve`: an unknown's variance, where that of the values is 1.
    double variance(std::size_t unknown) const { return matrix_[unknown][unknown]; }

    double dot(const Unknowns& a, const Unknowns& b) const {
        double sum = 0;
        for (std::size_t i = 0; i < count_; ++i) sum += a[i] * b[i];
        return sum;
    }

private:
    std::size_t count_;
    std::array<Unknowns, max_unknowns> matrix_{};
    Unknowns moments_{};
};

}  // namespace COLORMATRIX_DETAIL
