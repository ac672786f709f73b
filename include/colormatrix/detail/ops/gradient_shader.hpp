// gradient.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

/// The nudge is `edge_margin`.
inline constexpr char gradient_snippet[] =
    R"(// Goes on to a gradient's next stop, as far as a luminosity has come. A stop's alpha is its place.
vec4 @_next_stop(vec4 c, float level, vec4 last, vec4 next) {
    float share = step(next.a, level + 0.000002);
    if (next.a > last.a) {
        share = saturate((level - last.a) / (next.a - last.a));
    }
    return vec4(c.rgb + share * (next.rgb - last.rgb), c.a);
}
)";

}  // namespace COLORMATRIX_DETAIL
