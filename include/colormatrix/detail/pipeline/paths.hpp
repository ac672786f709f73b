// The groups of kernels. A call's types tell which it could ever need, and a user's build compiles only those.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

using Paths = unsigned;
constexpr Paths straight_path = 1;        ///< a matrix on 8 bits, from straight to straight
constexpr Paths premultiplying_path = 2;  ///< the same, to premultiplied
constexpr Paths drawing_path = 4;         ///< the same, blended
constexpr Paths dye_path = 8;             ///< colours through a mask, on 8 bits
constexpr Paths general_path = 16;        ///< anything
constexpr Paths triples_path = 32;        ///< matrices again, between three-byte formats
constexpr Paths dyed_drawing_path = 64;   ///< colours through a mask, blended
constexpr Paths applying_paths = straight_path | premultiplying_path;
constexpr Paths blending_paths = premultiplying_path | drawing_path;
constexpr Paths all_paths = 127;

}  // namespace COLORMATRIX_DETAIL
