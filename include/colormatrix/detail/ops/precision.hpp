// Turns planes of floats into doubles in place, and back. Pixels enter and leave as floats, which hold any format's.
#pragma once

#include "program.hpp"

namespace COLORMATRIX_DETAIL {

struct Widen {
    Planes planes;
};

struct Narrow {
    Planes planes;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/precision.inl"
#include "../simd/each_isa.inl"
