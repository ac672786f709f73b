#include <colormatrix/mask.hpp>

#include "support/pixel_trial.hpp"

namespace {

using Formula = std::function<reference::Rgba(const reference::Rgba&)>;

/// Plain keystones in a third of the trials, as those have their own kernel; otherwise any mixture.
std::pair<cm::Dye, Formula> random_dye(support::Random& random, int trial, int largest_entry) {
    const reference::Rgba c = support::to_real(random.pixel<cm::Rgba8>());
    const auto with = [](auto formula, reference::Rgba color) -> Formula {
        return [=](const reference::Rgba& texel) { return formula(color, texel); };
    };
    switch (trial % 3 == 0 ? random.between(0, 1) : random.between(0, 5)) {
    case 0: return {cm::Color(c[0], c[1], c[2]), with(reference::keystone, {c[0], c[1], c[2], 1})};
    case 1: return {cm::Color(c[0], c[1], c[2], c[3]), with(reference::keystone, c)};
    case 2: return {cm::Color(3 * c[0], c[1], 2 * c[2]), with(reference::keystone, {3 * c[0], c[1], 2 * c[2], 1})};
    case 3: return {{{c[0], c[1], c[2], c[3]}, cm::DyeModel::shaded}, with(reference::shaded, c)};
    case 4: return {{{c[0], c[1], c[2], c[3]}, cm::DyeModel::color}, with(reference::color_blend, c)};
    default: break;
    }
    const auto matrix = support::nth_matrix(random, trial, largest_entry);
    return {matrix,
            [m = support::entries(matrix)](const reference::Rgba& texel) { return reference::transform(m, texel); }};
}

template <class Pixel, class MaskPixel, class Mode>
void try_dyes(Mode mode) {
    support::Random random(sizeof(Pixel) + sizeof(MaskPixel));
    for (int n = 0; n <= 2 * support::widest; ++n) {
        cm::Dyes dyes;
        std::vector<Formula> formulas;
        for (int i = random.between(1, static_cast<int>(std::min<std::size_t>(sizeof(MaskPixel), 4))); i > 0; --i) {
            const auto [dye, formula] = random_dye(random, n, sizeof(Pixel) == 16 ? 2 : 65536);
            dyes.push_back(dye);
            formulas.push_back(formula);
        }
        INFO("trial " << n);
        support::Trial<Pixel, MaskPixel>{
            [&](const auto& views) { return cm::dye(dyes, views.source, views.mask, views.target, mode); },
            [&](const auto& in) {
                const reference::Rgba texel = Mode::is_premultiplied ? reference::unpremultiply(in.source) : in.source;
                std::vector<reference::Rgba> dyed(formulas.size());
                std::transform(formulas.begin(), formulas.end(), dyed.begin(),
                               [&](const Formula& formula) { return formula(texel); });
                const reference::Rgba out = reference::masked(texel, in.mask, dyed);
                return Mode::is_premultiplied ? reference::premultiply(out) : out;
            },
            support::promised_tolerance<Pixel>(2), Mode::is_premultiplied}
            .run(random, n % (support::widest + 1));
    }
}

}  // namespace

TEST_CASE("dyes are within the promised error, for every texture and mask") {
    SECTION("RGBA") { try_dyes<cm::Rgba8, cm::Rgba8>(cm::straight); }
    SECTION("other orders") { try_dyes<cm::Argb8, cm::Bgra8>(cm::straight); }
    SECTION("premultiplied") { try_dyes<cm::Bgra8, cm::Abgr8>(cm::premultiplied); }
    SECTION("a grey mask") { try_dyes<cm::Abgr8, cm::Grey8>(cm::straight); }
    SECTION("three bytes") { try_dyes<cm::Rgb8, cm::Bgr8>(cm::straight); }
    SECTION("16 bits") { try_dyes<cm::Rgba16, cm::Rgba16>(cm::straight); }
    SECTION("16 bits, premultiplied") { try_dyes<cm::Rgba16, cm::Grey8>(cm::premultiplied); }
    SECTION("floats") { try_dyes<cm::RgbaF32, cm::Rgba8>(cm::straight); }
}

TEST_CASE("a full mask covers fully, and a blank or transparent one not at all") {
    const std::vector<cm::Rgba8> mask{
        {255, 0, 0, 255}, {0, 255, 0, 255}, {255, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 0, 0}};
    std::vector<cm::Rgba8> pixels(5, {255, 255, 255, 77});
    const cm::ImageView<cm::Rgba8> image(pixels.data(), 5, 1);
    const cm::ImageView<const cm::Rgba8> mask_view(mask.data(), 5, 1);
    SECTION("one region") {
        REQUIRE(cm::keystone_blend(cm::rgb(138, 90, 0), image, mask_view, image));
        CHECK(pixels ==
              std::vector<cm::Rgba8>{
                  {138, 90, 0, 77}, {255, 255, 255, 77}, {138, 90, 0, 77}, {255, 255, 255, 77}, {255, 255, 255, 77}});
    }
    SECTION("two regions") {
        REQUIRE(cm::keystone_blend(cm::rgb(138, 90, 0), cm::rgb(0, 10, 200), image, mask_view, image));
        CHECK(pixels ==
              std::vector<cm::Rgba8>{
                  {138, 90, 0, 77}, {0, 10, 200, 77}, {69, 50, 100, 77}, {255, 255, 255, 77}, {255, 255, 255, 77}});
    }
}

TEST_CASE("an unmasked texel comes back unchanged, even one that is not validly premultiplied") {
    cm::Rgba8 pixels[] = {{200, 100, 50, 0}, {9, 9, 9, 9}};
    const cm::Rgba8 mask[] = {{0, 0, 0, 255}, {255, 0, 0, 255}};
    REQUIRE(cm::dye(cm::invert(), cm::ImageView<cm::Rgba8>(pixels, 2, 1), cm::ImageView<const cm::Rgba8>(mask, 2, 1),
                    cm::premultiplied));
    CHECK((pixels[0] == cm::Rgba8{200, 100, 50, 0} && pixels[1] == cm::Rgba8{0, 0, 0, 9}));
}

TEST_CASE("bad dyes and masks are reported, and nothing is written") {
    std::vector<cm::Rgba8> pixels(4, {9, 9, 9, 9});
    const std::vector<cm::Grey8> weights(4, {255});
    const cm::ImageView<cm::Rgba8> image(pixels.data(), 2, 2);
    const cm::ImageView<const cm::Grey8> mask(weights.data(), 2, 2);
    const auto refuses = [&](cm::ErrorCode code, const cm::Result<void>& result) {
        CHECK((!result && result.error().code == code && pixels == std::vector<cm::Rgba8>(4, {9, 9, 9, 9})));
    };
    const cm::Color black;
    refuses(cm::ErrorCode::bad_region_count, cm::dye({}, image, mask));
    refuses(cm::ErrorCode::bad_region_count, cm::dye({black, black}, image, mask));
    cm::Dyes five(black, black, black, black);
    five.push_back(black);
    CHECK(five.size() == 4);
    refuses(cm::ErrorCode::bad_region_count, cm::dye(five, image, image));
    refuses(cm::ErrorCode::size_mismatch, cm::dye(black, image, mask.rows(0, 1)));
    refuses(cm::ErrorCode::partial_overlap, cm::dye(black, image, cm::ImageView<const cm::Grey8>(image.bytes(), 2, 2)));
    refuses(cm::ErrorCode::not_finite, cm::dye(cm::Color(std::nan(""), 0, 0), image, mask));
    refuses(cm::ErrorCode::out_of_range, cm::dye(cm::Dye({2, 0, 0}, cm::DyeModel::shaded), image, mask));
}

TEST_CASE("under a keystone too, a premultiplied colour ends no higher than its alpha") {
    std::vector<cm::Rgba8> pixels{{200, 200, 200, 0}, {200, 200, 200, 50}, {200, 200, 200, 50}};
    const cm::Rgba8 mask[] = {{255, 0, 0, 255}, {255, 0, 0, 255}, {255, 0, 0, 0}};
    const cm::ImageView<cm::Rgba8> image(pixels.data(), 3, 1);
    REQUIRE(
        cm::keystone_blend({1, 0.5, 0.1}, image, cm::ImageView<const cm::Rgba8>(mask, 3, 1), image, cm::premultiplied));
    CHECK(pixels == std::vector<cm::Rgba8>{{0, 0, 0, 0}, {50, 50, 20, 50}, {200, 200, 200, 50}});
}

TEST_CASE("one channel of an image serves as a mask, even of the image that is being dyed") {
    for (const cm::DyeModel model : {cm::DyeModel::keystone, cm::DyeModel::color}) {
        cm::Argb8 pixels[] = {{255, 200, 200, 200}, {0, 200, 200, 200}};
        const cm::ImageView<cm::Argb8> image(pixels, 2, 1);
        REQUIRE(cm::apply(
            cm::prepare<cm::Argb8>(cm::masked(cm::Dye({1, 0, 0}, model), image.channel<cm::Channel::alpha>())), image));
        CHECK((pixels[0].g < pixels[0].r && pixels[1].g == 200 && pixels[1].a == 0));
    }
}
