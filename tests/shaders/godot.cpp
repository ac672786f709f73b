#include <filesystem>
#include <fstream>

#include "picture.hpp"
#include "runners.hpp"
#include "support/pixels.hpp"

namespace runners {

std::vector<Colors> run_godot(const std::vector<Run>& runs) {
    std::filesystem::remove_all("godot");
    std::filesystem::create_directory("godot");
    std::ofstream("godot/project.godot") << "config_version=4\n";
    const auto file = [](std::size_t index, const char* ending) { return "godot/" + std::to_string(index) + ending; };
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::ofstream(file(i, ".shader")) << "shader_type canvas_item;\nrender_mode blend_disabled;\n"
                                          << runs[i].shader.source << R"(
            void fragment() {
                vec4 texel = texture(TEXTURE, vec2(UV.x, 0.25));
                vec4 mask = texture(TEXTURE, vec2(UV.x, 0.75));
                vec4 result = )" << runs[i].call
                                          << "; COLOR = vec4(UV.y < 0.5 ? result.rgb : result.aaa, 1.0); }";
        Picture input(static_cast<int>(runs[i].texels.size()), 2);
        const Colors colors = runs[i].buffer();
        for (std::size_t k = 0; k < colors.size(); ++k)
            input.pixels[k] = support::from_real<cm::Rgba8>(support::to_real(colors[k]));
        input.save(file(i, ".png"));
    }
    shell("HOME=$PWD/godot timeout 200 xvfb-run -n 200 -a godot3 --audio-driver Dummy --path godot -s '" GODOT_SCRIPT
          "' >godot.log 2>&1 && ! grep -A 3 'SHADER ERROR' godot.log");

    std::vector<Colors> results(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        // The first row has the colours, and the second their alpha, which a viewport does not keep.
        const Picture output(file(i, ".out.png"));
        for (int x = 0; x < output.width; ++x) {
            cm::Rgba8 p = output.view()(x, 0);
            p.a = output.view()(x, 1).r;
            results[i].push_back(support::from_real<cm::RgbaF32>(support::to_real(p)));
        }
    }
    return results;
}

}  // namespace runners
