#include <climits>
#include <colormatrix/image.hpp>
#include <numeric>

#include "support/catch.hpp"
#include "support/printing.hpp"

using View = cm::ImageView<cm::Rgba8>;

static_assert(std::is_constructible_v<View, unsigned char*, int, int> &&
              std::is_constructible_v<View, void*, int, int, int>);
static_assert(!std::is_constructible_v<View, cm::Bgra8*, int, int> &&
              !std::is_constructible_v<View, const unsigned char*, int, int>);
static_assert(std::is_convertible_v<View, cm::ImageView<const cm::Rgba8>> &&
              !std::is_convertible_v<cm::ImageView<const cm::Rgba8>, View>);

TEST_CASE("parts of a view are clipped to it") {
    unsigned char bytes[5 * 4];
    std::iota(std::begin(bytes), std::end(bytes), 0);
    const cm::ImageView<cm::Grey8> view(bytes, 4, 4, 5);

    const auto corner = view.crop(2, -1, 9, 3);
    CHECK((corner.width() == 2 && corner.height() == 2 && corner(1, 1).value == 8));
    CHECK((view.rows(3, INT_MAX).height() == 1 && view.rows(3, 1)(0, 0).value == 15));
    CHECK((view.flipped().stride() == -5 && view.flipped().crop(1, 1, 1, 1)(0, 0).value == 11));
    CHECK(view.crop(4, 0, 1, 1).empty());
    CHECK(view.crop(1, 1, -1, 1).empty());
    CHECK(View().flipped().rows(0, 1).empty());
}
