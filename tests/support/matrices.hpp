// Seeded matrices of every kind that the kernels treat differently.
#pragma once

#include "pixels.hpp"

namespace support {

enum class Shape { full, keeps_alpha, colors_only, diagonal };

/// Entries are whole multiples of 1/steps, up to `size`; with `steps` of 0, any value. Large weights come in pairs that
/// nearly cancel, or everything would clip and prove nothing.
inline cm::ColorMatrix<double> random_matrix(Random& random, int steps, int size, Shape shape = Shape::full) {
    const int grain = steps > 0 ? steps : (1 << 30) / 65536;
    int whole[20] = {};
    for (int& value : whole) {
        const int kind = random.between(0, 9);
        const int limit = kind < 5 ? grain : size * grain;
        value = kind == 0 ? 0 : kind == 9 ? (2 * random.between(0, 1) - 1) * limit : random.between(-limit / 2, limit);
    }
    for (int output = 0; output < 4 && size > 2; ++output) {
        if (random.between(0, 2) != 0) {
            whole[4 + output] = -whole[output] + (whole[output] > 0 ? 1 : -1) * random.between(0, grain);
        }
    }
    cm::ColorMatrix<double> matrix;
    for (int i = 0; i < 20; ++i) {
        const bool alpha_column = i % 4 == 3;
        const bool skipped = shape == Shape::keeps_alpha   ? alpha_column
                             : shape == Shape::colors_only ? alpha_column || i / 4 == 3
                                                           : shape == Shape::diagonal && i < 16 && i % 5 != 0;
        if (!skipped) matrix[i] = whole[i] / static_cast<double>(grain);
    }
    return matrix;
}

/// Cycles through the shapes, the denominators and the sizes up to `largest`.
inline cm::ColorMatrix<double> nth_matrix(Random& random, int n, int largest = 65536) {
    constexpr int steps[] = {255, 1000, 0};
    constexpr int sizes[] = {1, 1, 2, 4, 33, 255, 65536};
    return random_matrix(random, steps[n % 3], std::min(sizes[n % 7], largest), static_cast<Shape>(n % 4));
}

}  // namespace support
