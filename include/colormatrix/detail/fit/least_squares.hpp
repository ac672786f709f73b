// Weighted linear least squares with a few unknowns, by the normal equations.
#pragma once

#include <array>
#include <cstddef>

#include "../base/gauss_jordan.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::size_t max_unknowns = 18;
using Unknowns = std::array<double, max_unknowns>;

class LeastSquares {
public:
    explicit LeastSquares(std::size_t count) : count_(count) { matrix_.size = count; }

    /// Asks that the unknowns, times `factors`, sum to `value`.
    void add(const Unknowns& factors, double value, double weight = 1) {
        for (std::size_t i = 0; i < count_; ++i) {
            const double weighted = weight * factors[i];
            if (weighted == 0) continue;
            moments_[i] += weighted * value;
            for (std::size_t j = i; j < count_; ++j) matrix_.at[i][j] += weighted * factors[j];
        }
    }

    /// Asks that one unknown be `value`.
    void add(std::size_t unknown, double value, double weight) {
        moments_[unknown] += weight * value;
        matrix_.at[unknown][unknown] += weight;
    }

    /// Before `solve`: the reciprocal of an unknown's variance, were all the others known.
    double information(std::size_t unknown) const { return matrix_.at[unknown][unknown]; }

    /// Call once, after the last `add`. `ridge` pulls toward zero whatever the data leaves open.
    Unknowns solve(double ridge) {
        for (std::size_t i = 0; i < count_; ++i) {
            matrix_.at[i][i] += ridge;
            for (std::size_t j = 0; j < i; ++j) matrix_.at[i][j] = matrix_.at[j][i];
        }
        matrix_ = inverse_of(matrix_, 0);
        Unknowns solution{};
        for (std::size_t i = 0; i < count_; ++i) {
            for (std::size_t j = 0; j < count_; ++j) solution[i] += matrix_.at[i][j] * moments_[j];
        }
        return solution;
    }

    /// After `solve`: an unknown's variance, where that of the values is 1.
    double variance(std::size_t unknown) const { return matrix_.at[unknown][unknown]; }

    double dot(const Unknowns& a, const Unknowns& b) const {
        double sum = 0;
        for (std::size_t i = 0; i < count_; ++i) sum += a[i] * b[i];
        return sum;
    }

private:
    std::size_t count_;
    Square<max_unknowns> matrix_;
    Unknowns moments_{};
};

}  // namespace COLORMATRIX_DETAIL
