#include <colormatrix/apply.hpp>
#include <colormatrix/builders.hpp>

#include "support/pixel_trial.hpp"

using support::Random;
using support::Trial;

namespace {

/// The result must be the true sum for `meant`, rounded half up.
template <class Pixel, class T>
void require_exact(Random& random, int width, const cm::ColorMatrix<T>& stored, const cm::ColorMatrix<double>& meant,
                   int steps) {
    INFO(meant);
    Trial<Pixel>{[&](const auto& views) { return cm::apply(stored, views.source, views.target); },
                 [&](const auto& in) { return reference::exactly(support::entries(meant), steps, in.source); }}
        .run(random, width);
}

}  // namespace

TEMPLATE_TEST_CASE("8-bit results are exact for colours and typed decimals", "", cm::Rgba8, cm::Bgra8, cm::Argb8,
                   cm::Abgr8, cm::Rgb8, cm::Bgr8) {
    Random random(1);
    for (int n = 0; n <= 3 * support::widest; ++n) {
        // Halves and tenths make many ties. The sizes straddle each point where weights outgrow 16 bits.
        constexpr int steps[] = {255, 1000, 100, 10, 2};
        constexpr int sizes[] = {1, 1, 2, 32, 33, 128, 129, 255, 327, 328, 65536};
        const int size = sizes[n % 11];
        const auto matrix = support::random_matrix(random, steps[n % 5], size, static_cast<support::Shape>(n % 4));
        if (size < 256 && n % 3 == 0) {
            require_exact<TestType>(random, n % (support::widest + 1), cm::ColorMatrix<float>(matrix), matrix,
                                    steps[n % 5]);
        } else {
            require_exact<TestType>(random, n % (support::widest + 1), matrix, matrix, steps[n % 5]);
        }
    }
}

TEST_CASE("weights at the very edge of 16 bits are exact") {
    Random random(2);
    for (const int steps : {255, 1000, 100}) {
        for (const int weight : {256, 257, 258, 32766, 32767, 32768, 32769}) {
            const double w = 1.0 * weight / steps;
            const double unit = 1.0 / steps;
            for (const cm::ColorMatrix<double>& matrix : {cm::ColorMatrix<double>(w, -w, w, unit - w, w, w, 0, unit, w),
                                                          {w, 0, 0, 0, -w, 0, 0, 0, 1, 0, w, 1}}) {
                require_exact<cm::Rgba8>(random, 500, matrix, matrix, steps);
            }
        }
    }
}

TEST_CASE("float builders and their products stay exact") {
    Random random(3);
    for (int n = 0; n < 100; ++n) {
        const auto p = random.pixel<cm::Rgba8>();
        const cm::Color c = cm::rgb(p.r, p.g, p.b, p.a);
        require_exact<cm::Rgba8>(random, 99, cm::multiply(c), cm::multiply<double>(c), 255);
        require_exact<cm::Rgba8>(random, 99, cm::white_matrix(c).then(cm::invert()),
                                 cm::white_matrix<double>(c).then(cm::invert<double>()), 255);
        require_exact<cm::Rgba8>(random, 99, cm::red_to_color(c).then(cm::add(c)),
                                 cm::red_to_color<double>(c).then(cm::add<double>(c)), 255);
    }
}

TEST_CASE("every tint in 255ths or thousandths is exact for every byte") {
    std::vector<cm::Rgba8> bytes, tinted(256);
    for (int i = 0; i < 256; ++i) bytes.push_back(support::from_real<cm::Rgba8>({i / 255.0, 0, 0, i / 255.0}));
    for (const int steps : {255, 1000}) {
        for (int whole = 0; whole <= steps; ++whole) {
            const double factor = 1.0 * whole / steps;
            REQUIRE(cm::apply(cm::multiply({factor, 1, 1, factor}), cm::ImageView<cm::Rgba8>(bytes.data(), 256, 1),
                              cm::ImageView<cm::Rgba8>(tinted.data(), 256, 1)));
            REQUIRE(std::equal(bytes.begin(), bytes.end(), tinted.begin(), [&](cm::Rgba8 before, cm::Rgba8 after) {
                return after.r == (2 * before.r * whole + steps) / (2 * steps) && after.a == after.r;
            }));
        }
    }
}

TEST_CASE("formats convert, and are rounded once") {
    const auto converted = [](auto source, auto target, auto mode) {
        REQUIRE(cm::apply(cm::multiply({1, 1, 0.5}), cm::ImageView<decltype(source)>(&source, 1, 1),
                          cm::ImageView<decltype(target)>(&target, 1, 1), mode));
        return target;
    };
    const cm::Bgra8 swapped = converted(cm::Rgba8{200, 100, 51, 128}, cm::Bgra8{}, cm::to_premultiplied);
    CHECK((swapped.r == 100 && swapped.g == 50 && swapped.b == 13 && swapped.a == 128));
    CHECK(converted(cm::Rgba8{100, 50, 13, 128}, cm::Rgba8{}, cm::from_premultiplied) == cm::Rgba8{199, 100, 13, 128});
    CHECK(converted(cm::GreyAlpha8{90, 7}, cm::Rgba8{}, cm::straight) == cm::Rgba8{90, 90, 45, 7});
    CHECK(converted(cm::Rgbx8{1, 2, 4, 9}, cm::Rgba8{}, cm::premultiplied) == cm::Rgba8{1, 2, 2, 255});
    CHECK(converted(cm::RgbaF16{0x3c00, 0x3800, 0x4400, 0xbc00}, cm::Rgba16{}, cm::straight).g == 32768);
    for (const cm::Bgrx8 opaque : {converted(cm::Rgba8{100, 50, 13, 128}, cm::Bgrx8{}, cm::premultiplied),
                                   converted(cm::Rgba8{199, 100, 26, 3}, cm::Bgrx8{}, cm::to_premultiplied),
                                   converted(cm::Bgrx8{26, 100, 199, 3}, cm::Bgrx8{}, cm::straight)}) {
        CHECK((opaque.r == 199 && opaque.g == 100 && opaque.b == 13 && opaque.x == 255));
    }
    CHECK(converted(cm::RgbaF32{std::nanf(""), -HUGE_VALF, 0, 1}, cm::Rgba8{}, cm::straight).r == 0);
}

TEST_CASE("every half float is read exactly, and floats round to the nearest even one") {
    std::vector<std::uint16_t> halves, rounded;
    std::vector<float> wanted, floats;
    for (unsigned bits = 0; bits < 0x10000; ++bits) {
        if ((bits & 0x7c00U) != 0x7c00) halves.push_back(static_cast<std::uint16_t>(bits));
    }
    const int count = static_cast<int>(halves.size() / 4);
    for (const std::uint16_t half : halves) wanted.push_back(static_cast<float>(reference::from_half(half)));
    for (const cm::InstructionSet set : support::instruction_sets()) {
        cm::cap_instruction_set(set);
        floats.assign(halves.size(), 0);
        rounded.assign(halves.size(), 0);
        const cm::ImageView<cm::RgbaF32> wide(floats.data(), count, 1);
        REQUIRE(cm::apply(cm::identity(), cm::ImageView<cm::RgbaF16>(halves.data(), count, 1), wide));
        REQUIRE((floats == wanted));
        // Ties, and then values just off them. The largest tie rounds to infinity.
        for (const double share : {0.5, 0.499, 0.501}) {
            for (std::size_t i = 0; i < halves.size(); ++i) {
                floats[i] = static_cast<float>((1 - share) * reference::from_half(halves[i]) +
                                               share * reference::from_half(halves[i] + 1U));
            }
            REQUIRE(cm::apply(cm::identity(), wide, cm::ImageView<cm::RgbaF16>(rounded.data(), count, 1)));
            REQUIRE(std::equal(floats.begin(), floats.end(), rounded.begin(), [](float value, unsigned half) {
                return half == reference::to_half(static_cast<double>(value));
            }));
        }
    }
    cm::cap_instruction_set(cm::InstructionSet::avx512);
}

TEST_CASE("0.3 times 255 is 77, as in BYOND") {
    cm::Rgba8 pixel{255, 255, 255, 255};
    REQUIRE(cm::apply(cm::ColorMatrix<float>(0.3, 0, 0, 0, 0.7, 0, 0, 0, 0.9), cm::ImageView<cm::Rgba8>(&pixel, 1, 1)));
    CHECK(pixel == cm::Rgba8{77, 179, 230, 255});
}

TEMPLATE_TEST_CASE("any matrix is within the promised error", "", cm::Rgba8, cm::Abgr8, cm::Rgb8, cm::Rgba16,
                   cm::RgbaF32) {
    Random random(4);
    for (int width = 0; width <= support::widest; ++width) {
        const auto matrix = support::nth_matrix(random, width) * 0.99991;
        INFO(matrix);
        const auto prepared = cm::prepare<TestType>(matrix);
        const reference::Matrix m = support::entries(matrix);
        const auto truth = std::is_same_v<TestType, cm::RgbaF32> ? reference::unclamped : reference::transform;
        const double gain = std::max(*std::max_element(m.begin(), m.end()), -*std::min_element(m.begin(), m.end()));
        Trial<TestType>{[&](const auto& views) { return cm::apply(prepared, views.source, views.target); },
                        [&](const auto& in) { return truth(m, in.source); },
                        support::promised_tolerance<TestType>(gain)}
            .run(random, width);
    }
}

TEST_CASE("floats keep HDR values unless asked to clamp") {
    cm::RgbaF32 pixels[] = {{8, -1, 0.25F, 1}, {8, -1, 0.25F, 1}};
    const cm::ImageView<cm::RgbaF32> view(pixels, 1, 2);
    REQUIRE(cm::apply(cm::multiply({2, 2, 2, 2}), view.rows(0, 1)));
    REQUIRE(cm::apply(cm::multiply({2, 2, 2, 2}), view.rows(1, 1), cm::clamp_floats));
    CHECK(support::to_real(pixels[0]) == reference::Rgba{16, -2, 0.5, 2});
    CHECK(support::to_real(pixels[1]) == reference::Rgba{1, 0, 0.5, 1});
}

TEST_CASE("an image large enough to be stored past the cache comes out the same") {
    constexpr int width = 2051, height = 3100;
    std::vector<cm::Rgba8> source = Random(5).pixels<cm::Rgba8>(9973);
    source.resize(std::size_t{width} * height);
    for (std::size_t i = 9973; i < source.size(); ++i) source[i] = source[i - 9973];
    std::vector<cm::Rgba8> target(source.size() + height);
    for (const cm::InstructionSet set : support::instruction_sets()) {
        std::fill(target.begin(), target.end(), cm::Rgba8{});
        const cm::ImageView<cm::Rgba8> from(source.data(), width, height),
            to(target.data(), width, height, std::ptrdiff_t{4} * (width + 1));
        cm::cap_instruction_set(set);
        REQUIRE(cm::apply(cm::swap_channels(cm::From::blue, cm::From::red, cm::From::green), from, to));
        int wrong = 0;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                wrong += to(x, y) == cm::Rgba8{from(x, y).b, from(x, y).r, from(x, y).g, from(x, y).a} ? 0 : 1;
            }
        }
        CHECK(wrong == 0);
    }
    cm::cap_instruction_set(cm::InstructionSet::avx512);

    // The general path, from a target that starts off any cache line.
    std::vector<cm::RgbaF32> floats(source.size() / 3 + 1);
    const cm::ImageView<cm::Rgba8> part(source.data(), width, height / 3);
    REQUIRE(cm::apply(cm::identity(), part, cm::ImageView<cm::RgbaF32>(floats.data() + 1, width, height / 3)));
    CHECK(std::equal(floats.begin() + 1, floats.begin() + 1 + width * (height / 3), source.begin(),
                     [](const cm::RgbaF32& real, cm::Rgba8 p) {
                         return support::from_real<cm::Rgba8>(support::to_real(real)) == p;
                     }));
}

TEST_CASE("a bad call is reported and writes nothing") {
    const std::vector<cm::Rgba8> before = Random(6).pixels<cm::Rgba8>(64);
    std::vector<cm::Rgba8> pixels = before;
    using View = cm::ImageView<cm::Rgba8>;
    const View all(pixels.data(), 8, 8);
    const auto refuses = [&](cm::ErrorCode code, const cm::Result<void>& result) {
        CHECK((!result && result.error().code == code && pixels == before));
    };
    const auto with_entry = [](double entry) { return cm::ColorMatrix<double>(-1, 0, 0, 0, entry, 0, 0, 0, 1); };

    refuses(cm::ErrorCode::size_mismatch, cm::apply(cm::invert(), all.rows(0, 2), all.rows(4, 3)));
    refuses(cm::ErrorCode::partial_overlap, cm::apply(cm::invert(), all.rows(0, 4), all.rows(3, 4)));
    refuses(cm::ErrorCode::partial_overlap, cm::apply(cm::invert(), all.crop(0, 0, 4, 8), all.crop(3, 0, 4, 8)));
    refuses(cm::ErrorCode::partial_overlap, cm::apply(cm::invert(), all, all.flipped()));
    refuses(cm::ErrorCode::partial_overlap, cm::apply(cm::invert(), all.mirrored(), all));
    refuses(cm::ErrorCode::bad_view, cm::apply(cm::invert(), View(pixels.data(), 8, 2, 31)));
    refuses(cm::ErrorCode::bad_view, cm::apply(cm::invert(), View(pixels.data(), -1, 2)));
    refuses(cm::ErrorCode::bad_view, cm::apply(cm::invert(), View(static_cast<void*>(nullptr), 1, 1)));
    refuses(cm::ErrorCode::bad_view,
            cm::apply(cm::invert(), View(static_cast<void*>(nullptr), 4, 4).rows(1, 2).flipped()));
    refuses(cm::ErrorCode::not_finite, cm::apply(with_entry(std::nan("")), all));
    refuses(cm::ErrorCode::not_finite, cm::apply(with_entry(-HUGE_VAL), all));
    refuses(cm::ErrorCode::out_of_range, cm::apply(with_entry(-65536.001), all));

    CHECK(cm::apply(cm::invert(), View()));
    CHECK(cm::apply(cm::invert(), all.crop(0, 0, 4, 8), all.crop(4, 0, 4, 8).flipped()));
}
