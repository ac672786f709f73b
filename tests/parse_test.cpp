#include <colormatrix/parse.hpp>

#include "support/catch.hpp"
#include "support/printing.hpp"

namespace {

using Matrix = cm::ColorMatrix<double>;

void reads(const std::string& text, const Matrix& wanted, cm::Light light = cm::Light::stored) {
    INFO(text);
    const auto parsed = cm::parse(text);
    INFO(parsed.error().message);
    REQUIRE(parsed);
    REQUIRE(parsed->size() == 1);
    INFO((*parsed)[0].matrix);
    CHECK(cm::approximately_equal((*parsed)[0].matrix, wanted, 1e-9));
    CHECK((*parsed)[0].light == light);
}

void refuses(const std::string& text, const std::string& cause) {
    INFO(text);
    const auto parsed = cm::parse(text);
    REQUIRE_FALSE(parsed);
    INFO(parsed.error().message);
    CHECK(contains(parsed.error().message, cause));
}

constexpr cm::Color blue = cm::rgb(0x33, 0x66, 0xcc);

}  // namespace

static_assert(cm::parse("red_to_color(#36c) brightness(1.2)")->size() == 1);
static_assert(cm::parse("brightness(1.2) red_to_color(#36c)")->size() == 2);

TEST_CASE("colours follow CSS outside quotes and lists, and BYOND inside") {
    for (const char* text : {"#36C", "rgb(51, 102, 204)", "RGB(20% 40% 80%)", "hsl(220, 60%, 50%)", "hsl(220deg 60 50)",
                             R"("#36c")", "rgb(r=51,g=102,b=204)"}) {
        reads(text, cm::multiply<double>(blue));
    }
    reads("rgba(255, 0, 0, 0.5)", cm::multiply<double>({1, 0, 0, 0.5}));
    reads("rgb(255 0 0 / 25%)", cm::multiply<double>({1, 0, 0, 0.25}));
    reads("transparent", cm::multiply<double>({0, 0, 0, 0}));
    reads("RebeccaPurple", cm::multiply<double>(cm::rgb(0x66, 0x33, 0x99)));
    reads("add(green)", cm::add<double>(cm::rgb(0, 128, 0)));
    reads(R"(add("green"))", cm::add<double>(cm::rgb(0, 192, 0)));
    reads("rgb(255,0,0,255), null, null", {1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    refuses("rgba(255, 0, 0, 128)", "ambiguous");
    CHECK(*cm::parse_color(" gold ") == cm::rgb(255, 215, 0));
    CHECK_FALSE(cm::parse_color("invert()"));
}

TEST_CASE("the names of calls ignore case and underscores") {
    for (const char* name : {"red_to_color", "RedToColor", "RedToColorMatrix"}) {
        reads(name + std::string("(#36c)"), cm::red_to_color<double>(blue));
    }
    reads("WhiteMatrix(#36c)", cm::white_matrix<double>(blue));
    reads("white_matrix2(#36c)", cm::white_matrix2<double>(blue));
    reads("two_color_tint(#36c, white)", cm::white_matrix<double>(blue));
    reads("rotate_about_grey(120deg)", {0, 1, 0, 0, 0, 1, 1, 0, 0});
    reads("identity() InvertMatrix() list(1,0,0, 0,1,0, 0,0,1)", cm::invert<double>());
    reads("protanopia()", cm::protanopia()[0].matrix, cm::Light::linear);
}

TEST_CASE("a CSS declaration can be pasted whole") {
    reads("filter: Sepia(80%);", cm::sepia<double>(0.8));
    reads("filter:none", {});
    reads("grayscale()", cm::grayscale<double>());
    for (const char* angle : {"90deg", "100grad", "0.25turn", "1.5707963267949rad", "-270DEG"}) {
        reads("hue-rotate(" + std::string(angle) + ")", cm::hue_rotate<double>(90));
    }
    reads("hue-rotate(0)", {});
    refuses("hue-rotate(90)", "unit");
    refuses("brightness(-1)", "negative");
    refuses("sepia(1) blur(2px)", "'blur'");
    refuses("drop-shadow(1px 1px red)", "'drop-shadow'");
    refuses("brightness(70000)", "too large");
    refuses("invert", "needs ()");
    refuses("#f00 #0f0", "the end");
}

TEST_CASE("layouts take Java's floats, and commas or spaces") {
    const Matrix wanted(0, 0, 0.5, 0, /**/ 1, 0, 0, 0, /**/ 0, -1, 0, 0, /**/ 0, 0, 0, 1, /**/ 0.2, 1, 0, 0);
    reads("skia(0,1,0,0,.2, 0,0,-1,0,1, .5,0,0,0,0, 0,0,0,1,0,)", wanted);
    reads("svg(0 1 0 0 .2  0 0 -1 0 1  .5 0 0 0 0  0 0 0 1 0)", wanted);
    reads("android(0f,1f,0f,0f,51f, 0,0,-1.0F,0,255f, .5f,0,0,0,0, 0,0,0,1.f,0)", wanted);
    refuses("svg(1 2 3)", "has 3");
    refuses("svg(1px)", "'px'");
}

TEST_CASE("feColorMatrix has four types, and acts in linear light unless it says otherwise") {
    reads("<feColorMatrix in='SourceGraphic' values='0.5' type='saturate'/>", cm::saturate<double>(0.5),
          cm::Light::linear);
    reads(R"(<feColorMatrix type="hueRotate" values="-30" color-interpolation-filters="sRGB"></feColorMatrix>)",
          cm::hue_rotate<double>(-30));
    reads(R"(<feColorMatrix style="fill:url(a//b);color-interpolation-filters:sRGB" type="luminanceToAlpha" />)",
          cm::luminance_to_alpha<double>());
    reads("<feColorMatrix result='a//b' values='-1,0,0,0,1\n0,-1,0,0,1\n0,0,-1,0,1\n0,0,0,1,0'/>", cm::invert<double>(),
          cm::Light::linear);
    refuses("<feColorMatrix type='blur'/>", "'blur'");
    refuses("<feGaussianBlur/>", "'feGaussianBlur'");
    refuses("<feColorMatrix values='1 2'/>", "has 2");
    refuses("<feColorMatrix/><feColorMatrix/>", "the end");
}

TEST_CASE("a text has at most 16 stages") {
    std::string text;
    for (int i = 0; i < 16; ++i) text += "contrast(1.1) ";
    CHECK(cm::parse(text)->size() == 16);
    refuses(text + "invert()", "16");
}
