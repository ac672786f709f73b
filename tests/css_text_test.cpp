#include <colormatrix/css_text.hpp>

#include "support/catch.hpp"
#include "support/pixels.hpp"
#include "support/printing.hpp"

namespace {

/// W3C Filter Effects 1, written out, with a clamp after each function.
reference::Rgba filtered_red(const std::string& filters) {
    reference::Rgba p{1, 0, 0, 1};
    for (std::size_t open = 0; (open = filters.find('(', open + 1)) != std::string::npos;) {
        const double x = std::stod(filters.substr(open + 1)), grey = 0.213 * p[0] + 0.715 * p[1] + 0.072 * p[2];
        const double turn[] = {-0.213 * p[0] - 0.715 * p[1] + 0.928 * p[2], 0.143 * p[0] + 0.140 * p[1] - 0.283 * p[2],
                               -0.787 * p[0] + 0.715 * p[1] + 0.072 * p[2]};
        const std::string name = filters.substr(open - 4, 4);
        const double angle = x * std::acos(-1) / 180;
        for (std::size_t c = 0; c < 3; ++c) {
            p[c] = name == "ness"   ? p[c] * x
                   : name == "rate" ? grey + (p[c] - grey) * x
                                    : grey + (p[c] - grey) * std::cos(angle) + turn[c] * std::sin(angle);
        }
        p = reference::clamped(p);
    }
    return p;
}

}  // namespace

TEST_CASE("a mask's filter list turns red into the colour, and reads back as it") {
    support::Random random(1);
    for (const cm::Rgba8 p : random.pixels<cm::Rgba8>(2000)) {
        const std::string filters = cm::to_css_mask(cm::rgb(p.r, p.g, p.b));
        INFO(filters);
        REQUIRE(support::distance(cm::Rgb8{p.r, p.g, p.b}, filtered_red(filters)) < 0.3);
        REQUIRE(*cm::from_css_mask(filters) == cm::rgb(p.r, p.g, p.b));
    }
    CHECK(*cm::from_css_mask("filter: none") == cm::Color(1, 0, 0));
    for (const char* other : {"red", "multiply(red)", "opacity(0.5)", "sepia(1) fill(red)", "sepia(", ""}) {
        CHECK_FALSE(cm::from_css_mask(other));
    }
}

TEST_CASE("CSS functions stay functions, as CSS spells them") {
    CHECK(*cm::to_css("Hue_Rotate(0.25turn) greyscale(50%) invert()") ==
          "filter: hue-rotate(90deg) grayscale(0.5) invert(1);");
    CHECK(*cm::to_css("-webkit-filter: sepia(1); filter: sepia(0.5); /* old */") == "filter: sepia(0.5);");
    CHECK(*cm::to_css("filter: sepia(1) !important; filter: sepia(0.5)") == "filter: sepia(1);");
}

TEST_CASE("any other chain of matrices is an inline SVG filter") {
    CHECK(*cm::to_css("sepia(0) multiply(#f00)") ==
          "filter: url(\"data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22%3E%3Cfilter id=%22f%22 "
          "x=%220%22 "
          "y=%220%22 width=%221%22 height=%221%22%3E%3CfeColorMatrix type=%22matrix%22 "
          "color-interpolation-filters=%22sRGB%22 "
          "values=%221 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 0 1 0%22/%3E%3C/filter%3E%3C/svg%3E#f\");");
    CHECK(cm::to_css("brightness(2) protanopia()")->find("linearRGB") != std::string::npos);
    CHECK_FALSE(cm::to_css("swap(red blue)"));
    CHECK_FALSE(cm::to_css("sepia("));
    CHECK_FALSE(cm::to_css(cm::Chain(cm::brightness(std::nan("")))));
}
