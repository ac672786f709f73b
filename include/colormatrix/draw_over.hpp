// Recolours a sprite and composites it in one pass: how hair and armour are stacked on a body.
#pragma once

#include "apply.hpp"

namespace colormatrix {

/// Recolours the sprite as `apply` would, blends it onto `target`, and rounds once. Its top left corner lands on (x,
/// y), and what falls outside the target is left out. A target with no alpha counts as opaque. Where the recoloured
/// sprite is clear, the target keeps its bytes. `linear_light` covers the recolouring, not the blend.
template <class Recoloring, class Source, class Target, unsigned Flags = 0>
COLORMATRIX_API Result<void> draw_over(const Recoloring& recoloring, const ImageView<Source>& sprite,
                                       const ImageView<Target>& target, int x = 0, int y = 0, Blend blend = Blend::over,
                                       Mode<Flags> mode = {}) {
    return detail::run_typed<true>(recoloring, sprite, target, mode, {x, y, blend});
}

template <class Recoloring, class Source, class Target, unsigned Flags>
COLORMATRIX_API Result<void> draw_over(const Recoloring& recoloring, const ImageView<Source>& sprite,
                                       const ImageView<Target>& target, int x, int y, Mode<Flags> mode) {
    return draw_over(recoloring, sprite, target, x, y, Blend::over, mode);
}

template <class Target, class PixelMode, class Recoloring, class Source>
COLORMATRIX_API Result<void> draw_over(const Prepared<Target, PixelMode, Recoloring>& prepared,
                                       const ImageView<Source>& sprite, const ImageView<Target>& target, int x = 0,
                                       int y = 0, Blend blend = Blend::over) {
    return shared::PreparedAccess::run<true>(prepared, sprite, target, {x, y, blend});
}

}  // namespace colormatrix
