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

static_assert(cm::pixel_format<cm::Argb8>.position[3] == 0 && cm::pixel_format<cm::Bgrx8>.size() == 4);
static_assert(cm::Format(cm::ChannelType::uint8, "rgg").count == 0 &&
              cm::Format(cm::ChannelType::uint8, "rgbax").count == 0 &&
              cm::Format(cm::ChannelType::uint8, "rgb?").count == 0 &&
              cm::Format(cm::ChannelType::uint8, "").count == 0);

TEST_CASE("parts of a view are clipped to it") {
    unsigned char bytes[5 * 4];
    std::iota(std::begin(bytes), std::end(bytes), 0);
    const cm::ImageView<cm::Grey8> view(bytes, 4, 4, 5);

    const auto corner = view.crop(2, -1, 9, 3);
    CHECK((corner.width() == 2 && corner.height() == 2 && corner(1, 1).value == 8));
    CHECK((view.rows(3, INT_MAX).height() == 1 && view.rows(3, 1)(0, 0).value == 15));
    CHECK((view.flipped().stride() == -5 && view.flipped().crop(1, 1, 1, 1)(0, 0).value == 11));
    CHECK((view.crop(LLONG_MAX, 0, INT_MAX, 1).empty() && view.crop(LLONG_MIN, LLONG_MIN, -1, INT_MAX).empty()));
    CHECK((view.mirrored()(0, 1).value == 8 && view.mirrored().crop(1, 1, 2, 1)(1, 0).value == 6));
    CHECK(view.mirrored().flipped().crop(3, 0, 5, 1).mirrored()(0, 0).value == 15);
    CHECK(view.crop(4, 0, 1, 1).empty());
    CHECK(view.crop(1, 1, -1, 1).empty());
    CHECK(View().flipped().rows(0, 1).empty());
}
