// Copies 8-bit pixels to four bytes each, perhaps mirrored, and back to three. So no other kernel has to know of
// either.
#pragma once

#include "../base/math.hpp"
#include "sweep.hpp"

namespace COLORMATRIX_DETAIL {

/// A pixel's bytes keep their order. What follows them in a wider pixel is undefined.
struct Repacking {
    const Byte* from;
    Byte* to;
    std::ptrdiff_t from_stride, to_stride;
    unsigned from_size, to_size;  ///< one of them is 4
    std::size_t width;
    int height;
    bool mirrors;  ///< only to four bytes
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/repack.inl"
#include "../simd/each_isa.inl"
