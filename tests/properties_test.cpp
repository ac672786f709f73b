#include <colormatrix/css.hpp>
#include <colormatrix/properties.hpp>

#include "support/catch.hpp"
#include "support/matrices.hpp"
#include "support/printing.hpp"

static_assert(!cm::can_clip(cm::grayscale()) && !cm::can_clip(cm::invert()) && cm::can_clip(cm::sepia()));
static_assert(cm::changes_alpha(cm::opacity(0.5)) && !cm::changes_alpha(cm::sepia()));
static_assert(cm::reveals_transparent(cm::luminance_to_alpha()) && !cm::reveals_transparent(cm::opacity(0.5)));
static_assert(cm::is_diagonal(cm::contrast(2)) && !cm::is_diagonal(cm::saturate(2)));

TEST_CASE("can_clip agrees with trying every corner of the colour cube") {
    support::Random random(1);
    int clipping = 0;
    for (int n = 0; n < 500; ++n) {
        const auto matrix = cm::lerp(cm::contrast<double>(0.5),
                                     support::random_matrix(random, 1000, 1, support::Shape::keeps_alpha), 0.15);
        bool clips = false;
        for (int corner = 0; corner < 16; ++corner) {
            const auto bit = [corner](int i) { return static_cast<double>(corner >> i & 1); };
            const reference::Rgba out =
                reference::unclamped(support::entries(matrix), {bit(0), bit(1), bit(2), bit(3)});
            clips = clips || std::any_of(out.begin(), out.end(), [](double v) { return v < -1e-7 || v > 1 + 1e-7; });
        }
        REQUIRE(cm::can_clip(matrix) == clips);
        clipping += clips ? 1 : 0;
    }
    CHECK((clipping > 20 && clipping < 480));
}
