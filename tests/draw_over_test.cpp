#include <climits>
#include <colormatrix/css.hpp>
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
            support::GuardedImage target({3, 5, 4}, sizeof(cm::Rgba8));
            target.put(support::Bytes(15 * sizeof(cm::Rgba8)));
            const auto view = target.view.as<cm::Rgba8>();
            REQUIRE(cm::draw_over(cm::identity(), sprite, view, x, y));
            for (int i = 0; i < 15; ++i) {
                const long long column = i % 3 - static_cast<long long>(x), row = i / 3 - static_cast<long long>(y);
                REQUIRE(view(i % 3, i / 3).r ==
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

TEST_CASE("a mirrored sprite and its mask are clipped from the right side") {
    const cm::Rgba8 sprite[] = {{10, 0, 0, 255}, {20, 0, 0, 255}, {30, 0, 0, 255}, {40, 0, 0, 255}};
    const cm::Grey8 mask[] = {{0}, {255}, {0}, {0}};
    std::vector<cm::Rgba8> screen(2);
    const auto dyes = cm::masked(cm::Color(0.5, 1, 1), cm::ImageView<const cm::Grey8>(mask, 4, 1).mirrored());
    REQUIRE(cm::draw_over(dyes, cm::ImageView<const cm::Rgba8>(sprite, 4, 1).mirrored(),
                          cm::ImageView<cm::Rgba8>(screen.data(), 2, 1), -1, 0));
    CHECK(screen == std::vector<cm::Rgba8>{{30, 0, 0, 255}, {10, 0, 0, 255}});
}

TEMPLATE_TEST_CASE("a glow keeps its colour under a tint, and draws as light", "", cm::Rgba8, cm::Rgba16, cm::RgbaF32) {
    const auto pixel = [](double r, double g, double a) {
        return support::from_real<TestType>({r / 255, g / 255, 0, a / 255});
    };
    const double tolerance = support::top<TestType> / 255 / 2;
    TestType glow = pixel(100, 50, 0), screen = pixel(10, 10, 255);
    const cm::ImageView<TestType> glow_view(&glow, 1, 1), screen_view(&screen, 1, 1);
    REQUIRE(cm::draw_over(cm::opacity(0.5), glow_view, screen_view, 0, 0, cm::premultiplied));
    REQUIRE(cm::draw_over(cm::prepare<TestType>(cm::Chain(cm::opacity(0.2)), cm::premultiplied), glow_view, screen_view,
                          0, 0, cm::Blend::add));
    REQUIRE(cm::apply(cm::opacity(0.5), glow_view, cm::premultiplied));
    CHECK(support::distance(screen, support::to_real(pixel(80, 45, 255))) < tolerance);
    CHECK(support::distance(glow, support::to_real(pixel(50, 25, 0))) < tolerance);
}

TEST_CASE("where a sprite is clear the target keeps its bytes, and elsewhere padding becomes 255") {
    const cm::Rgba8 sprite[] = {{9, 9, 9, 0}, {9, 9, 9, 255}};
    const cm::ImageView<const cm::Rgba8> view(sprite, 2, 1);
    const cm::Chain two_stages = cm::Chain(cm::contrast(2)).then(cm::sepia());
    for (int n = 0; n < 10; ++n) {
        const auto blend = static_cast<cm::Blend>(n % 5);
        const cm::Chain chain = n < 5 ? cm::Chain() : two_stages;
        cm::Bgrx8 padded[] = {{1, 2, 3, 4}, {1, 2, 3, 4}};
        cm::Rgba8 hidden[] = {{1, 2, 3, 0}, {1, 2, 3, 0}};
        REQUIRE(cm::draw_over(chain, view, cm::ImageView<cm::Bgrx8>(padded, 2, 1), 0, 0, blend));
        REQUIRE(cm::draw_over(chain, view, cm::ImageView<cm::Rgba8>(hidden, 2, 1), 0, 0, blend));
        CHECK((padded[0].b == 1 && padded[0].x == 4 && padded[1].x == 255 && hidden[0] == cm::Rgba8{1, 2, 3, 0}));
    }
}

TEST_CASE("alpha is clamped before a blend on floats too, and colour is not") {
    const cm::RgbaF32 sprite[] = {{1, 0, 0, -0.5F}, {4, 0, 0, 3}};
    cm::RgbaF32 screen[] = {{0, 0.5F, 0, 0}, {0, 0.5F, 0, 1}};
    REQUIRE(cm::draw_over(cm::identity(), cm::ImageView<const cm::RgbaF32>(sprite, 2, 1),
                          cm::ImageView<cm::RgbaF32>(screen, 2, 1)));
    CHECK(support::to_real(screen[0]) == reference::Rgba{0, 0.5, 0, 0});
    CHECK(support::to_real(screen[1]) == reference::Rgba{4, 0, 0, 1});
}
