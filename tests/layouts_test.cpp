#include <colormatrix/layouts.hpp>

#include "support/catch.hpp"
#include "support/printing.hpp"

constexpr cm::ColorMatrix<double> counting(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20);
static_assert(cm::to_layout(cm::Layout::skia, counting)[1] == 5);

TEST_CASE("each layout has its own order and unit, both ways") {
    using Values = std::array<double, 20>;
    const auto holds = [](std::initializer_list<cm::Layout> layouts, const Values& values) {
        for (const cm::Layout layout : layouts) {
            CHECK(cm::to_layout(layout, counting) == values);
            CHECK(cm::from_layout(layout, values.data()) == counting);
        }
    };
    using L = cm::Layout;
    holds({L::byond, L::direct2d, L::imagesharp},
          {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20});
    holds({L::svg, L::skia, L::pixijs}, {1, 5, 9, 13, 17, 2, 6, 10, 14, 18, 3, 7, 11, 15, 19, 4, 8, 12, 16, 20});
    holds({L::android, L::flutter, L::flash, L::openfl, L::phaser},
          {1, 5, 9, 13, 4335, 2, 6, 10, 14, 4590, 3, 7, 11, 15, 4845, 4, 8, 12, 16, 5100});
}

TEST_CASE("GDI+ pads BYOND's layout to 5x5") {
    const std::array<double, 25> padded{1,  2, 3,  4,  0,  5,  6, 7,  8,  0,  9,  10, 11,
                                        12, 0, 13, 14, 15, 16, 0, 17, 18, 19, 20, 1};
    CHECK(cm::to_gdiplus(counting) == padded);
    CHECK(cm::from_gdiplus(padded.data()) == counting);
}
