// matrix.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr char matrix_snippet[] = R"(// Each row says what one input becomes.
vec4 @_matrix(vec4 c, vec4 red, vec4 green, vec4 blue, vec4 alpha, vec4 offset) {
    return c.r * red + c.g * green + c.b * blue + c.a * alpha + offset;
}
)";

inline constexpr char is_tint_snippet[] = R"(// Whether a matrix only scales each channel, by a factor within 0..1.
bool @_is_tint(vec4 red, vec4 green, vec4 blue, vec4 alpha, vec4 offset) {
    vec4 tint = vec4(red.r, green.g, blue.b, alpha.a);
    vec3 rest = abs(red.gba) + abs(green.rba) + abs(blue.rga) + abs(alpha.rgb);
    return length(rest) + length(offset) + length(tint - saturate(tint)) == 0.0;
}
)";

/// 51000 is the least multiple of both 255 and 1000, so it makes every entry that is promised exactly a whole number.
inline constexpr char exact_snippet[] = R"(// One row's sum in whole numbers, so that ties round as they do on the CPU.
ivec4 @_whole(int code, vec4 row) {
    return ivec4(floor(row)) * code;
}

ivec4 @_parts(int code, vec4 row) {
    return ivec4((row - floor(row)) * 51000.0 + 0.5) * code;
}
)";

}  // namespace COLORMATRIX_DETAIL
