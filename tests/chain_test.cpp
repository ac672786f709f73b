#include <colormatrix/apply.hpp>
#include <colormatrix/css.hpp>
#include <colormatrix/vision.hpp>

#include "support/pixel_trial.hpp"

namespace {

cm::Rgba8 applied(const cm::Chain& chain, cm::Rgba8 pixel) {
    REQUIRE(cm::apply(chain, cm::ImageView<cm::Rgba8>(&pixel, 1, 1)));
    return pixel;
}

}  // namespace

static_assert(cm::Chain(cm::grayscale()).then(cm::invert()).then(cm::brightness(3)).size() == 1);
static_assert(cm::Chain(cm::brightness(2)).then(cm::brightness(0.4)).size() == 2);
static_assert(cm::Chain(cm::invert()).then(cm::protanopia()).size() == 2);
static_assert(cm::Chain(cm::invert()).then(cm::protanopia()).in_linear_light().size() == 1);

TEST_CASE("a chain clamps between its stages, but does not round") {
    CHECK(applied(cm::Chain(cm::brightness(2)).then(cm::brightness(0.4)), {200, 100, 0, 9}) ==
          cm::Rgba8{102, 80, 0, 9});
    CHECK(applied(cm::Chain(cm::brightness(1.01)).then(cm::brightness(0.01)).then(cm::brightness(50)), {100, 40, 0, 9})
              .g == 20);
}

TEST_CASE("protanopia turns red into a dark yellow") {
    CHECK(support::distance(applied(cm::protanopia(), {255, 0, 0, 255}),
                            support::to_real(cm::Rgba8{94, 94, 13, 255})) <= 1.001);
    CHECK(support::distance(applied(cm::deuteranopia(), {255, 0, 0, 255}),
                            reference::encode({0.29275, 0.29275, 0, 1})) <= 1);
}

TEMPLATE_TEST_CASE("chains are within one code, fused or not", "", cm::Rgba8, cm::Bgr8, cm::Rgba16, cm::RgbaF32) {
    support::Random random(1);
    for (int width = 0; width <= support::widest; ++width) {
        std::vector<cm::Stage> stages;
        cm::Chain chain;
        for (int i = random.between(1, 5); i > 0; --i) {
            const auto matrix = random.between(0, 2) == 0
                                    ? cm::grayscale<double>(random.between(0, 9) / 9.0)
                                    : cm::lerp(cm::identity<double>(), support::nth_matrix(random, width + i, 2), 0.5);
            stages.push_back({matrix, random.between(0, 3) == 0 ? cm::Light::linear : cm::Light::stored});
            chain = chain.then(matrix, stages.back().light);
        }
        support::Trial<TestType>{[&](const auto& views) { return cm::apply(chain, views.source, views.target); },
                                 [&](const auto& in) {
                                     reference::Rgba p = in.source;
                                     for (const cm::Stage& stage : stages) {
                                         p = (stage.light == cm::Light::linear
                                                  ? reference::in_linear_light
                                                  : reference::transform)(support::entries(stage.matrix), p);
                                     }
                                     return p;
                                 },
                                 std::is_same_v<TestType, cm::RgbaF32> ? 1e-5 : 1}
            .run(random, width);
    }
}

TEST_CASE("a chain takes the premultiplied and linear modes") {
    cm::Rgba8 pixel{100, 20, 0, 128};
    const cm::Chain chain = cm::Chain(cm::brightness(2)).then(cm::brightness(0.5));
    REQUIRE(cm::apply(chain, cm::ImageView<cm::Rgba8>(&pixel, 1, 1), cm::premultiplied | cm::linear_light));
    CHECK(pixel == cm::Rgba8{94, 20, 0, 128});
}

TEST_CASE("a chain that is too long or not finite is refused") {
    cm::Chain chain;
    for (int i = 0; i < 17; ++i) chain = chain.then(cm::contrast(1.1));
    cm::Rgba8 pixel{};
    const cm::ImageView<cm::Rgba8> view(&pixel, 1, 1);
    CHECK(cm::apply(cm::Chain().then(chain), view).error().code == cm::ErrorCode::too_many_stages);
    CHECK_FALSE(cm::apply(cm::Chain(cm::sepia()).then(cm::brightness(std::nan(""))).then(cm::brightness(0)), view));
}

TEST_CASE("a dim last stage does not hide a linear one from 16-bit pixels") {
    cm::Rgba16 pixel{65535, 65535, 65535, 65535};
    const cm::Chain chain = cm::Chain(cm::brightness(0.5), cm::Light::linear).then(cm::brightness<double>(0.01));
    REQUIRE(cm::apply(chain, cm::ImageView<cm::Rgba16>(&pixel, 1, 1)));
    const double wanted = 0.01 * reference::encode(0.5);
    CHECK(support::distance(pixel, {wanted, wanted, wanted, 1}) <= 1);
}
