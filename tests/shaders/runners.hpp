// Runs a shader function on a list of colours, in each language. None needs a window or a GPU.
#pragma once

#include <colormatrix/shaders.hpp>

namespace runners {

namespace cm = colormatrix;
using Colors = std::vector<cm::RgbaF32>;

struct Run {
    cm::Shader shader;
    std::string call;  ///< an expression of `texel` and `mask`
    Colors texels, masks;

    /// The texels, and then the masks. Each result takes its texel's place.
    Colors buffer() const {
        Colors both = texels;
        both.insert(both.end(), masks.begin(), masks.end());
        return both;
    }
};

/// As GLSL ES, on Mesa. The values go to `cm_recolor_values`, or else to the first uniform block.
Colors run_glsl(const Run& run);
/// Through glslang and SPIRV-Cross, and then the same.
Colors run_hlsl(const Run& run);
/// On wgpu, with Mesa's Vulkan.
Colors run_wgsl(const Run& run);
/// In Godot 3, all at once, on 8-bit textures.
std::vector<Colors> run_godot(const std::vector<Run>& runs);

/// The command must succeed. It runs in the shell.
void shell(const std::string& command);

}  // namespace runners
