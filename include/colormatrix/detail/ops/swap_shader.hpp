// swap.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr char swap_snippet[] =
    R"(// One pair of a swap, in codes. The first matches any alpha, and keeps it unless the new colour has none.
vec4 @_swap_color(vec4 c, vec4 codes, vec4 before, vec4 after) {
    if (length(codes.rgb - before.rgb) < 0.5) {
        return vec4(after.rgb, after.a * c.a) / 255.0;
    }
    return c;
}

vec4 @_swap_exactly(vec4 c, vec4 codes, vec4 before, vec4 after) {
    if (length(codes - before) < 0.5) {
        return after / 255.0;
    }
    return c;
}
)";

/// The nudge is `tie_margin`.
inline constexpr char codes_snippet[] =
    R"(// The nearest 8-bit codes. Ties round up, though floats may leave them just short.
vec4 @_codes(vec4 c) {
    return floor(saturate(c) * 255.0 + 0.500244);
}
)";

}  // namespace COLORMATRIX_DETAIL
