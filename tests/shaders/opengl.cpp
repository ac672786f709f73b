#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl31.h>

#include <cstring>
#include <fstream>
#include <sstream>

#include "runners.hpp"
#include "support/catch.hpp"

namespace runners {
namespace {

void start_gl() {
    if (eglGetCurrentContext() != nullptr) return;
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    REQUIRE(eglInitialize(display, nullptr, nullptr) == EGL_TRUE);
    REQUIRE(eglMakeCurrent(display, nullptr, nullptr, eglCreateContext(display, nullptr, nullptr, version)) ==
            EGL_TRUE);
}

template <class T>
void bind(GLenum kind, const std::vector<T>& items) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBufferBase(kind, 0, buffer);
    glBufferData(kind, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(), GL_STATIC_DRAW);
}

Colors compute(const std::string& source, const Run& run) {
    start_gl();
    const char* const text = source.c_str();
    const GLuint program = glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &text);
    char log[2000] = {};
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    INFO(source);
    REQUIRE(std::string(log).empty());
    glUseProgram(program);
    glUniform4fv(glGetUniformLocation(program, "cm_recolor_values"), static_cast<GLsizei>(run.shader.values.size() / 4),
                 run.shader.values.data());
    bind(GL_UNIFORM_BUFFER, run.shader.values);
    bind(GL_SHADER_STORAGE_BUFFER, run.buffer());
    glDispatchCompute(static_cast<GLuint>(run.texels.size()), 1, 1);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);

    Colors results(run.texels.size());
    const std::size_t size = results.size() * sizeof results[0];
    std::memcpy(results.data(),
                glMapBufferRange(GL_SHADER_STORAGE_BUFFER, 0, static_cast<GLsizeiptr>(size), GL_MAP_READ_BIT), size);
    glUnmapBuffer(GL_SHADER_STORAGE_BUFFER);
    REQUIRE(glGetError() == GL_NO_ERROR);
    return results;
}

std::string body(const Run& run, const std::string& type) {
    return type + " texel = colors[id.x], mask = colors[id.x + " + std::to_string(run.texels.size()) +
           "u]; colors[id.x] = " + run.call + "; }";
}

}  // namespace

void shell(const std::string& command) {
    INFO(command);
    REQUIRE(std::system(command.c_str()) == 0);  // NOLINT(concurrency-mt-unsafe): no other thread minds
}

Colors run_glsl(const Run& run) {
    return compute("#version 310 es\n" + run.shader.source + R"(
        layout(local_size_x = 1) in;
        layout(std430, binding = 0) buffer Colors { vec4 colors[]; };
        void main() { uvec3 id = gl_GlobalInvocationID; )" +
                       body(run, "vec4"),
                   run);
}

Colors run_hlsl(const Run& run) {
    std::ofstream("shader.hlsl") << run.shader.source << R"(
        RWStructuredBuffer<float4> colors;
        [numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID) { )"
                                 << body(run, "float4");
    shell(
        "glslangValidator --quiet -D -V -S comp -e main shader.hlsl -o shader.spv && "
        "spirv-cross --es --version 310 shader.spv --output from_hlsl.glsl");
    std::ostringstream translated;
    translated << std::ifstream("from_hlsl.glsl").rdbuf();
    return compute(translated.str(), run);
}

}  // namespace runners
