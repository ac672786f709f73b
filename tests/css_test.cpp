#include <array>
#include <colormatrix/css.hpp>

#include "support/catch.hpp"
#include "support/printing.hpp"

namespace {

/// From W3C Filter Effects' formulas, whose rows are outputs.
bool is(const cm::ColorMatrix<double>& matrix, const std::array<double, 9>& m, double offset = 0) {
    return cm::approximately_equal(
        matrix, {m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8], offset, offset, offset}, 1e-12);
}

}  // namespace

static_assert(cm::hue_rotate(360) == cm::identity() && cm::saturate(1) == cm::identity() &&
              cm::invert(1) == cm::invert());
static_assert(cm::sepia(2) == cm::sepia() && cm::grayscale(9) == cm::grayscale() && cm::opacity(2) == cm::identity());
static_assert(cm::opacity(0.25)({1, 1, 1, 1}) == cm::Color(1, 1, 1, 0.25));

TEST_CASE("the CSS functions follow the specification's formulas") {
    for (const double a : {0.0, 0.3, 0.75, 1.0}) {
        const double b = 1 - a;
        CHECK(is(cm::grayscale<double>(a), {0.2126 + 0.7874 * b, 0.7152 - 0.7152 * b, 0.0722 - 0.0722 * b,
                                            0.2126 - 0.2126 * b, 0.7152 + 0.2848 * b, 0.0722 - 0.0722 * b,
                                            0.2126 - 0.2126 * b, 0.7152 - 0.7152 * b, 0.0722 + 0.9278 * b}));
        CHECK(is(cm::sepia<double>(a), {0.393 + 0.607 * b, 0.769 * a, 0.189 * a, 0.349 * a, 0.686 + 0.314 * b,
                                        0.168 * a, 0.272 * a, 0.534 * a, 0.131 + 0.869 * b}));
        CHECK(is(cm::invert<double>(a), {b - a, 0, 0, 0, b - a, 0, 0, 0, b - a}, a));
        const double s = 3 * a;
        CHECK(is(cm::saturate<double>(s),
                 {0.213 + 0.787 * s, 0.715 - 0.715 * s, 0.072 - 0.072 * s, 0.213 - 0.213 * s, 0.715 + 0.285 * s,
                  0.072 - 0.072 * s, 0.213 - 0.213 * s, 0.715 - 0.715 * s, 0.072 + 0.928 * s}));
        CHECK(is(cm::brightness<double>(s), {s, 0, 0, 0, s, 0, 0, 0, s}));
        CHECK(is(cm::contrast<double>(s), {s, 0, 0, 0, s, 0, 0, 0, s}, 0.5 - s / 2));
    }
    for (int degrees = -400; degrees < 800; degrees += 37) {
        const double c = std::cos(degrees * std::acos(-1.0) / 180), s = std::sin(degrees * std::acos(-1.0) / 180);
        CHECK(is(cm::hue_rotate<double>(degrees),
                 {0.213 + 0.787 * c - 0.213 * s, 0.715 - 0.715 * c - 0.715 * s, 0.072 - 0.072 * c + 0.928 * s,
                  0.213 - 0.213 * c + 0.143 * s, 0.715 + 0.285 * c + 0.140 * s, 0.072 - 0.072 * c - 0.283 * s,
                  0.213 - 0.213 * c - 0.787 * s, 0.715 - 0.715 * c + 0.715 * s, 0.072 + 0.928 * c + 0.072 * s}));
    }
    CHECK(cm::to_hex(cm::luminance_to_alpha()({0, 1, 0, 0.1})) == "#000000b6");
}

static_assert(cm::opacity(-0.1) == cm::opacity(0) && cm::brightness(-1) == cm::brightness(0));
static_assert(cm::saturate(-1) == cm::saturate(0) && cm::contrast(-1) == cm::contrast(0));
static_assert(cm::sepia(-0.1) == cm::identity() && cm::grayscale(-1) == cm::identity() &&
              cm::invert(-1) == cm::identity());
