// tone.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr char shaded_snippet[] = R"(// Black and white stay, and mid-grey becomes the dye.
vec4 @_shaded(vec4 c, vec4 dye) {
    float level = saturate((c.r + c.g + c.b) / 3.0);
    return vec4(level + (dye.rgb - 0.5) * 2.0 * min(level, 1.0 - level), c.a);
}
)";

inline constexpr char color_snippet[] = R"(// The dye's hue and saturation at the texel's luminosity.
vec4 @_color(vec4 c, vec4 dye) {
    float level = saturate(dot(c.rgb, vec3(0.3, 0.59, 0.11)));
    vec3 tone = dye.rgb - dot(dye.rgb, vec3(0.3, 0.59, 0.11));
    float below = max(-min(tone.r, min(tone.g, tone.b)), 0.000001);
    float above = max(max(tone.r, max(tone.g, tone.b)), 0.000001);
    return vec4(level + tone * min(1.0, min(level / below, (1.0 - level) / above)), c.a);
}
)";

}  // namespace COLORMATRIX_DETAIL
