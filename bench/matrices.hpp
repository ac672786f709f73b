#pragma once

#include <colormatrix/matrix.hpp>

namespace bench {

namespace cm = colormatrix;

/// Typed decimals in all 20 places, none beyond the 2 that libyuv can hold.
constexpr cm::ColorMatrix<float> full_matrix(0.413, 0.329, 0.272, 0.02, /**/ 0.769, 0.686, 0.534, 0.03, /**/ -0.189,
                                             0.168, 0.131, -0.05, /**/ 0.01, -0.02, 0.04, 0.9, /**/ 0.02, 0.1, -0.05,
                                             0.01);
/// Its colour part alone, which keeps alpha.
constexpr cm::ColorMatrix<float> color_matrix(0.413, 0.329, 0.272, /**/ 0.769, 0.686, 0.534, /**/ -0.189, 0.168, 0.131);

}  // namespace bench
