// Every op in every language, against the CPU, which the other tests hold to the reference.
#include <colormatrix/apply.hpp>
#include <colormatrix/parse.hpp>
#include <fstream>

#include "runners.hpp"
#include "support/catch.hpp"
#include "support/matrices.hpp"
#include "support/printing.hpp"

namespace {

using cm::ShaderLanguage;
using runners::Colors;

constexpr int count = 1024;

struct Trial {
    runners::Run run;
    Colors wanted;
    double tolerance;  ///< in codes
    bool is_hdr;
};

template <class Pixel>
Colors colors_of(const std::vector<Pixel>& pixels) {
    Colors colors;
    for (const Pixel& p : pixels) colors.push_back(support::from_real<cm::RgbaF32>(support::to_real(p)));
    return colors;
}

class Trials {
public:
    explicit Trials(ShaderLanguage language) : language_(language) {}

    template <class Pixel = cm::Rgba8, class Recoloring>
    void add(const Recoloring& recoloring, const cm::ShaderOptions& options, double tolerance = 1.001) {
        // Colours above their alpha are promised only under a tint, and where a mask is empty.
        std::vector<Pixel> texels = random_.pixels<Pixel>(count, options.premultiplied && !is_glow(recoloring)),
                           wanted = texels;
        const std::vector<cm::Rgba8> masks = random_.pixels<cm::Rgba8>(count);
        if constexpr (std::is_same_v<Pixel, cm::RgbaF32>) {
            for (Pixel& p : texels) p = {3 * p.r, 2 * p.g, p.b, p.a};
        }
        const cm::ImageView<Pixel> from(texels.data(), count, 1), to(wanted.data(), count, 1);
        const auto on_cpu = [&](const auto& what) {
            REQUIRE((options.premultiplied ? cm::apply(what, from, to, cm::premultiplied) : cm::apply(what, from, to)));
        };
        constexpr bool is_masked = std::is_same_v<Recoloring, cm::Dyes>;
        if constexpr (is_masked) {
            on_cpu(cm::masked(recoloring, cm::ImageView<const cm::Rgba8>(masks.data(), count, 1)));
        } else {
            on_cpu(recoloring);
        }
        list.push_back({{*cm::to_shader(language_, recoloring, options),
                         options.name + (is_masked ? "(texel, mask)" : "(texel)"), colors_of(texels), colors_of(masks)},
                        colors_of(wanted),
                        tolerance,
                        std::is_same_v<Pixel, cm::RgbaF32>});
    }

    std::vector<Trial> list;

private:
    static bool is_glow(const cm::ColorMatrix<double>& matrix) { return cm::is_tint(matrix); }
    static bool is_glow(const cm::Chain& chain) { return chain.is_one_matrix() && is_glow(chain[0].matrix); }
    static bool is_glow(const cm::Dyes& /*dyes*/) { return false; }

    ShaderLanguage language_;
    support::Random random_{1};
};

cm::ShaderOptions with(bool premultiplied, bool uniforms, bool rounds = false, bool hdr = false) {
    return {"cm_recolor", premultiplied, hdr, rounds, uniforms};
}

void add_chains(Trials& trials) {
    int n = 0;
    for (const char* text :
         {"sepia(0.8) brightness(1.6) contrast(0.7)", "protanopia() invert(0.2) deuteranopia()", "shift_hue(100deg)",
          "in_hsl(list(1,0,0,0, 0,1.5,0,0, 0,0,0.8,0, 0,0,0,0.5, -0.3,0,0.1,0))",
          "grayscale() in_hsv(list(1,0,0,0, 0,1,0,0, 0,0,1.2,0, 0,0,0,1, 0.6,0.5,0,0))",
          "in_hsv(list(0.5,0,0,0, 0,0.7,0,0, 0,0,1.2,0, 0,0,0,1, 0.6,0,0,0))",
          "gradient_map(#100030 10%, #c20 30%, #0f0 30%, #ffa) fill(#fff, 0.3)", "multiply(#80c0ff) opacity(0.5)",
          "brightness(2)",
          "swap(#f00 #00f, #00f #f00, #fff #0000, #ff0000ff #12345678, #00000000 #0f0) invert() swap(#f0f #123)"}) {
        trials.add(*cm::parse(text), with(false, n % 2 == 0));
        trials.add(*cm::parse(text), with(true, n++ % 2 == 1, true));
    }
    trials.add<cm::RgbaF32>(*cm::parse("brightness(0.7) protanopia()"), with(false, false, false, true), 0.05);
}

void add_dyes(Trials& trials) {
    const cm::Chain turned = cm::shift_hue(60);
    const cm::Dye keystone(cm::Color(0.5, 1.7, 0.2)), shaded(cm::rgb(220, 20, 60), cm::DyeModel::shaded),
        color(cm::rgb(0, 40, 255), cm::DyeModel::color), grey(cm::rgb(90, 90, 90), cm::DyeModel::color);
    for (const cm::Dyes& dyes :
         {cm::Dyes(keystone), cm::Dyes(shaded, color), cm::Dyes(grey, turned, cm::white_matrix(cm::rgb(0, 0, 128))),
          cm::Dyes(color, cm::Color(1, 1, 0.5, 0.5), keystone, shaded)}) {
        trials.add(dyes, with(false, dyes.size() % 2 == 0));
        trials.add(dyes, with(true, dyes.size() % 2 == 1));
    }
    trials.add<cm::RgbaF32>(cm::Dyes(keystone, shaded), with(false, false, false, true), 0.05);
}

void add_matrices(Trials& trials) {
    const cm::ColorMatrix<double> glow = cm::multiply<double>({1, 0.5, 0.25, 0.5}),
                                  bright = cm::sepia<double>().then(cm::brightness<double>(2));
    for (const bool uniforms : {false, true}) {
        for (const auto& matrix : {glow, bright}) trials.add(matrix, with(true, uniforms));
        trials.add<cm::RgbaF32>(bright, with(uniforms, uniforms, false, uniforms), 0.05);

        support::Random random(2);
        trials.add(cm::brightness<double>(0.5), with(false, uniforms, true), 0.001);
        for (int n = 0; n < 12; ++n) {
            trials.add(support::nth_matrix(random, n, uniforms ? 255 : 65536), with(false, uniforms, true),
                       n % 3 == 2 ? 1.001 : 0.001);
        }
    }
    // Large entries that all but cancel.
    trials.add((*cm::parse("list(60000.001,0,0, -60000.002,1,0, 0.5,0,1, 0.3,0,0)"))[0].matrix,
               with(false, false, true), 0.001);
}

std::vector<Trial> all_trials(ShaderLanguage language) {
    Trials trials(language);
    for (const auto add : {add_chains, add_dyes, add_matrices}) add(trials);
    // Two recolourings share a shader.
    trials.add(cm::shift_hue(40), {"first"});
    trials.list.back().run.shader.source += cm::to_shader(language, cm::shift_hue(80), {"second"})->source;
    return trials.list;
}

void compare(const Trial& trial, const Colors& got) {
    INFO(trial.run.shader.source);
    REQUIRE(got.size() == trial.wanted.size());
    for (std::size_t i = 0; i < got.size(); ++i) {
        // An 8-bit target clamps and rounds.
        const reference::Rgba real = support::to_real(got[i]);
        const reference::Rgba stored =
            trial.is_hdr ? real : support::to_real(support::from_real<cm::Rgba8>(reference::clamped(real)));
        if (255 * support::distance(trial.wanted[i], stored) <= trial.tolerance) continue;
        const auto bytes = [](const cm::RgbaF32& p) {
            return support::from_real<cm::Rgba8>(reference::clamped(support::to_real(p)));
        };
        FAIL(bytes(trial.run.texels[i]) << " gives " << bytes(got[i]) << ", not " << bytes(trial.wanted[i]));
    }
}

}  // namespace

TEST_CASE("the GLSL agrees with the CPU") {
    for (const Trial& trial : all_trials(ShaderLanguage::glsl)) compare(trial, runners::run_glsl(trial.run));
}

TEST_CASE("the HLSL agrees with the CPU") {
    for (const Trial& trial : all_trials(ShaderLanguage::hlsl)) compare(trial, runners::run_hlsl(trial.run));
}

TEST_CASE("the WGSL agrees with the CPU") {
    for (const Trial& trial : all_trials(ShaderLanguage::wgsl)) compare(trial, runners::run_wgsl(trial.run));
}

TEST_CASE("Godot agrees with the CPU") {
    std::vector<Trial> trials = all_trials(ShaderLanguage::godot);
    trials.erase(std::remove_if(trials.begin(), trials.end(), [](const Trial& trial) { return trial.is_hdr; }),
                 trials.end());
    std::vector<runners::Run> runs(trials.size());
    std::transform(trials.begin(), trials.end(), runs.begin(), [](const Trial& trial) { return trial.run; });
    const std::vector<Colors> results = runners::run_godot(runs);
    for (std::size_t i = 0; i < trials.size(); ++i) compare(trials[i], results[i]);
}

TEST_CASE("the GLSL needs nothing before it, in a fragment shader of any version") {
    std::string files;
    int n = 0;
    for (const Trial& trial : all_trials(ShaderLanguage::glsl)) {
        for (const char* version : {"140", "300 es", "450"}) {
            const std::string file = "version" + std::to_string(n++) + ".frag";
            std::ofstream(file) << "#version " << version << '\n'
                                << trial.run.shader.source
                                << "in vec4 texel, mask; out vec4 color; void main() { color = " << trial.run.call
                                << "; }";
            files += ' ' + file;
        }
    }
    runners::shell("glslangValidator --quiet" + files + " >glslang.log && rm" + files);
}

TEST_CASE("the functions that take a ColorMatrix agree with the CPU") {
    for (const ShaderLanguage language : {ShaderLanguage::glsl, ShaderLanguage::hlsl}) {
        const bool is_glsl = language == ShaderLanguage::glsl;
        Trials trials(language);
        const auto check = [&](const cm::ColorMatrix<double>& matrix, const std::string& call) {
            const cm::ColorMatrix<float> bytes(matrix);
            runners::Run& run = trials.list.back().run;
            run.shader = {cm::shader_functions(language) + cm::shader_constant(language, matrix) +
                              (is_glsl ? "layout(std140) uniform" : "cbuffer") + " Block { ColorMatrix given; };",
                          {bytes.data(), bytes.data() + 20}};
            run.call = call;
            compare(trials.list.back(), is_glsl ? runners::run_glsl(run) : runners::run_hlsl(run));
        };
        support::Random random(1);
        for (int n = 0; n < 5; ++n) {
            const cm::ColorMatrix<double> matrix =
                n == 0 ? cm::opacity<double>(0.5) : support::nth_matrix(random, n, 255);
            trials.add(matrix, {});
            check(matrix, "cm_apply(given, texel)");
            check(matrix, "cm_apply(color_matrix, texel)");
            trials.add(matrix, with(true, false));
            check(matrix, "cm_apply_premultiplied(given, texel)");
        }
        trials.add<cm::RgbaF32>(cm::sepia<double>(), {}, 0.05);
        check(cm::sepia<double>(), "cm_apply(given, texel)");
        const std::string first = is_glsl ? "vec3(0.5, 1.7, 0.2)" : "float3(0.5, 1.7, 0.2)";
        trials.add(cm::Dyes(cm::Color(0.5, 1.7, 0.2)), {});
        check({}, "cm_keystone(texel, mask, " + first + ")");
        trials.add(cm::Dyes(cm::Color(0.5, 1.7, 0.2), cm::Color(0.2, 1.7, 0.5)), {});
        check({}, ("cm_keystone(texel, mask, " + first).append(", " + first + ".bgr)"));
    }
}
