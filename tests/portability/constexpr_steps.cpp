// Ordinary texts must parse within half of the 100,000 steps that MSVC allows a constant expression.
#include <colormatrix/parse.hpp>

namespace cm = colormatrix;

static_assert(
    cm::parse_byond("list(0.393,0.349,0.272,0, 0.769,0.686,0.534,0, 0.189,0.168,0.131,0, 0,0,0,1, -0.05,0.025,0.1,0)"));
static_assert(
    cm::parse("color = list(0.393, 0.349, 0.272, 0, 0.769, 0.686, 0.534, 0, 0.189, 0.168, 0.131, 0, 0, 0, 0, 1, -0.05, "
              "0.025, 0.1, 0)"));
static_assert(
    cm::parse("android(0.393f, 0.769f, 0.189f, 0, 12, 0.349f, 0.686f, 0.168f, 0, 0, 0.272f, 0.534f, 0.131f, 0, 0, 0, "
              "0, 0, 1, 0)"));
static_assert(
    cm::parse("filter: grayscale(0.2) sepia(0.4) saturate(1.5) hue-rotate(30deg) invert(0.1) opacity(0.9) "
              "brightness(1.2) contrast(0.8);"));
static_assert(cm::parse("red_to_color(yellowgreen) gradient_map(#100030, #c20 30%, #ffa) swap(#f00 #00f, #00f #f00)"));
static_assert(cm::parse(
    R"(<feColorMatrix type="matrix" values="0.393 0.769 0.189 0 0  0.349 0.686 0.168 0 0  0.272 0.534 0.131 0 0  0 0 0 1 0"/>)"));
