// alpha.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr char alpha_snippet[] = R"(vec4 @_unpremultiply(vec4 c) {
    if (c.a <= 0.0) {
        return vec4(0.0, 0.0, 0.0, c.a);
    }
    return vec4(c.rgb / c.a, c.a);
}

vec4 @_premultiply(vec4 c) {
    return vec4(c.rgb * c.a, c.a);
}
)";

}  // namespace COLORMATRIX_DETAIL
