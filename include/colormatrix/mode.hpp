// How the pixel functions read and write an image's values. Modes are types, so only the kernels in use are compiled.
#pragma once

#include "detail/base/linkage.hpp"

namespace colormatrix {

template <unsigned Flags = 0>
struct Mode {
    static constexpr bool reads_premultiplied = (Flags & 1U) != 0;
    static constexpr bool writes_premultiplied = (Flags & 8U) != 0;
    static constexpr bool is_premultiplied = reads_premultiplied && writes_premultiplied;
    static constexpr bool is_linear_light = (Flags & 2U) != 0;
    static constexpr bool is_clamped = (Flags & 4U) != 0;
};

/// The default: straight alpha, and arithmetic on the stored values.
inline constexpr Mode<0> straight{};
/// The source is premultiplied, and the target is straight.
inline constexpr Mode<1> from_premultiplied{};
/// The source is straight, and the target is premultiplied.
inline constexpr Mode<8> to_premultiplied{};
/// Both are premultiplied: divide by alpha, recolour, clamp, and multiply by the new alpha. Alpha 0 reads as (0,0,0,0).
/// A tint or fade just scales the stored values, so a glow, whose colour is above its alpha, stays one.
inline constexpr Mode<9> premultiplied{};
/// Decode sRGB, recolour, and encode. Alpha is linear already.
inline constexpr Mode<2> linear_light{};
/// Clamp float pixels to 0..1, as integer ones always are.
inline constexpr Mode<4> clamp_floats{};

/// Modes combine: `premultiplied | linear_light`.
template <unsigned A, unsigned B>
COLORMATRIX_PURE constexpr Mode<A | B> operator|(Mode<A> /*a*/, Mode<B> /*b*/) {
    return {};
}

/// How `draw_over` combines the premultiplied sprite S with the premultiplied target D.
enum class Blend {
    over,      ///< S + D(1 - Sa): W3C source-over
    multiply,  ///< SD + S(1 - Da) + D(1 - Sa): a shadow, or a layer of light over a scene
    screen,    ///< S + D - SD: lightens, and never clips
    add,       ///< S + D, with alpha at most 1: a glow
    subtract,  ///< max(0, D - S), and the target keeps its alpha
};

}  // namespace colormatrix
