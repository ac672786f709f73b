#include <colormatrix/builders.hpp>
#include <colormatrix/css.hpp>
#include <colormatrix/draw_over.hpp>
#include <colormatrix/stages.hpp>

#include "support/pixel_trial.hpp"

using reference::Rgba;
using support::Random;
using support::Trial;

namespace {

struct Sample {
    cm::Chain chain;
    std::function<Rgba(const Rgba&)> truth;
};

Sample random_gradient(Random& random) {
    cm::Chain chain;
    std::vector<Rgba> stops;
    int place = random.between(0, 20);
    for (int count = random.between(2, 16); count > 0;
         --count, place = std::min(place + random.between(0, 3) * 8, 100)) {
        const Rgba color = support::to_real(random.pixel<cm::Rgba8>());
        stops.push_back({color[0], color[1], color[2], place / 100.0});
        chain.push_back(cm::GradientStop({color[0], color[1], color[2]}, place / 100.0));
    }
    return {chain, [stops](const Rgba& p) { return reference::gradient_map(stops, p); }};
}

/// After a threshold, so that most pixels have one of the colours.
Sample random_swap(Random& random) {
    constexpr reference::Matrix threshold{999, 0, 0, 0, 0, 999, 0, 0, 0, 0, 999, 0, 0, 0, 0, 1, -499, -499, -499, 0};
    cm::Chain chain(*cm::ColorMatrix<double>::from_numbers(threshold.data(), 20));
    std::vector<reference::SwapPair> pairs;
    for (int count = random.between(0, 1) == 0 ? 5 : 256; count > 0; --count) {
        const auto bit = [&] { return static_cast<double>(random.between(0, 1)); };
        const Rgba from{bit(), bit(), bit(), random.between(0, 255) / 255.0},
            to = support::to_real(random.pixel<cm::Rgba8>());
        const bool exact = random.between(0, 1) == 0;
        pairs.push_back({from, to, exact});
        chain.push_back(
            cm::ColorSwap{exact ? cm::Color(from[0], from[1], from[2], from[3]) : cm::Color(from[0], from[1], from[2]),
                          {to[0], to[1], to[2], to[3]}});
    }
    return {chain, [=](const Rgba& p) { return reference::swapped(pairs, reference::transform(threshold, p)); }};
}

Sample nth_sample(Random& random, int n) {
    if (n % 5 == 3) return random_gradient(random);
    if (n % 5 == 4) return random_swap(random);
    cm::ColorMatrix<double> matrix =
        n % 5 == 0 ? cm::identity<double>() : support::random_matrix(random, 0, 2, support::Shape::full);
    matrix[16] = n / 17.0;
    return {n % 5 == 0   ? cm::shift_hue(360 * matrix[16])
            : n % 5 == 1 ? cm::in_hsl(matrix)
                         : cm::in_hsv(matrix),
            [m = support::entries(matrix), n](const Rgba& p) { return reference::in_hue_space(m, n % 5 == 2, p); }};
}

cm::Rgba8 applied(const cm::Chain& chain, cm::Rgba8 pixel) {
    REQUIRE(cm::apply(chain, cm::ImageView<cm::Rgba8>(&pixel, 1, 1)));
    return pixel;
}

constexpr cm::Color red{1, 0, 0}, blue{0, 0, 1}, black{0, 0, 0}, white{1, 1, 1};

}  // namespace

TEMPLATE_TEST_CASE("every stage is within a code: alone, through a mask, and drawn", "", cm::Bgra8, cm::Rgba16,
                   cm::RgbaF32) {
    Random random(1);
    constexpr double tolerance = std::is_same_v<TestType, cm::RgbaF32> ? 1e-4 : 1;
    for (int n = 0; n < 60; ++n) {
        INFO("sample " << n);
        const Sample sample = nth_sample(random, n);
        const auto truth = [&](const Rgba& p) { return sample.truth(reference::clamped(p)); };
        Trial<TestType>{[&](const auto& views) { return cm::apply(sample.chain, views.source, views.target); },
                        [&](const auto& in) { return truth(in.source); }, tolerance}
            .run(random, 9 * n);
        if constexpr (!std::is_same_v<TestType, cm::RgbaF32>) {
            Trial<TestType>{
                [&](const auto& views) {
                    return cm::apply(cm::masked({red, sample.chain}, views.mask), views.source, views.target);
                },
                [&](const auto& in) {
                    return reference::masked(in.source, in.mask,
                                             {reference::keystone({1, 0, 0, 1}, in.source), truth(in.source)});
                },
                tolerance}
                .run(random, n);
            Trial<TestType>{[&](const auto& views) {
                                return cm::draw_over(sample.chain, views.source, views.target, 0, 0, cm::premultiplied);
                            },
                            [&](const auto& in) {
                                return reference::over(
                                    reference::premultiply(truth(reference::unpremultiply(in.source))), in.target);
                            },
                            tolerance, true}
                .run(random, n);
        }
    }
}

TEST_CASE("a hue shift is a paint program's") {
    constexpr cm::Chain half_turn = cm::shift_hue(180);
    CHECK(applied(half_turn, {255, 0, 0, 9}) == cm::Rgba8{0, 255, 255, 9});
    CHECK(applied(half_turn, {77, 77, 77, 255}) == cm::Rgba8{77, 77, 77, 255});
    CHECK(applied(cm::in_hsv(cm::add({0, 1, 0})), {77, 77, 77, 255}) == cm::Rgba8{77, 0, 0, 255});  // grey has hue 0
}

TEST_CASE("a swap is exact, and all at once") {
    constexpr cm::Chain chain =
        cm::swap({{red, blue}, {blue, red}, {cm::rgb(255, 0, 0, 4), white}, {white, {0, 0, 0, 0}}});
    CHECK(applied(chain, {255, 0, 0, 9}) == cm::Rgba8{0, 0, 255, 9});
    CHECK(applied(chain, {0, 0, 255, 255}) == cm::Rgba8{255, 0, 0, 255});
    CHECK(applied(chain, {254, 0, 0, 255}) == cm::Rgba8{254, 0, 0, 255});
    CHECK(applied(chain, {255, 0, 0, 4}) == cm::Rgba8{255, 255, 255, 255});
    CHECK(applied(chain, {255, 255, 255, 99}) == cm::Rgba8{0, 0, 0, 0});
    CHECK(applied(chain.then(chain).in_linear_light(), {255, 0, 0, 9}) == cm::Rgba8{255, 0, 0, 9});
    CHECK(applied(cm::Chain(cm::brightness(0.5)).then(cm::swap({{cm::rgb(128, 0, 0), blue}})), {255, 0, 0, 9}) ==
          cm::Rgba8{0, 0, 255, 9});
}

TEST_CASE("a swap of 256 colours finds each, among runs of one pixel") {
    cm::Chain chain;
    std::vector<cm::Rgba8> pixels, wanted;
    for (int i = 0; i < 256; ++i) {
        const auto code = static_cast<std::uint8_t>(i);
        chain.push_back(cm::ColorSwap{cm::rgb(i, 7, i), cm::rgb(9, i, 0)});
        pixels.insert(pixels.end(), code % 40U, {code, 7, code, code}),
            wanted.insert(wanted.end(), code % 40U, {9, code, 0, code});
        pixels.push_back({code, 8, code, 1}), wanted.push_back(pixels.back());
    }
    REQUIRE(cm::apply(chain, cm::ImageView<cm::Rgba8>(pixels.data(), static_cast<int>(pixels.size()), 1)));
    CHECK(pixels == wanted);
}

TEST_CASE("stops are spaced as in CSS") {
    constexpr cm::Chain chain = cm::gradient_map({black, red, {blue, 0.5}, {white, 0.2}, red, black});
    constexpr double places[] = {0, 0.25, 0.5, 0.5, 0.75, 1};
    for (int i = 0; i < 6; ++i) CHECK(chain.stops()[i].position == places[i]);
}

TEST_CASE("a bad table is refused") {
    const auto error_of = [](const cm::Chain& chain) {
        const cm::Result<void> result = cm::apply(chain, cm::ImageView<cm::Rgba8>());
        REQUIRE(!result);
        return result.error().code;
    };
    cm::Chain many_swaps, many_stops;
    for (int i = 0; i < 257; ++i) many_swaps.push_back(cm::ColorSwap{cm::rgb(static_cast<unsigned long>(i)), red});
    for (int i = 0; i < 17; ++i) many_stops.push_back(cm::GradientStop(red));
    CHECK(error_of(many_swaps) == cm::ErrorCode::too_many_stages);
    CHECK(error_of(many_stops) == cm::ErrorCode::too_many_stages);
    CHECK(error_of(cm::gradient_map({red})) == cm::ErrorCode::out_of_range);
    CHECK(error_of(cm::swap({{red, cm::rgb(0x11223344)}})) == cm::ErrorCode::not_finite);
    CHECK(
        contains(cm::map_colors({red, {0.5, 0, 0}, {0.2, 0, 0}}, {blue, white, red}).error().message, "gradient_map"));
    static_assert(!std::is_constructible_v<cm::Dyes, cm::Chain>, "a dye would outlive a temporary");
}
