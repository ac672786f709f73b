// Recolours a sprite and composites it in one pass: how hair and armour are stacked on a body.
#pragma once

#include "apply.hpp"

namespace colormatrix {

/// Applies the matrix, clamps, and draws the result over `target` (W3C source-over), rounding once. The sprite's top
/// left corner lands on (x, y), and what falls outside the target is left out. Both images have the matrix's mode;
/// `linear_light` covers the matrix, not the compositing.
template <class Pixel, class PixelMode, class Source>
COLORMATRIX_API Result<void> draw_over(const PreparedMatrix<Pixel, PixelMode>& matrix, const ImageView<Source>& sprite,
                                       const ImageView<Pixel>& target, int x = 0, int y = 0) {
    if (!matrix.validity()) return matrix.validity();
    if (!detail::area_of(sprite).valid() || !detail::area_of(target).valid()) return detail::bad_view;
    const ImageView<const Pixel> visible = sprite.crop(0LL - x, 0LL - y, target.width(), target.height());
    const ImageView<Pixel> covered = target.crop(x, y, sprite.width(), sprite.height());
    const Result<void> views = detail::verify_input(detail::area_of(visible), detail::area_of(covered));
    if (!views) return views;
    detail::Rows rows = detail::rows_of(visible, visible, covered);
    rows.streaming = false;  // the target is read, so it is in the cache already
    matrix.plan().draw_over(rows);
    return {};
}

template <class T, class Source, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> draw_over(const ColorMatrix<T>& matrix, const ImageView<Source>& sprite,
                                       const ImageView<Pixel>& target, int x = 0, int y = 0, Mode<Flags> mode = {}) {
    return draw_over(prepare<Pixel>(matrix, mode), sprite, target, x, y);
}

}  // namespace colormatrix
