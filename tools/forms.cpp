#include "forms.hpp"

#include <colormatrix/css_text.hpp>
#include <colormatrix/shaders.hpp>
#include <map>

#include "failure.hpp"
#include "rounding.hpp"

namespace tool {
namespace {

const std::map<std::string, cm::ShaderLanguage> languages{{"glsl", cm::ShaderLanguage::glsl},
                                                          {"hlsl", cm::ShaderLanguage::hlsl},
                                                          {"wgsl", cm::ShaderLanguage::wgsl},
                                                          {"godot", cm::ShaderLanguage::godot}};

template <class Recoloring>
std::string shader(const std::string& form, const Recoloring& recoloring, const cm::ShaderOptions& options) {
    const auto result = cm::to_shader(languages.at(form), recoloring, options);
    if (!result) throw UsageError(result.error().message);
    return result->source;
}

std::string matrix_form(const std::string& form, const cm::Chain& chain) {
    if (chain.size() > 1) {
        throw Failure("this chain is not one matrix: it clamps between " + std::to_string(chain.size()) +
                      " stages. A shader can state it, and without --as, show prints each stage");
    }
    if (!chain.is_one_matrix()) throw Failure("this is not one matrix, and no matrix can do it. A shader can");
    const cm::ColorMatrix<double> matrix = rounded(chain[0].matrix, 1e13);  // drops the dust that products leave
    if (form == "svg") return cm::to_svg(matrix, chain[0].light);
    if (chain[0].light == cm::Light::linear) {
        throw Failure(
            "this matrix acts in linear light, which only svg, css and shaders can state. For the numbers alone, "
            R"(write svg(...), or give the element color-interpolation-filters="sRGB")");
    }
    if (form == "byond") return cm::to_byond(matrix);
    if (form == "skia") return cm::to_skia(matrix);
    if (form == "android") return cm::to_android(matrix);
    return "colormatrix::ColorMatrix<float>(\n    " + cm::format_numbers(cm::Layout::byond, matrix, ", ", ",\n    ") +
           ')';
}

}  // namespace

bool is_shader_form(const std::string& form) { return languages.count(form) != 0; }

std::string in_form(const std::string& form, const cm::Chain& chain, const std::string& text,
                    const cm::ShaderOptions& options) {
    if (is_shader_form(form)) {
        // As a matrix, it keeps HDR values, which a chain clamps.
        const bool is_plain = chain.is_one_matrix() && chain[0].light == cm::Light::stored;
        return is_plain ? shader(form, chain[0].matrix, options) : shader(form, chain, options);
    }
    if (form == "css-mask") {
        const auto color = cm::parse_color(text);
        if (!color || color->a < 1) throw UsageError("css-mask takes one opaque colour, not a matrix or an alpha");
        return cm::to_css_mask(*color) + '\n';
    }
    if (form != "css") return matrix_form(form, chain) + '\n';
    const auto declaration = text.empty() ? cm::to_css(chain) : cm::to_css(text);
    require(declaration);
    return *declaration + '\n';
}

std::string in_form(const std::string& form, const cm::Dyes& dyes, const cm::ShaderOptions& options) {
    if (is_shader_form(form)) return shader(form, dyes, options);
    std::string lines;
    for (int i = 0; i < dyes.size(); ++i) {
        if (form != "css-mask" || dyes[i].model() != cm::DyeModel::color) {
            throw UsageError(
                "a mask's dyes can be shown as glsl, hlsl, wgsl or godot. For css-mask, their model must be color");
        }
        lines += cm::to_css_mask(dyes[i].color()) + '\n';
    }
    return lines;
}

}  // namespace tool
