// How art looks to colour-blind players, after Vienot, Brettel and Mollon (1999). The matrices are right only in
// linear light, so they come as chains that say so.
#pragma once

#include "chain.hpp"

namespace colormatrix {

/// Without red cones.
COLORMATRIX_PURE constexpr Chain protanopia() {
    return Chain(ColorMatrix<double>(0.11238, 0.11238, 0.00401, /**/ 0.88762, 0.88762, -0.00401, /**/ 0, 0, 1),
                 Light::linear);
}

/// Without green cones.
COLORMATRIX_PURE constexpr Chain deuteranopia() {
    return Chain(ColorMatrix<double>(0.29275, 0.29275, -0.02234, /**/ 0.70725, 0.70725, 0.02234, /**/ 0, 0, 1),
                 Light::linear);
}

}  // namespace colormatrix
