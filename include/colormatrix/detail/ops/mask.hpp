// What a mask does: out = texel + sum(weight * (dyed - texel)).
#pragma once

#include "program.hpp"

namespace COLORMATRIX_DETAIL {

/// Turns a mask's first `count` planes into weights. They may be any planes but `scale`, and stay as they are: a weight
/// is a plane times `scale`.
struct Weigh {
    Planes mask;
    Plane scale;
    Plane share;  ///< gets a value that is zero exactly where every weight is
    Number reciprocal_of_top, coverage_unit;
    int count;
    bool has_coverage;  ///< whether the mask's alpha scales its other channels
};

/// Adds one region's change to the sum so far.
struct Mix {
    Planes texel, dyed, sum, out;
    Plane mask, scale;
    bool mixes_alpha;
};

/// Where `condition` is zero, puts `original` back.
struct Restore {
    Planes original, out;
    Plane condition;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/mask.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// The weights sum to at most 1, so the sum is as good as the worst of its parts, but for the rounding of its steps.
inline void add_mix(Program& program, Pixels& sum, const Planes& out, const Pixels& texel, const Pixels& dyed,
                    Plane mask, Plane scale) {
    const bool mixes_alpha = dyed.planes.a != texel.planes.a;
    program.add(Mix{texel.planes, dyed.planes, sum.planes, out, mask, scale, mixes_alpha});
    sum.planes = {out.r, out.g, out.b, mixes_alpha ? out.a : sum.planes.a};
    for (int channel = 0; channel < (mixes_alpha ? 4 : 3); ++channel) {
        sum.errors[channel] = larger(sum.errors[channel], dyed.errors[channel]) + 8 * float_rounding;
    }
    sum.alpha_is_scaled = sum.alpha_is_scaled && !mixes_alpha;
}

}  // namespace COLORMATRIX_DETAIL
