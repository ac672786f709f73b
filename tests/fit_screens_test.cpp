// Fits on screenshots as players take them. One may refuse a hard picture, but may never give a wrong colour.
#include "support/catch.hpp"
#include "support/printing.hpp"
#include "support/screenshots.hpp"

using namespace support;

namespace {

std::vector<cm::DyeFit> fits_of(const Art& art, const Picture& picture, const cm::DyeFitOptions& options = {}) {
    const auto fits = cm::fit_all_dyes(art.texture.view(), art.mask.view(), picture.view(), options);
    return fits ? *fits : std::vector<cm::DyeFit>(1);
}

/// The armour, whose top rows are a second region.
Art trimmed_armor() {
    Art art{asset("armor"), {128, 128, {255, 0, 0, 255}}, 2};
    for (cm::Rgba8& p : art.texture.pixels) p.g = p.b = p.r;
    std::fill_n(art.mask.pixels.begin(), 72 * 128, cm::Rgba8{0, 255, 0, 255});
    return art;
}

}  // namespace

TEST_CASE("the background does not matter") {
    Random random(1);
    const Art art = sample_art("potion");
    for (const Backdrop style : {Backdrop::frame, Backdrop::slot, Backdrop::floor}) {
        for (const Formula formula : formulas) {
            const Picture truth = art.dyed(random_colors(random, 2), formula);
            Picture shot = backdrop(style, 72, 72, 72, random);
            paste(shot, truth, {0.47, 5.3, 6.8}, Filter::area);
            const std::vector<cm::DyeFit> fits = fits_of(art, shot);
            CHECK((fits.size() == 1 && fits[0].trustworthy && art.miss(fits[0], truth) < 2));
        }
    }
}

TEST_CASE("each of several sprites is found among others, with its place") {
    Random random(2);
    const Art art = sample_art("potion");
    Picture shot = backdrop(Backdrop::slot, 6 * 76, 76, 76, random);
    std::vector<Picture> items;
    for (int i = 0; i < 6; ++i) {
        items.push_back(i % 2 == 0 ? art.dyed(random_colors(random, 2)) : asset(i == 1 ? "post" : "body"));
        paste(shot, items.back(), {0.5, 76.0 * i + 6, 6}, Filter::bilinear);
    }
    double done = 0;
    const std::vector<cm::DyeFit> fits = fits_of(art, shot, {{}, 0, [&](double share) { done = share; }});
    CHECK((fits.size() == 3 && done > 0.5 && done <= 1));
    for (const cm::DyeFit& fit : fits) {
        const auto cell = static_cast<std::size_t>(fit.placement.x / 76);
        CHECK((cell % 2 == 0 && fit.trustworthy && art.miss(fit, items.at(cell)) < 2));
        CHECK(close_to(fit.placement.x, 76.0 * static_cast<double>(cell) + 6, 0.2));
    }
}

TEST_CASE("an empty slot holds no sprite, however flat its texture") {
    Random random(3);
    Art plank{{16, 6}, {16, 6, {255, 0, 0, 255}}, 1};
    for (const int grain : {0, 6}) {
        for (std::size_t i = 0; i < plank.texture.pixels.size(); ++i) {
            const auto level = static_cast<std::uint8_t>(190 + grain * static_cast<int>(i % 16 % 3));
            plank.texture.pixels[i] = {level, level, level, 255};
        }
        for (const Backdrop style : {Backdrop::frame, Backdrop::slot, Backdrop::floor}) {
            CHECK_FALSE(fits_of(plank, backdrop(style, 64, 64, 64, random))[0].found);
            CHECK_FALSE(fits_of(sample_art("post"), backdrop(style, 64, 64, 64, random))[0].found);
        }
    }
}

TEST_CASE("a flat silhouette is found by its shape") {
    Random random(4);
    Art art = sample_art("potion");
    for (cm::Rgba8& p : art.texture.pixels) p = {255, 255, 255, p.a};
    art.mask = Picture(128, 128, {255, 0, 0, 255});
    art.regions = 1;
    const Picture truth = art.dyed({{0.9, 0.5, 0.1, 1}});
    Picture shot = backdrop(Backdrop::slot, 80, 80, 80, random);
    paste(shot, truth, {0.5, 8, 8}, Filter::area);
    const cm::DyeFit fit = fits_of(art, shot)[0];
    CHECK((fit.trustworthy && art.miss(fit, truth) < 2));
}

TEST_CASE("a translucent sprite is fitted, in a copy and on a plain background") {
    Random random(10);
    Art art = sample_art("potion");
    for (cm::Rgba8& p : art.texture.pixels) p.a = static_cast<std::uint8_t>(p.a * 2 / 5);
    const Picture truth = art.dyed(random_colors(random, 2));
    Picture shot = backdrop(Backdrop::plain, 80, 80, 80, random);
    paste(shot, truth, {0.5, 8, 8}, Filter::area);
    for (const Picture& picture : {truth, shot}) {
        const cm::DyeFit fit = fits_of(art, picture)[0];
        CHECK((fit.trustworthy && art.miss(fit, truth) < 2));
    }
}

TEST_CASE("a sprite that is too large, or cut off, is not found") {
    Random random(5);
    const Art art = sample_art("post");
    for (const cm::Placement& place : {cm::Placement{0.5, 10, 40}, cm::Placement{9.5, -560, -560}}) {
        Picture shot = backdrop(Backdrop::plain, 84, 84, 84, random);
        paste(shot, art.dyed(random_colors(random, 1)), place, Filter::area);
        CHECK_FALSE(fits_of(art, shot)[0].trustworthy);
    }
}

TEST_CASE("a count or a dark strip does not become a region's dye") {
    Random random(6);
    const Art art = trimmed_armor();
    const Picture truth = art.dyed({{0.3, 0.7, 0.9, 1}, {0.9, 0.6, 0.7, 1}});
    Picture clear = backdrop(Backdrop::slot, 80, 80, 80, random);
    paste(clear, truth, {0.5, 8, 8}, Filter::area);
    CHECK(fits_of(art, clear)[0].trustworthy);
    // The region runs from row 36 to row 44.
    for (const int bottom : {41, 43, 44, 45, 47}) {
        Picture shot = clear;
        INFO(bottom);
        darken(shot, 5, bottom, 0.57);
        const cm::DyeFit fit = fits_of(art, shot)[0];
        CHECK((!fit.trustworthy && fit.regions[1] == cm::DyeFit::Region::hidden));
    }
    darken(clear, 5, 38, 0.57);
    write_count(clear, 20, 26, 2);
    const cm::DyeFit fit = fits_of(art, clear)[0];
    CHECK((!fit.trustworthy || art.miss(fit, truth) < 2));
}

TEST_CASE("a faint strip that ends with a region is seen on a chequered floor") {
    const Art art = trimmed_armor();
    Random random(9), with_much_grout(123);
    for (int trial = 0; trial < 5; ++trial) {
        Picture shot = backdrop(Backdrop::floor, 80, 80, 80, trial < 4 ? random : with_much_grout);
        paste(shot, art.dyed({{0.3, 0.7, 0.9, 1}, {0.9, 0.6, 0.7, 1}}), {0.5, 8, 8}, Filter::area);
        darken(shot, 30, 44, 0.72);
        CHECK_FALSE(fits_of(art, shot)[0].trustworthy);
    }
}

TEST_CASE("art that none of the models made is not trusted") {
    Random random(7);
    const Art art = trimmed_armor();
    for (int trial = 0; trial < 3; ++trial) {
        const cm::DyeFit fit = fits_of(art, art.dyed(random_colors(random, 2), colourised))[0];
        CHECK_FALSE(fit.trustworthy);
    }
}

TEST_CASE("JPEG's noise does not excuse a wrong model, and more contrast is not taken for a sharper picture") {
    const auto is_trusted = [](const char* name, Formula formula, unsigned seed) {
        Random random(seed);
        const Art art = sample_art(name);
        const Picture truth = art.dyed(random_colors(random, art.regions), formula);
        Picture shot = backdrop(Backdrop::plain, 64, 64, 64, random);
        paste(shot, truth, {0.4, 6, 6}, Filter::area);
        return fits_of(art, through_jpeg(shot, 90))[0].trustworthy;
    };
    CHECK(is_trusted("potion", reference::keystone, 4));
    CHECK_FALSE(is_trusted("potion", colourised, 4));
    CHECK_FALSE(is_trusted("post", colourised_darker, 11));
    CHECK_FALSE(is_trusted("post", steepened, 12));
}

TEST_CASE("a saturation that JPEG has paled is not trusted") {
    Random random(322);
    Art art{asset("hair"), {128, 128, {255, 0, 0, 255}}, 2};
    std::fill_n(art.mask.pixels.begin(), 22 * 128, cm::Rgba8{0, 255, 0, 255});
    const Picture truth = art.dyed(random_colors(random, 2), reference::color_blend);
    Picture shot = backdrop(Backdrop::plain, 54, 54, 54, random);
    paste(shot, truth, {0.34, 5, 5}, Filter::area);
    const cm::DyeFit fit = fits_of(art, through_jpeg(shot, 90))[0];
    CHECK((fit.found && (!fit.trustworthy || art.miss(fit, truth) <= 5)));
}

TEST_CASE("a rare tone that the model misses counts in full") {
    Random random(1);
    Art art{{24, 24}, {24, 24, {255, 0, 0, 255}}, 1};
    for (cm::Rgba8& p : art.texture.pixels) {
        const auto level = static_cast<std::uint8_t>(random.between(150, 230));
        p = {level, level, level, 255};
    }
    Picture truth = art.dyed({{0.9, 0.5, 0.2, 1}});
    for (std::size_t i = 100; i < 390; i += 37) {
        art.texture.pixels[i] = {20, 20, 20, 255};
        truth.pixels[i] = {90, 60, 40, 255};
    }
    Picture shot = backdrop(Backdrop::plain, 64, 64, 64, random);
    paste(shot, truth, {2, 8, 8}, Filter::nearest);
    const cm::DyeFit fit = fits_of(art, shot)[0];
    CHECK((fit.found && !fit.explained));
}

TEST_CASE("saturated dyes come back under the color model") {
    const Art art = sample_art("post");
    for (const Rgba& color :
         {Rgba{1, 0, 0, 1}, Rgba{1, 0, 1, 1}, Rgba{0, 0, 1, 1}, Rgba{1, 1, 0, 1}, Rgba{0, 1, 0.5, 1}}) {
        INFO(color[0] << color[1] << color[2]);
        const Picture truth = art.dyed({color}, reference::color_blend);
        const cm::DyeFit fit = fits_of(art, truth)[0];
        CHECK((fit.trustworthy && fit.model == cm::DyeModel::color && art.miss(fit, truth) < 0.6));
    }
}

TEST_CASE("a mask that is only red has one region") {
    Art art = sample_art("post");
    for (const bool is_opaque : {true, false}) {
        for (std::size_t i = 0; i < art.mask.pixels.size(); ++i)
            art.mask.pixels[i] = {255, 0, 0, is_opaque ? std::uint8_t{255} : art.texture.pixels[i].a};
        CHECK(fits_of(art, art.dyed({{0.8, 0.2, 0.4, 1}}, colourised))[0].dyes.size() == 1);
    }
}

TEST_CASE("odd sizes and placements are refused, not crashed on") {
    const Art art = sample_art("post");
    for (const auto& [width, height] : {std::pair{1, 2}, {2, 300}, {300, 1}}) {
        Picture sliver(width, height, {9, 99, 9, 255});
        sliver.pixels[0] = {200, 0, 0, 255};
        CHECK_FALSE(fits_of(art, sliver)[0].found);
    }
    cm::DyeFit fit = fits_of(art, art.texture)[0];
    Picture target(8, 8), nothing(0, 0);
    CHECK(cm::reconstruct(fit, nothing.view(), nothing.view(), target.view()));
    fit.placement.scale = 0;
    CHECK_FALSE(cm::reconstruct(fit, art.texture.view(), art.mask.view(), target.view()));
    CHECK_FALSE(
        cm::fit_dyes(art.texture.view(), Picture(128, 128, {0, 0, 0, 255}).view(), art.texture.view(), {{}, 1}));
}

TEST_CASE("a large texture is fitted from a sample of it") {
    Random random(8);
    Art art{{900, 700}, {900, 700, {255, 0, 0, 255}}, 1};
    for (cm::Rgba8& p : art.texture.pixels) p = from_real<cm::Rgba8>(random_color(random));
    const Picture truth = art.dyed(random_colors(random, 1), reference::shaded);
    const cm::DyeFit fit = fits_of(art, truth)[0];
    CHECK((fit.trustworthy && art.miss(fit, truth) < 0.6));
}
