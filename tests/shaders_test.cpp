// Runs the GLSL through EGL with no window, which Mesa's software renderer can do anywhere, and compiles the HLSL.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <colormatrix/apply.hpp>
#include <colormatrix/mask.hpp>
#include <colormatrix/shaders.hpp>
#include <fstream>

#include "support/catch.hpp"
#include "support/matrices.hpp"
#include "support/printing.hpp"

namespace {

constexpr int side = 32;
using Pixels = std::vector<cm::Rgba8>;

cm::ImageView<cm::Rgba8> view(Pixels& pixels) { return {pixels.data(), side, side}; }

void start_gl() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    REQUIRE(eglInitialize(display, nullptr, nullptr) == EGL_TRUE);
    REQUIRE(eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, version)) ==
            EGL_TRUE);
}

void attach(GLuint program, GLenum kind, const std::string& body) {
    const GLuint shader = glCreateShader(kind);
    const char* const parts[] = {"#version 300 es\nprecision highp float;\n", body.c_str()};
    glShaderSource(shader, 2, parts, nullptr);
    glCompileShader(shader);
    char log[2000] = {};
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    REQUIRE(std::string(log).empty());
    glAttachShader(program, shader);
}

GLuint upload(GLenum unit, const Pixels& pixels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return texture;
}

/// Evaluates `expression` at every pixel. It may use `texel`, `mask`, the uniform `matrix` and the constant
/// `color_matrix`.
Pixels render(const std::string& expression, const cm::ColorMatrix<float>& matrix, const Pixels& texels,
              const Pixels& mask) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER,
           "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }");
    attach(program, GL_FRAGMENT_SHADER,
           cm::shader_functions(cm::ShaderLanguage::glsl) + cm::shader_constant(cm::ShaderLanguage::glsl, matrix) + R"(
        layout(std140) uniform Block { ColorMatrix matrix; };
        uniform highp sampler2D texels, masks;
        out vec4 color;
        void main() {
            vec4 texel = texelFetch(texels, ivec2(gl_FragCoord), 0), mask = texelFetch(masks, ivec2(gl_FragCoord), 0);
            color = )" +
               expression + "; }");
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "masks"), 1);
    upload(GL_TEXTURE0, texels);
    upload(GL_TEXTURE1, mask);

    GLuint buffer = 0, framebuffer = 0;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof matrix, &matrix, GL_STATIC_DRAW);
    Pixels result(texels.size());
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, upload(GL_TEXTURE2, result), 0);
    glViewport(0, 0, side, side);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, result.data());
    REQUIRE(glGetError() == GL_NO_ERROR);
    return result;
}

}  // namespace

TEST_CASE("the GLSL is within one code of the CPU") {
    start_gl();
    support::Random random(1);
    for (int n = 0; n < 12; ++n) {
        const cm::ColorMatrix<float> matrix(support::nth_matrix(random, n, 255));
        Pixels texels = random.pixels<cm::Rgba8>(side * side, true), mask = random.pixels<cm::Rgba8>(side * side),
               cpu = texels;
        const auto matches = [&](const std::string& expression, const cm::Result<void>& on_cpu) {
            INFO(expression << " with " << matrix);
            REQUIRE(on_cpu);
            const Pixels gpu = render(expression, matrix, texels, mask);
            for (std::size_t i = 0; i < gpu.size(); ++i) {
                REQUIRE(support::distance(gpu[i], support::to_real(cpu[i])) < 1.001);
            }
        };
        constexpr cm::Color first(0.5, 1.7, 0.2), second(0.9, 0.1, 0.6);
        matches("cm_apply(matrix, texel)", cm::apply(matrix, view(texels), view(cpu)));
        matches("cm_apply(color_matrix, texel)", cm::apply(matrix, view(texels), view(cpu)));
        matches("cm_apply_premultiplied(matrix, texel)", cm::apply(matrix, view(texels), view(cpu), cm::premultiplied));
        matches("cm_keystone(texel, mask, vec3(0.5, 1.7, 0.2))",
                cm::keystone_blend(first, view(texels), view(mask), view(cpu)));
        matches("cm_keystone(texel, mask, vec3(0.5, 1.7, 0.2), vec3(0.9, 0.1, 0.6))",
                cm::keystone_blend(first, second, view(texels), view(mask), view(cpu)));
    }
}

TEST_CASE("the HLSL compiles") {
    std::ofstream("shader.hlsl") << cm::shader_functions(cm::ShaderLanguage::hlsl)
                                 << cm::shader_constant(cm::ShaderLanguage::hlsl, cm::invert()) << R"(
        cbuffer Block { ColorMatrix given; };
        float4 main(float4 texel : COLOR0, float4 mask : COLOR1) : SV_Target {
            return cm_apply(color_matrix, texel) + cm_apply_premultiplied(given, texel) +
                   cm_keystone(texel, mask, texel.rgb) + cm_keystone(texel, mask, texel.rgb, mask.rgb);
        })";
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
    CHECK(std::system("glslangValidator -D -V -S frag -e main shader.hlsl -o shader.spv") == 0);
}
