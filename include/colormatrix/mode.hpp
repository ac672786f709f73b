// How the pixel functions read an image's values. Modes are types, so only those in use are compiled.
#pragma once

#include "detail/linkage.hpp"

namespace colormatrix {

template <unsigned Flags = 0>
struct Mode {
    static constexpr bool is_premultiplied = (Flags & 1U) != 0;
    static constexpr bool is_linear_light = (Flags & 2U) != 0;
    static constexpr bool is_clamped = (Flags & 4U) != 0;
};

/// The default: straight alpha, and arithmetic on the stored values.
inline constexpr Mode<0> straight{};
/// Divide by alpha, recolour, clamp, and multiply by the new alpha. Alpha 0 reads as (0,0,0,0).
inline constexpr Mode<1> premultiplied{};
/// Decode sRGB, recolour, and encode. Alpha is linear already.
inline constexpr Mode<2> linear_light{};
/// Clamp float pixels to 0..1, as integer ones always are.
inline constexpr Mode<4> clamp_floats{};

/// Modes combine: `premultiplied | linear_light`.
template <unsigned A, unsigned B>
COLORMATRIX_API constexpr Mode<A | B> operator|(Mode<A> /*a*/, Mode<B> /*b*/) {
    return {};
}

}  // namespace colormatrix
