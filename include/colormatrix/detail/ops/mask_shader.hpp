// mask.hpp on a GPU, in the dialect of ../shader/language.hpp.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr char weights_snippet[] = R"(// Weights that sum above 1 are scaled to sum to 1.
vec4 @_weights(vec4 marks) {
    return marks / max(marks.r + marks.g + marks.b + marks.a, 1.0);
}
)";

}  // namespace COLORMATRIX_DETAIL
