// srgb.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr char srgb_snippet[] = R"(float @_decode(float v) {
    if (v <= 0.04045) {
        return v / 12.92;
    }
    return pow((v + 0.055) / 1.055, 2.4);
}

float @_encode(float v) {
    if (v <= 0.0031308) {
        return v * 12.92;
    }
    return 1.055 * pow(v, 1.0 / 2.4) - 0.055;
}

vec4 @_to_linear(vec4 c) {
    return vec4(@_decode(c.r), @_decode(c.g), @_decode(c.b), c.a);
}

vec4 @_to_stored(vec4 c) {
    return vec4(@_encode(c.r), @_encode(c.g), @_encode(c.b), c.a);
}
)";

}  // namespace COLORMATRIX_DETAIL
