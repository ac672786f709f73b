// Written by scripts/srgb_polynomials.py. Terms start with the constant, and 1 is full.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

// clang-format off
/// Light, from a stored value above the knee.
inline constexpr double decode_terms[] = {
    0.000870108,
    0.034664567,
    0.494241472,
    0.804627323,
    -0.663320751,
    0.544354386,
    -0.277611658,
    0.062176250,
};
constexpr double decode_fit_error = 1.71e-06;

/// A stored value, from the square root of light above the knee.
inline constexpr double encode_terms[] = {
    -0.040112828,
    1.517996710,
    -1.402940544,
    2.031952170,
    -1.623958495,
    0.517385478,
};
constexpr double encode_fit_error = 3.24e-04;
// clang-format on

}  // namespace COLORMATRIX_DETAIL
