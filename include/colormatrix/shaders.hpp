// Any recolouring as shader source, which agrees with `apply`. docs/shaders.md is the manual.
#pragma once

#include "detail/pipeline/checks.hpp"
#include "detail/shader/writer.hpp"

namespace COLORMATRIX_DETAIL {

constexpr bool has_matrix_struct(ShaderLanguage language) {
    return language == ShaderLanguage::glsl || language == ShaderLanguage::hlsl;
}
inline constexpr char needs_to_shader[] = "#error this language needs to_shader\n";

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// A function `vec4 cm_recolor(vec4 color)`. It refuses what `apply` would, and a name that is no identifier.
template <class T>
COLORMATRIX_PURE Result<Shader> to_shader(ShaderLanguage language, const ColorMatrix<T>& matrix,
                                          const ShaderOptions& options = {}) {
    if (const Result<void> entries = detail::verify_entries(ColorMatrix<double>(matrix)); !entries)
        return entries.error();
    return detail::ShaderWriter(language, options).write(ColorMatrix<double>(matrix));
}

COLORMATRIX_PURE inline Result<Shader> to_shader(ShaderLanguage language, const Chain& chain,
                                                 const ShaderOptions& options = {}) {
    if (const Result<void> stages = detail::verify_chain(chain); !stages) return stages.error();
    return detail::ShaderWriter(language, options).write(chain);
}

/// A function `vec4 cm_recolor(vec4 color, vec4 mask)`.
COLORMATRIX_PURE inline Result<Shader> to_shader(ShaderLanguage language, const Dyes& dyes,
                                                 const ShaderOptions& options = {}) {
    if (const Result<void> regions = detail::verify_dyes(dyes, pixel_format<Rgba8>); !regions) return regions.error();
    return detail::ShaderWriter(language, options).write(dyes);
}

/// For GLSL and HLSL that brings its own matrices, one for each sprite perhaps: the source of `ColorMatrix`,
/// `cm_apply`, `cm_apply_premultiplied` and `cm_keystone`. The struct is the 80 bytes of a ColorMatrix<float> as they
/// are.
COLORMATRIX_PURE inline std::string shader_functions(ShaderLanguage language) {
    using namespace detail;
    if (!has_matrix_struct(language)) return needs_to_shader;
    const std::string code =
        std::string(matrix_snippet) + '\n' + is_tint_snippet + '\n' + alpha_snippet + '\n' + weights_snippet + R"(
struct ColorMatrix { vec4 red; vec4 green; vec4 blue; vec4 alpha; vec4 offset; };

vec4 cm_apply(ColorMatrix m, vec4 c) {
    return @_matrix(c, m.red, m.green, m.blue, m.alpha, m.offset);
}

vec4 cm_apply_premultiplied(ColorMatrix m, vec4 c) {
    if (@_is_tint(m.red, m.green, m.blue, m.alpha, m.offset)) {
        return c * @_premultiply(cm_apply(m, vec4(1.0, 1.0, 1.0, 1.0)));
    }
    return @_premultiply(saturate(cm_apply(m, @_unpremultiply(c))));
}

// For straight alpha. Red in the mask marks the first region, and green the second.
vec4 cm_keystone(vec4 texel, vec4 mask, vec3 first, vec3 second) {
    vec4 weights = @_weights(vec4(mask.rg, 0.0, 0.0) * mask.a);
    vec3 dyed = saturate(texel.rgb * first) * weights.r + saturate(texel.rgb * second) * weights.g;
    return vec4(texel.rgb * (1.0 - weights.r - weights.g) + dyed, texel.a);
}

vec4 cm_keystone(vec4 texel, vec4 mask, vec3 keystone) {
    return cm_keystone(texel, mask * vec4(1.0, 0.0, 0.0, 1.0), keystone, keystone);
}
)";
    return dialect_of(language).preamble + replaced(Translator(code, dialect_of(language)).translated(), '@', "cm");
}

/// Declares one matrix as the constant `color_matrix`, for those functions. One that `apply` refuses is an `#error`.
template <class T>
COLORMATRIX_PURE std::string shader_constant(ShaderLanguage language, const ColorMatrix<T>& matrix) {
    using namespace detail;
    if (!has_matrix_struct(language)) return needs_to_shader;
    const ColorMatrix<double> entries(matrix);
    if (const Result<void> usable = verify_entries(entries); !usable)
        return std::string("#error ") + usable.error().message + '\n';
    const bool is_hlsl = language == ShaderLanguage::hlsl;
    std::string code =
        is_hlsl ? "static const ColorMatrix color_matrix = {" : "const ColorMatrix color_matrix = ColorMatrix(";
    for (int row = 0; row < 5; ++row) code += (row > 0 ? ",\n    " : "\n    ") + vector_literal(row_of(entries, row));
    return Translator(code + (is_hlsl ? "};\n" : ");\n"), dialect_of(language)).translated();
}

}  // namespace colormatrix
