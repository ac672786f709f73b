#include <colormatrix/fit_matrix.hpp>

#include "picture.hpp"
#include "support/catch.hpp"
#include "support/matrices.hpp"
#include "support/printing.hpp"

namespace {

using Matrix = cm::ColorMatrix<double>;

Picture noise(unsigned seed) {
    Picture picture(64, 48);
    picture.pixels = support::Random(seed).pixels<cm::Rgba8>(64 * 48);
    return picture;
}

Picture recolored(Picture picture, const Matrix& matrix) {
    for (cm::Rgba8& p : picture.pixels) {
        p = support::from_real<cm::Rgba8>(reference::transform(support::entries(matrix), support::to_real(p)));
    }
    return picture;
}

cm::MatrixFit fitted(const Picture& before, const Picture& after) {
    return *cm::fit_matrix(before.view(), after.view());
}

}  // namespace

TEST_CASE("clipping does not bias a fitted matrix") {
    support::Random random(1);
    for (unsigned n = 0; n < 20; ++n) {
        Matrix matrix = cm::lerp(Matrix(), support::random_matrix(random, 100, 2), 0.5);
        matrix.set_row(cm::From::constant, {-0.3, -0.2, -0.4, 0});
        const Picture before = noise(n);
        const cm::MatrixFit fit = fitted(before, recolored(before, matrix));
        INFO(matrix << '\n' << fit.matrix);
        CHECK((fit.explained && fit.largest_error <= 1));
        if (fit.determined) CHECK(cm::approximately_equal(fit.matrix, matrix, 0.004));
    }
}

TEST_CASE("typed entries come back as they were typed") {
    const Matrix matrix(1.3, 0.2, -0.1, 0.3, 0.7, 0.2, -0.2, 0.1, 1.1, -0.1, 0.05, 0);
    const cm::MatrixFit fit = fitted(noise(1), recolored(noise(1), matrix));
    CHECK(fit.matrix == matrix);
    CHECK((fit.determined && fit.error == 0));
}

TEST_CASE("a threshold, where every value is clipped, is still reproduced") {
    const Matrix matrix(255, 0, 0, 0, 255, 0, 0, 0, 1, -127.5, -60.5, 0);
    const cm::MatrixFit fit = fitted(noise(2), recolored(noise(2), matrix));
    CHECK((fit.explained && fit.largest_error <= 1));
}

TEST_CASE("grey art gives the solution nearest the identity, and says so") {
    Picture grey = noise(3);
    for (cm::Rgba8& p : grey.pixels) p.g = p.b = p.r;
    const cm::MatrixFit fit = fitted(grey, recolored(grey, {0.4, 0, 0, 0, 1, 0, 0, 0, 1}));
    CHECK((fit.explained && !fit.determined));
    CHECK(cm::approximately_equal(fit.matrix, {0.8, 0, 0, -0.2, 1, 0, -0.2, 0, 1}, 0.002));
}

TEST_CASE("opaque art leaves the alpha row open") {
    const Picture wall = asset("wall");
    const cm::MatrixFit fit = fitted(wall, wall);
    CHECK((fit.matrix == Matrix() && !fit.determined));
}

TEST_CASE("colours wiped from transparent pixels do not count") {
    const Matrix matrix(0.5, 0, 0, 0, 0.5, 0, 0, 0, 0.5, 0.2, 0.3, 0.4);
    Picture after = recolored(noise(4), matrix);
    for (cm::Rgba8& p : after.pixels) p = p.a == 0 ? cm::Rgba8{} : p;
    CHECK(fitted(noise(4), after).matrix == matrix);
}

TEST_CASE("unrelated images are not explained, and different sizes are refused") {
    CHECK_FALSE(fitted(noise(5), noise(6)).explained);
    CHECK_FALSE(fitted(asset("post"), asset("potion")).explained);
    CHECK_FALSE(cm::fit_matrix(noise(5).view(), asset("post").view()));
}
