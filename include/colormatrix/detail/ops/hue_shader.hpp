// hue.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

/// A chroma below 0.000002 is what the rounding of floats leaves of a grey.
inline constexpr char hue_snippet[] = R"(// Hue, chroma, the highest channel and alpha. Grey has hue 0.
vec4 @_to_hue(vec4 c) {
    float high = max(c.r, max(c.g, c.b));
    float chroma = high - min(c.r, min(c.g, c.b));
    if (chroma < 0.000002) {
        return vec4(0.0, 0.0, high, c.a);
    }
    float sixths = (c.r - c.g) / chroma + 4.0;
    if (c.r == high) {
        sixths = (c.g - c.b) / chroma + 6.0 * step(c.g + 0.000002, c.b);
    } else if (c.g == high) {
        sixths = (c.b - c.r) / chroma + 2.0;
    }
    return vec4(sixths / 6.0, chroma, high, c.a);
}

vec4 @_from_hue(float hue, float chroma, float high, float alpha) {
    vec3 sixths = abs(fract(hue - vec3(0.0, 1.0, 2.0) / 3.0 + 0.5) - 0.5) * 6.0;
    return vec4(high - chroma * saturate(sixths - 1.0), saturate(alpha));
}
)";

inline constexpr char hsl_snippet[] = R"(vec4 @_to_hsl(vec4 c) {
    vec4 h = @_to_hue(c);
    float level = h.z - h.y / 2.0;
    return vec4(h.x, h.y / max(2.0 * min(level, 1.0 - level), 0.000002), level, h.a);
}

vec4 @_from_hsl(vec4 h) {
    float level = saturate(h.z);
    float spread = saturate(h.y) * min(level, 1.0 - level);
    return @_from_hue(h.x, 2.0 * spread, level + spread, h.a);
}
)";

inline constexpr char hsv_snippet[] = R"(vec4 @_to_hsv(vec4 c) {
    vec4 h = @_to_hue(c);
    return vec4(h.x, h.y / max(h.z, 0.000002), h.z, h.a);
}

vec4 @_from_hsv(vec4 h) {
    return @_from_hue(h.x, saturate(h.y) * saturate(h.z), saturate(h.z), h.a);
}
)";

}  // namespace COLORMATRIX_DETAIL
