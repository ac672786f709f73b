// What `to_shader` takes and gives.
#pragma once

#include <string>
#include <vector>

namespace colormatrix {

enum class ShaderLanguage {
    glsl,   ///< 1.40 or ES 3.00, and later
    hlsl,   ///< shader model 4 and later
    wgsl,   ///< WebGPU's
    godot,  ///< versions 3 and 4
};

struct ShaderOptions {
    /// The function's. Its helpers and uniforms start with it, so two recolourings can share a shader.
    std::string name = "cm_recolor";
    /// The colours that go in and come out are premultiplied. A mask never is.
    bool premultiplied = false;
    /// The target holds floats, so premultiplied results are not clamped, as straight ones never need to be.
    bool hdr = false;
    /// The target has 8 bits, and ties must round as they do on the CPU. One matrix on straight alpha then reads its
    /// input as 8-bit codes too, and gives the CPU's bytes wherever those are promised to be exact.
    bool rounds = false;
    /// Matrices, gradient stops and dye colours are uniforms, which can be animated. Swaps stay constant.
    bool uniforms = false;
    /// Where WGSL finds the uniforms.
    unsigned group = 1, binding = 0;
};

struct Shader {
    std::string source;  ///< to put ahead of a shader's own code
    /// With `uniforms`, what to upload to `NAME_values`: four floats for each element.
    std::vector<float> values;
};

}  // namespace colormatrix
