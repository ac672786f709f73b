#include <algorithm>
#include <cmath>
#include <colormatrix/print.hpp>
#include <iomanip>
#include <iostream>

#include "commands.hpp"
#include "forms.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"
#include "rounding.hpp"
#include "system/system.hpp"

namespace tool {
namespace {

void print_matrix(const cm::ColorMatrix<double>& exact, const std::array<const char*, 5>& names) {
    const cm::ColorMatrix<double> matrix = rounded(exact, 1e5);
    std::cout << std::left << std::setw(10) << "from \\ to" << std::right;
    for (std::size_t output = 0; output < 4; ++output) std::cout << std::setw(11) << names[output];
    for (int i = 0; i < 20; ++i) {
        if (i % 4 == 0)
            std::cout << '\n' << std::left << std::setw(10) << names[static_cast<std::size_t>(i / 4)] << std::right;
        std::cout << ' ' << std::setw(10) << cm::format_number(matrix[i]);
    }
    std::cout << "\n\n";
}

std::string color_text(cm::Rgba8 p) {
    const char* const no_color = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): there is one thread
    std::string hex = cm::to_hex(p.a == 255 ? cm::rgb(p.r, p.g, p.b) : cm::rgb(p.r, p.g, p.b, p.a));
    if (!system::is_terminal(stdout) || (no_color != nullptr && *no_color != '\0')) return hex;
    return "\033[48;2;" + std::to_string(p.r) + ';' + std::to_string(p.g) + ';' + std::to_string(p.b) +
           "m    \033[0m " + hex;
}

void print_stage(const cm::Chain& chain, const cm::Stage& stage) {
    if (stage.light == cm::Light::linear) std::cout << "In linear light\n";
    switch (stage.kind) {
    case cm::StageKind::matrix: return print_matrix(stage.matrix, {"red", "green", "blue", "alpha", "constant"});
    case cm::StageKind::hsl: return print_matrix(stage.matrix, {"hue", "saturation", "lightness", "alpha", "constant"});
    case cm::StageKind::hsv: return print_matrix(stage.matrix, {"hue", "saturation", "value", "alpha", "constant"});
    case cm::StageKind::swap:
        std::cout << "A swap of " << stage.count << (stage.count == 1 ? " colour\n" : " colours\n");
        break;
    case cm::StageKind::gradient:
        std::cout << "A gradient map\n";
        std::for_each_n(chain.stops() + stage.first, stage.count, [](const cm::GradientStop& stop) {
            std::cout << cm::to_hex({stop.r, stop.g, stop.b}) << " at " << rounded(100 * stop.position) << "%\n";
        });
    }
    std::cout << '\n';
}

void print_samples(const cm::Chain& chain) {
    constexpr std::pair<const char*, cm::Rgba8> samples[] = {{"black", {0, 0, 0, 255}},
                                                             {"white", {255, 255, 255, 255}},
                                                             {"red", {255, 0, 0, 255}},
                                                             {"green", {0, 255, 0, 255}},
                                                             {"blue", {0, 0, 255, 255}}};
    Image pixel = codecs::blank_image({1, 1});
    for (const auto& [name, color] : samples) {
        pixel.view<cm::Rgba8>()(0, 0) = color;
        apply_chain(chain, pixel, pixel);
        std::cout << std::left << std::setw(6) << name << color_text(color) << " -> "
                  << color_text(pixel.view<cm::Rgba8>()(0, 0)) << '\n';
    }
}

void print_properties(const cm::Chain& chain) {
    const bool clips = std::any_of(chain.begin(), chain.end(), [](cm::Stage stage) {
        if (stage.kind != cm::StageKind::matrix) {
            for (int hue = 0; hue < 20; hue += 4) stage.matrix[hue] = 0;  // which wraps
        }
        return cm::can_clip(stage.matrix);
    });
    std::cout << "can clip: " << (clips ? "yes" : "no")
              << "\nchanges alpha: " << (cm::changes_alpha(chain) ? "yes" : "no") << '\n';

    // A later stage may undo what an earlier one reveals, so try the transparent corners of the colour cube.
    Image corners = codecs::blank_image({8, 1});
    const auto view = corners.view<cm::Rgba8>();
    const auto bit = [](int corner, int n) { return static_cast<std::uint8_t>((corner >> n & 1) * 255); };
    for (int i = 0; i < 8; ++i) view(i, 0) = {bit(i, 0), bit(i, 1), bit(i, 2), 0};
    apply_chain(chain, corners, corners);
    const bool only_matrices = std::all_of(chain.begin(), chain.end(),
                                           [](const cm::Stage& stage) { return stage.kind == cm::StageKind::matrix; });
    const bool reveals = !only_matrices
                             ? cm::reveals_transparent(chain)
                             : std::any_of(&view(0, 0), &view(0, 0) + 8, [](cm::Rgba8 p) { return p.a > 0; });
    std::cout << "makes transparent pixels visible: " << (reveals ? "yes" : "no") << '\n';
}

}  // namespace

void ShowCommand::run() const {
    MatrixReader reader;
    if (has_shader_options && !is_shader_form(form))
        throw UsageError("that option needs --as glsl, hlsl, wgsl or godot");
    const bool is_dyes = model || texts.size() > 1;
    if (linear && (is_dyes || form == "css-mask"))
        throw UsageError("a mask's dyes act on stored values, so they cannot take --linear");
    if (is_dyes) {
        std::cout << in_form(form, reader.dyes(texts, model.value_or(cm::DyeModel::keystone)), shader);
        return;
    }
    const cm::Chain chain = reader.chain(texts[0], linear);
    if (!form.empty()) {
        // The text alone does not say --linear.
        std::cout << in_form(form, chain, linear ? "" : reader.text_of(texts[0]), shader);
        return;
    }
    if (chain.size() > 1) {
        std::cout << "This chain is not one matrix: it has " << chain.size() << " stages, with a clamp after each.\n\n";
    }
    for (int i = 0; i < chain.size(); ++i) {
        if (chain.size() > 1) std::cout << "Stage " << i + 1 << '\n';
        print_stage(chain, chain[i]);
    }
    print_samples(chain);
    std::cout << '\n';
    print_properties(chain);
}

}  // namespace tool
