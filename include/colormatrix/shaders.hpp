// Shader functions for the matrix and the keystone mask. Their `ColorMatrix` is five four-float rows, which is the 80
// bytes of a ColorMatrix<float> as they are, in a GLSL std140 block or an HLSL constant buffer.
#pragma once

#include "print.hpp"

namespace colormatrix {

enum class ShaderLanguage {
    glsl,  ///< 1.40 or ES 3.00, and later
    hlsl,  ///< shader model 4 and later
};

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

/// Written once, in what the two languages have in common. '@' stands for "vec" or "float".
inline constexpr char shader_source[] = R"(// Each row says what one input becomes.
struct ColorMatrix { @4 red; @4 green; @4 blue; @4 alpha; @4 offset; };

// For straight alpha.
@4 cm_apply(ColorMatrix m, @4 c) {
    return clamp(c.r * m.red + c.g * m.green + c.b * m.blue + c.a * m.alpha + m.offset, 0.0, 1.0);
}

@4 cm_apply_premultiplied(ColorMatrix m, @4 c) {
    @4 result = cm_apply(m, @4(c.rgb * (c.a > 0.0 ? 1.0 / c.a : 0.0), c.a));
    return @4(result.rgb * result.a, result.a);
}

// One region, marked by red in the mask.
@4 cm_keystone(@4 texel, @4 mask, @3 keystone) {
    return @4(texel.rgb + (clamp(texel.rgb * keystone, 0.0, 1.0) - texel.rgb) * (mask.r * mask.a), texel.a);
}

// Two regions, marked by red and green.
@4 cm_keystone(@4 texel, @4 mask, @3 first, @3 second) {
    @2 weights = mask.rg * mask.a;
    weights /= max(weights.x + weights.y, 1.0);
    @3 dyed = clamp(texel.rgb * first, 0.0, 1.0) * weights.x + clamp(texel.rgb * second, 0.0, 1.0) * weights.y;
    return @4(texel.rgb * (1.0 - weights.x - weights.y) + dyed, texel.a);
}
)";

constexpr const char* vector_prefix(ShaderLanguage language) {
    return language == ShaderLanguage::glsl ? "vec" : "float";
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// The source of `ColorMatrix`, `cm_apply`, `cm_apply_premultiplied` and `cm_keystone`, to put ahead of a shader's own.
COLORMATRIX_PURE inline std::string shader_functions(ShaderLanguage language) {
    std::string source = detail::shader_source;
    for (auto at = source.find('@'); at != std::string::npos; at = source.find('@', at)) {
        source.replace(at, 1, detail::vector_prefix(language));
    }
    return source;
}

/// Declares one matrix as the shader constant `color_matrix`.
template <class T>
COLORMATRIX_PURE std::string shader_constant(ShaderLanguage language, const ColorMatrix<T>& matrix) {
    const bool glsl = language == ShaderLanguage::glsl;
    const std::string row = std::string("\n    ") + detail::vector_prefix(language) + "4(";
    return (glsl ? "const ColorMatrix color_matrix = ColorMatrix(" : "static const ColorMatrix color_matrix = {") +
           row + format_numbers(Layout::byond, matrix, ", ", (")," + row).c_str()) + (glsl ? "));\n" : ")};\n");
}

}  // namespace colormatrix
