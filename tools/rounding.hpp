// Numbers for people to read: to the nearest multiple of 1 / steps.
#pragma once

#include <cmath>
#include <colormatrix/print.hpp>

namespace tool {

inline double nearest_step(double value, double steps) { return std::round(value * steps) / steps; }

inline std::string rounded(double value, double steps = 100) {
    return colormatrix::format_number(nearest_step(value, steps));
}

inline colormatrix::ColorMatrix<double> rounded(colormatrix::ColorMatrix<double> matrix, double steps) {
    for (int i = 0; i < 20; ++i) matrix[i] = nearest_step(matrix[i], steps);
    return matrix;
}

}  // namespace tool
