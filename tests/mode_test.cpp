#include <colormatrix/apply.hpp>
#include <colormatrix/css.hpp>

#include "support/pixel_trial.hpp"

using support::Random;
using support::Trial;

namespace {

template <class Mode>
cm::Rgba8 applied(const cm::ColorMatrix<float>& matrix, cm::Rgba8 pixel, Mode mode) {
    REQUIRE(cm::apply(matrix, cm::ImageView<cm::Rgba8>(&pixel, 1, 1), mode));
    return pixel;
}

}  // namespace

TEST_CASE("premultiplied pixels are divided by alpha, recoloured and multiplied again") {
    cm::ColorMatrix<float> half_on_all;
    half_on_all.set_row(cm::From::constant, {0.5, 0.5, 0.5, 0.5});
    CHECK(applied(cm::invert(), {64, 0, 0, 128}, cm::premultiplied) == cm::Rgba8{64, 128, 128, 128});
    CHECK(applied(half_on_all, {0, 0, 0, 0}, cm::premultiplied) == cm::Rgba8{64, 64, 64, 128});
    CHECK(applied(half_on_all, {200, 9, 0, 0}, cm::premultiplied) == cm::Rgba8{64, 64, 64, 128});
    CHECK(applied(cm::sepia(), {200, 9, 0, 0}, cm::premultiplied) == cm::Rgba8{0, 0, 0, 0});
}

TEMPLATE_TEST_CASE("premultiplied results are within the promised error", "", cm::Rgba8, cm::Argb8, cm::Rgba16,
                   cm::RgbaF32) {
    Random random(1);
    for (int n = 0; n <= 2 * support::widest; ++n) {
        auto matrix = support::nth_matrix(random, n, std::is_same_v<TestType, cm::RgbaF32> ? 2 : 65536);
        if (n % 8 == 3) matrix.at(cm::From::alpha, cm::To::alpha) = 1, matrix.at(cm::From::constant, cm::To::alpha) = 0;
        INFO(matrix);
        Trial<TestType>{[&](const auto& views) {
                            return cm::apply(matrix, views.source, views.target, cm::premultiplied | cm::clamp_floats);
                        },
                        [&](const auto& in) {
                            return reference::premultiply(
                                reference::transform(support::entries(matrix), reference::unpremultiply(in.source)));
                        },
                        support::promised_tolerance<TestType>(2), true}
            .run(random, n % (support::widest + 1));
    }
}

TEST_CASE("in linear light half of white is 188, and the identity changes nothing") {
    CHECK(applied(cm::multiply({0.5, 0.5, 0.5, 0.4}), {255, 255, 255, 200}, cm::linear_light) ==
          cm::Rgba8{188, 188, 188, 80});
    for (int code = 0; code < 256; ++code) {
        const auto v = static_cast<std::uint8_t>(code);
        REQUIRE(applied(cm::identity(), {v, v, v, v}, cm::linear_light) == cm::Rgba8{v, v, v, v});
    }
}

TEMPLATE_TEST_CASE("linear light is within one code", "", cm::Bgra8, cm::Rgb8, cm::Rgba16) {
    Random random(2);
    for (int width = 0; width <= support::widest; ++width) {
        const auto matrix = support::nth_matrix(random, width, 64);
        INFO(matrix);
        Trial<TestType>{
            [&](const auto& views) { return cm::apply(matrix, views.source, views.target, cm::linear_light); },
            [&](const auto& in) { return reference::in_linear_light(support::entries(matrix), in.source); }, 1}
            .run(random, width);
    }
}

TEST_CASE("linear light combines with premultiplied alpha") {
    Random random(3);
    for (int width = 0; width <= support::widest; ++width) {
        const auto matrix = support::nth_matrix(random, width, 64);
        Trial<cm::Rgba8>{[&](const auto& views) {
                             return cm::apply(matrix, views.source, views.target, cm::linear_light | cm::premultiplied);
                         },
                         [&](const auto& in) {
                             return reference::premultiply(reference::in_linear_light(
                                 support::entries(matrix), reference::unpremultiply(in.source)));
                         },
                         1, true}
            .run(random, width);
    }
}

TEST_CASE("linear light on floats reaches into HDR") {
    for (const float value : {-0.5F, 0.001F, 0.05F, 0.5F, 1.0F, 30.0F, 1000.0F, 65504.0F}) {
        cm::RgbaF32 pixel{value, value, value, 1};
        REQUIRE(cm::apply(cm::brightness(3), cm::ImageView<cm::RgbaF32>(&pixel, 1, 1), cm::linear_light));
        const double wanted = reference::encode(3 * reference::decode(static_cast<double>(value)));
        CHECK(close_to(static_cast<double>(pixel.g) / wanted, 1, 2e-7));
    }
}
