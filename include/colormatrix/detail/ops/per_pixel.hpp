// The two ways to run a stage that is a function of one pixel. Its own file gives the `PixelFunction` for its struct.
#pragma once

#include "memory.hpp"

namespace COLORMATRIX_DETAIL {

/// In place, as an op among others.
template <class Function>
struct OnPlanes {
    Planes planes;
    Function function;
};

/// As a whole program, between straight formats of four bytes. Most of a sprite is one clear pixel, over and over, so
/// it remembers its result for a vector of equal pixels.
template <class Function>
struct OnBytes {
    Function function;
    const Format *source, *target;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/per_pixel.inl"
#include "../simd/each_isa.inl"
