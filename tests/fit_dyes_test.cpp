#include <colormatrix/fit_dyes.hpp>

#include "support/catch.hpp"
#include "support/printing.hpp"
#include "support/screenshots.hpp"

namespace {

struct Subject : support::Art {
    std::vector<reference::Rgba> colors;

    Subject(const std::string& name, support::Random& random)
        : Art(support::sample_art(name)), colors(support::random_colors(random, regions)) {}

    Picture dyed(support::Formula formula = reference::keystone) const { return Art::dyed(colors, formula); }

    cm::DyeFit fit(const Picture& picture, const cm::DyeFitOptions& options = {}) const {
        return *cm::fit_dyes(texture.view(), mask.view(), picture.view(), options);
    }

    /// In codes, for a fit that claims to be right.
    double miss(const cm::DyeFit& fit) const {
        INFO("error " << fit.error << ", outliers " << fit.outlier_share << ", scale " << fit.placement.scale);
        REQUIRE((fit.trustworthy && fit.dyes.size() == static_cast<int>(colors.size())));
        double largest = 0;
        for (int i = 0; i < 3 * fit.dyes.size(); ++i) {
            const double wanted = colors[static_cast<std::size_t>(i / 3)][static_cast<std::size_t>(i % 3)];
            largest = std::max(largest, 255 * std::abs(fit.dyes[i / 3].color()[i % 3] - wanted));
        }
        return largest;
    }
};

Picture screenshot(const Picture& sprite, double scale, support::Random& random) {
    const double left = random.between(20, 200) / 10.0, top = random.between(20, 200) / 10.0;
    const auto background = support::from_real<cm::Rgba8>(support::random_color(random, 20, 120));
    Picture shot{static_cast<int>(sprite.width * scale + left) + random.between(2, 20),
                 static_cast<int>(sprite.height * scale + top) + random.between(2, 20), background};
    support::paste(shot, sprite, {scale, left, top}, support::Filter::area);
    return shot;
}

Picture labelled_jpeg(Picture shot) {
    write_label(shot.view(), 4, 4, "1250");
    write_label(shot.view(), 5, 4, "1250");
    return support::through_jpeg(shot, 85);
}

}  // namespace

TEST_CASE("at the same size the model is recognised, and colours are within 1 code") {
    support::Random random(1);
    for (const char* name : {"post", "potion"}) {
        const Subject subject(name, random);
        const cm::DyeFit keystone = subject.fit(subject.dyed());
        CHECK((keystone.model == cm::DyeModel::keystone && subject.miss(keystone) <= 1));
        const cm::DyeFit shaded = subject.fit(subject.dyed(reference::shaded));
        CHECK((shaded.model == cm::DyeModel::shaded && subject.miss(shaded) <= 1));
        // Many colours give this picture, so the fit is held to reproducing it.
        const cm::DyeFit color = subject.fit(subject.dyed(reference::color_blend));
        CHECK((color.model == cm::DyeModel::color && color.trustworthy && color.error < 0.5));
    }
}

TEST_CASE("a keystone above 1 is found though much of it clips") {
    support::Random random(2);
    Subject subject("post", random);
    subject.colors[0] = {1.6, 0.7, 1.15, 1};
    CHECK(subject.miss(subject.fit(subject.dyed())) <= 1);
}

TEST_CASE("four regions are told from three with coverage") {
    support::Random random(3);
    Subject subject("potion", random);
    subject.mask.pixels = random.pixels<cm::Rgba8>(128 * 128);
    subject.colors.push_back({0.1, 0.9, 0.5, 1});
    CHECK(subject.miss(subject.fit(subject.dyed())) <= 1);
    subject.colors.push_back({0.8, 0.2, 0.3, 1});
    CHECK(subject.miss(subject.fit(subject.dyed())) <= 1);
}

TEST_CASE("four regions that do not overlap are recognised") {
    support::Random random(9);
    Subject subject("potion", random);
    const cm::Rgba8 stripes[] = {{255, 0, 0, 0}, {0, 255, 0, 0}, {0, 0, 255, 0}, {0, 0, 0, 255}};
    for (std::size_t i = 0; i < subject.mask.pixels.size(); ++i) subject.mask.pixels[i] = stripes[i / 4096];
    subject.colors.insert(subject.colors.end(), {{0.1, 0.9, 0.5, 1}, {0.8, 0.2, 0.3, 1}});
    CHECK(subject.miss(subject.fit(subject.dyed())) <= 1);
}

TEST_CASE("a clean screenshot at any scale is within 3 codes") {
    support::Random random(4);
    for (const double scale : {0.25, 1 / 3.0, 0.57, 1.0, 1.9, 4.0}) {
        for (const char* name : {"post", "potion"}) {
            INFO(name << " at " << scale);
            const Subject subject(name, random);
            const cm::DyeFit fit = subject.fit(screenshot(subject.dyed(), scale, random));
            CHECK(subject.miss(fit) <= 3);
            CHECK(close_to(fit.placement.scale / scale, 1, 0.01));
        }
    }
}

TEST_CASE("a JPEG with a stack count on it is within 6 codes") {
    support::Random random(5);
    for (const double scale : {1 / 3.0, 0.5, 0.8, 2.3}) {
        for (const char* name : {"post", "potion"}) {
            INFO(name << " at " << scale);
            const Subject subject(name, random);
            CHECK(subject.miss(subject.fit(labelled_jpeg(screenshot(subject.dyed(), scale, random)))) <= 6);
        }
    }
}

TEST_CASE("the reconstruction is the picture") {
    support::Random random(6);
    const Subject subject("potion", random);
    const Picture shot = screenshot(subject.dyed(), 0.5, random);
    Picture rebuilt(shot.width, shot.height);
    REQUIRE(cm::reconstruct(subject.fit(shot), subject.texture.view(), subject.mask.view(), rebuilt.view()));
    double total = 0;
    for (std::size_t i = 0; i < shot.pixels.size(); ++i) {
        total += support::distance(rebuilt.pixels[i], support::to_real(shot.pixels[i]));
    }
    CHECK(total / static_cast<double>(shot.pixels.size()) < 2);
}

TEST_CASE("a picture that shows something else gets no confident colour") {
    support::Random random(7);
    const Subject potion("potion", random), post("post", random);
    Picture noise(70, 70);
    noise.pixels = random.pixels<cm::Rgba8>(70 * 70);
    for (const Picture& picture :
         {post.dyed(), screenshot(post.dyed(), 0.5, random), screenshot(asset("wall"), 0.4, random), noise}) {
        CHECK_FALSE(potion.fit(picture).trustworthy);
    }
    CHECK_FALSE(potion.fit(potion.dyed(), {cm::DyeModel::shaded}).trustworthy);
    CHECK_FALSE(cm::fit_dyes(potion.texture.view(), potion.mask.view(), Picture(50, 50, {9, 9, 9, 255}).view()));
    CHECK_FALSE(cm::fit_dyes(potion.texture.view(), Picture(128, 128).view(), potion.texture.view()));
}

TEST_CASE("a region over black or transparent texels is reported as hidden") {
    support::Random random(8);
    for (const cm::Rgba8 cover : {cm::Rgba8{0, 0, 0, 255}, cm::Rgba8{200, 200, 200, 0}}) {
        Subject subject("potion", random);
        for (std::size_t i = 0; i < subject.mask.pixels.size(); ++i) {
            if (subject.mask.pixels[i].g != 0) subject.texture.pixels[i] = cover;
        }
        const cm::DyeFit fit = subject.fit(subject.dyed());
        CHECK((fit.explained && !fit.trustworthy));
        CHECK((fit.regions[0] == cm::DyeFit::Region::seen && fit.regions[1] == cm::DyeFit::Region::hidden));
    }
}
