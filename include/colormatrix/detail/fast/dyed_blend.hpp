// Draws a sprite under keystones that keep alpha. The mask gives each pixel a tint of its own, and the rest is a blend.
//
// A share is off by up to 4 / 32768, which is 0.03 of a code, beside the blend's 0.055.
#pragma once

#include "blend.hpp"
#include "keystone.hpp"

namespace COLORMATRIX_DETAIL {

struct DyedBlendJob {
    const KeystonePlan& keystones;
    BlendJob<true> blend;  ///< with the plan of a white tint
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/dyed_blend.inl"
#include "../simd/each_isa.inl"
