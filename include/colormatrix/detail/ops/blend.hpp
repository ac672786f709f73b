// Blends a premultiplied sprite S onto the target's stored pixels D. Every blend is this formula, with its own numbers:
//
//     colour = S * (sprite + sprite_by_target_alpha * Da)
//            + D * (1 + target_by_sprite_alpha * Sa + target_by_sprite * S)
//     alpha  = Sa * sprite_alpha + Da * (1 + target_alpha_by_sprite_alpha * Sa)
#pragma once

#include <cfloat>

#include "../../mode.hpp"
#include "alpha.hpp"

namespace COLORMATRIX_DETAIL {

struct BlendFormula {
    Number sprite, sprite_by_target_alpha, target_by_sprite_alpha, target_by_sprite;
    Number sprite_alpha, target_alpha_by_sprite_alpha;
};

/// `unit` takes the program's values to 0..1.
inline BlendFormula formula_of(Blend blend, double unit) {
    switch (blend) {
    case Blend::multiply: return {1, -unit, -unit, unit, /**/ 1, -unit};
    case Blend::screen: return {1, 0, 0, -unit, /**/ 1, -unit};
    case Blend::add: return {1, 0, 0, 0, /**/ 1, 0};
    case Blend::subtract: return {-1, 0, 0, 0, /**/ 0, 0};
    case Blend::over: break;
    }
    return {1, 0, -unit, 0, /**/ 1, -unit};
}

/// How the target's alpha is stored.
enum class TargetAlpha { premultiplied, straight, none };

/// The result replaces the target's planes. They stay as they are where S is all zero.
struct BlendOnto {
    Planes sprite, target;
    BlendFormula formula;
    Number top, unit;
    Number lowest, highest;  ///< of a colour
    TargetAlpha target_alpha;
    bool spares_opaque;  ///< whether opaque pixels stay too, since the fast path has drawn on those
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/blend.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline void add_blend(Program& program, Pixels& target, const Pixels& sprite, Blend blend, TargetAlpha target_alpha,
                      bool clamps, bool spares_opaque) {
    const double top = program.top, unlimited = static_cast<double>(FLT_MAX);
    const double lowest = clamps || blend == Blend::subtract ? 0 : -unlimited;
    program.add(BlendOnto{sprite.planes, target.planes, formula_of(blend, 1 / top), top, 1 / top, lowest,
                          clamps ? top : unlimited, target_alpha, spares_opaque});
    // A straight result is divided by its alpha, which may be as little as one code. That magnifies an error unless it
    // is in proportion to that alpha.
    const bool in_proportion = sprite.alpha_is_scaled && blend != Blend::subtract;
    const double leverage = target_alpha == TargetAlpha::straight && !in_proportion ? top : 1;
    const double error = leverage * (sprite.color_error() + sprite.errors[3]) + 12 * float_rounding;
    for (double& channel_error : target.errors) channel_error = error;
}

}  // namespace COLORMATRIX_DETAIL
