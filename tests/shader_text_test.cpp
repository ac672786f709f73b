// What needs no GPU. shaders/ runs the text.
#include <colormatrix/css.hpp>
#include <colormatrix/shaders.hpp>

#include "support/catch.hpp"
#include "support/printing.hpp"

TEST_CASE("a name that is no identifier, or is taken, is refused") {
    for (const char* name : {"", "2d", "a b", "f(){}//", "a@b", "a$", "caf\xc3\xa9", "a__b", "_a", "a_", "gl", "gl_x",
                             "main", "vec4", "fn", "dot", "flat", "c", "color"}) {
        INFO(name);
        CHECK_FALSE(cm::to_shader(cm::ShaderLanguage::glsl, cm::invert(), {name}));
    }
    const std::string source = cm::to_shader(cm::ShaderLanguage::wgsl, cm::invert(), {"Night_2"})->source;
    CHECK((contains(source, "fn Night_2(color: vec4<f32>) -> vec4<f32> {") && !contains(source, "cm_")));
}

TEST_CASE("what apply refuses never becomes a shader") {
    cm::ColorMatrix<float> broken;
    broken[3] = std::numeric_limits<float>::quiet_NaN();
    CHECK(cm::to_shader(cm::ShaderLanguage::hlsl, broken).error().code == cm::ErrorCode::not_finite);
    CHECK_FALSE(cm::to_shader(cm::ShaderLanguage::hlsl, cm::Chain(broken)));
    CHECK_FALSE(cm::to_shader(cm::ShaderLanguage::hlsl, cm::Dyes(broken)));
    CHECK_FALSE(cm::to_shader(cm::ShaderLanguage::hlsl, cm::Dyes()));
    CHECK(cm::shader_constant(cm::ShaderLanguage::glsl, broken).substr(0, 7) == "#error ");
}

TEST_CASE("uniforms hold the values, so the code does not change with them") {
    cm::ShaderOptions options;
    options.uniforms = true;
    const auto shader = [&](const auto& recoloring) {
        return *cm::to_shader(cm::ShaderLanguage::glsl, recoloring, options);
    };
    const auto code = [](const cm::Shader& s) { return s.source.substr(s.source.find("uniform vec4")); };
    const cm::ColorMatrix<float> sepia = cm::sepia();
    CHECK(shader(sepia).values == std::vector<float>(sepia.data(), sepia.data() + 20));
    CHECK(code(shader(sepia)) == code(shader(cm::identity())));
    CHECK(shader(cm::Dyes(cm::Color(0.5, 2, 0), cm::Dye({1, 0.25, 0}, cm::DyeModel::shaded))).values ==
          std::vector<float>{0.5F, 2, 0, 1, 1, 0.25F, 0, 1});
}
