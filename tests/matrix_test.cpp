#include <colormatrix/matrix.hpp>

#include "support/catch.hpp"
#include "support/matrices.hpp"
#include "support/printing.hpp"

using Matrix = cm::ColorMatrix<double>;

static_assert(sizeof(cm::ColorMatrix<float>) == 80 && std::is_trivially_copyable_v<cm::ColorMatrix<float>>);
static_assert(std::is_standard_layout_v<cm::ColorMatrix<float>>);

constexpr Matrix counting(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20);
static_assert(counting.at(cm::From::green, cm::To::blue) == 7 && counting.at(cm::From::constant, cm::To::red) == 17);
static_assert(counting.row(cm::From::alpha) == cm::Color(13.0, 14, 15, 16));
static_assert(counting({1, 0, 0, 0}) == cm::Color(18.0, 20, 22, 24));
static_assert(counting + counting == 2 * counting && counting * 3 - counting == counting * 2 && counting != Matrix());
static_assert(*Matrix(2, 0, 0, 0, 4, 0, 0, 0, 1, 1).inverse() == Matrix(0.5, 0, 0, 0, 0.25, 0, 0, 0, 1, -0.5));

TEST_CASE("the RGB-only form leaves alpha alone, and missing constants are zero") {
    CHECK(Matrix(1, 2, 3, 4, 5, 6, 7, 8, 9, 10) == Matrix(1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 0, 0, 0, 1, 10, 0, 0, 0));
    CHECK_FALSE(Matrix::from_numbers(counting.data(), 14));
}

TEST_CASE("the short form takes what it is not given from the identity") {
    const Matrix matrix(cm::Color(0.1, 0.2, 0.3), std::nullopt, cm::Color(0, 0, 0, 0.5), cm::Color(1, 0, 0),
                        cm::Color(0, 1, 0));
    CHECK(matrix == Matrix(0.1, 0.2, 0.3, 0, /**/ 0, 1, 0, 0, /**/ 0, 0, 0, 0.5, /**/ 1, 0, 0, 1, /**/ 0, 1, 0, 0));
}

TEST_CASE("then applies its matrices in reading order") {
    support::Random random(1);
    for (int n = 0; n < 200; ++n) {
        const Matrix first = support::random_matrix(random, 0, 2), second = support::random_matrix(random, 0, 2);
        const reference::Rgba p = support::to_real(random.pixel<cm::Rgba8>());
        const reference::Rgba wanted =
            reference::unclamped(support::entries(second), reference::unclamped(support::entries(first), p));
        const cm::Color got = first.then(second)({p[0], p[1], p[2], p[3]});
        for (int c = 0; c < 4; ++c) REQUIRE(close_to(got[c], wanted[static_cast<std::size_t>(c)]));
    }
}

TEST_CASE("an inverse undoes its matrix") {
    support::Random random(2);
    int inverted = 0;
    for (int n = 0; n < 200; ++n) {
        const Matrix matrix = support::random_matrix(random, 1000, 2);
        if (const auto inverse = matrix.inverse()) {
            ++inverted;
            REQUIRE(cm::approximately_equal(matrix.then(*inverse), Matrix(), 1e-9));
        }
    }
    CHECK(inverted > 190);
    CHECK(cm::ColorMatrix<float>(1e-6, 0, 0, 0, 6e4, 0, 0, 0, 1).inverse());
}

TEST_CASE("a matrix that merges colours has no inverse, even where rounding hides that") {
    CHECK(Matrix(1, 2, 3, 2, 4, 6, 0, 0, 1).inverse().error().code == cm::ErrorCode::singular);
    CHECK_FALSE(Matrix(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9).inverse());
    CHECK_FALSE(cm::ColorMatrix<float>(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9).inverse());
}

TEST_CASE("lerp hits its end points exactly") {
    support::Random random(3);
    for (int n = 0; n < 100; ++n) {
        const cm::ColorMatrix<float> from(support::random_matrix(random, 1000, 255)),
            to(support::random_matrix(random, 255, 1));
        REQUIRE(cm::lerp(from, to, 0) == from);
        REQUIRE(cm::lerp(from, to, 1) == to);
        REQUIRE(cm::lerp(from, from, 0.37) == from);
    }
    CHECK(cm::lerp(counting, counting * 3, 0.25) == counting * 1.5);
}
