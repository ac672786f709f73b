#include <colormatrix/color.hpp>

#include "support/catch.hpp"
#include "support/printing.hpp"

static_assert(cm::rgb(255, 0, 51) == cm::Color(1, 0, 0.2));
static_assert(!cm::rgb(1, 2, 3).has_alpha && cm::rgb(1, 2, 3, 255).has_alpha);
static_assert(cm::clamped({-1, 2, 0.5, 3}) == cm::Color(0, 1, 0.5, 1));

// The expected colours are Python's colorsys.
TEST_CASE("hsv and hsl give the usual colours, and hue wraps") {
    CHECK(cm::to_hex(cm::hsv(210, 0.75, 0.8)) == "#3380cc");
    CHECK(cm::to_hex(cm::hsv(-30, 1, 1)) == "#ff0080");
    CHECK(cm::to_hex(cm::hsv(480, 1, 1)) == "#00ff00");
    CHECK(cm::to_hex(cm::hsl(210, 0.5, 0.4)) == "#336699");
    CHECK(cm::to_hex(cm::hsl(48, 0.9, 0.8)) == "#fae89e");
    CHECK(cm::to_hex(cm::hsl(100, 1, 0)) == "#000000");
}

static_assert(cm::rgb(0x3366cc) == cm::rgb(0x33, 0x66, 0xcc) && cm::Color(2, 0, 1) == cm::Color(2.0, 0.0, 1.0));

TEST_CASE("bytes that were meant for rgb() make no colour") {
    const volatile int unknown_to_the_compiler = 51;
    CHECK(std::isnan(cm::Color(unknown_to_the_compiler + 0, 1, 1).r));
    CHECK(std::isnan(cm::rgb(0xff3366cc).r));
    CHECK(cm::Color(51.0, 1, 1).r == 51);
}
