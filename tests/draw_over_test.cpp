#include <climits>
#include <colormatrix/builders.hpp>
#include <colormatrix/draw_over.hpp>

#include "support/pixel_trial.hpp"

using support::Trial;

TEST_CASE("half-transparent yellow over white") {
    const cm::Rgba8 yellow{255, 255, 0, 128};
    cm::Rgba8 target{255, 255, 255, 255};
    REQUIRE(cm::draw_over(cm::identity(), cm::ImageView<const cm::Rgba8>(&yellow, 1, 1),
                          cm::ImageView<cm::Rgba8>(&target, 1, 1)));
    CHECK(target == cm::Rgba8{255, 255, 127, 255});
}

TEMPLATE_TEST_CASE("premultiplied draw-over is rounded once", "", cm::Rgba8, cm::Abgr8, cm::Rgba16) {
    support::Random random(1);
    for (int n = 0; n <= 2 * support::widest; ++n) {
        const auto matrix = support::nth_matrix(random, n) * (n % 4 == 0 ? 0.9991 : 1);
        INFO(matrix);
        Trial<TestType>{[&](const auto& views) {
                            return cm::draw_over(matrix, views.source, views.target, 0, 0, cm::premultiplied);
                        },
                        [&](const auto& in) {
                            return reference::over(reference::premultiply(reference::transform(
                                                       support::entries(matrix), reference::unpremultiply(in.source))),
                                                   in.target);
                        },
                        support::promised_tolerance<TestType>(), true}
            .run(random, n % (support::widest + 1));
    }
}

TEMPLATE_TEST_CASE("straight draw-over is rounded once", "", cm::Bgra8, cm::Rgb8, cm::Rgba16) {
    support::Random random(2);
    for (int width = 0; width <= support::widest; ++width) {
        // Binary fractions, so that an alpha of exactly nothing is not a matter of rounding.
        const auto matrix =
            support::random_matrix(random, 0, width % 5 == 0 ? 255 : 1, static_cast<support::Shape>(width % 4));
        INFO(matrix);
        Trial<TestType>{
            [&](const auto& views) { return cm::draw_over(matrix, views.source, views.target); },
            [&](const auto& in) {
                const auto top = reference::premultiply(reference::transform(support::entries(matrix), in.source));
                return top[3] < 1e-12
                           ? in.target
                           : reference::unpremultiply(reference::over(top, reference::premultiply(in.target)));
            },
            support::promised_tolerance<TestType>()}
            .run(random, width);
    }
}

TEST_CASE("a sprite is clipped to the target at any offset") {
    std::vector<cm::Rgba8> sprite_pixels;
    for (std::uint8_t i = 1; i <= 12; ++i) sprite_pixels.push_back({i, 0, 0, 255});
    const cm::ImageView<const cm::Rgba8> sprite(sprite_pixels.data(), 4, 3);
    for (const int x : {INT_MIN, -4, -2, 0, 1, 3, INT_MAX}) {
        for (const int y : {INT_MIN, -3, -1, 0, 4, 5, INT_MAX}) {
            support::GuardedImage<cm::Rgba8> target({3, 5, 4}, std::vector<cm::Rgba8>(15));
            REQUIRE(cm::draw_over(cm::identity(), sprite, target.view, x, y));
            for (int i = 0; i < 15; ++i) {
                const long long column = i % 3 - static_cast<long long>(x), row = i / 3 - static_cast<long long>(y);
                REQUIRE(target.view(i % 3, i / 3).r ==
                        (column >= 0 && column < 4 && row >= 0 && row < 3 ? 1 + 4 * row + column : 0));
            }
            target.take();
            REQUIRE(target.guards_intact());
        }
    }
}

TEST_CASE("drawing an image onto a shifted part of itself is refused") {
    cm::Rgba8 pixels[4]{};
    const cm::ImageView<cm::Rgba8> view(pixels, 4, 1);
    CHECK(cm::draw_over(cm::invert(), view, view, 1, 0).error().code == cm::ErrorCode::partial_overlap);
    CHECK(cm::draw_over(cm::invert(), view, view, 2, 0));
}
