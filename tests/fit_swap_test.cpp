#include <colormatrix/fit_swap.hpp>
#include <colormatrix/print.hpp>

#include "support/catch.hpp"

namespace cm = colormatrix;

namespace {

std::string fitted(const std::vector<cm::Rgba8>& before, const std::vector<cm::Rgba8>& after) {
    const auto width = static_cast<int>(before.size());
    const auto pairs = cm::fit_swap({before.data(), width, 1}, {after.data(), width, 1});
    return pairs ? cm::to_swap(*pairs) : "none";
}

}  // namespace

TEST_CASE("a fitted swap names only what changed, and alpha only where it must") {
    CHECK(fitted({{1, 2, 3, 255}, {1, 2, 3, 9}, {7, 7, 7, 255}}, {{4, 5, 6, 255}, {4, 5, 6, 9}, {7, 7, 7, 255}}) ==
          "swap(#010203 #040506)");
    CHECK(fitted({{1, 2, 3, 255}, {1, 2, 3, 9}}, {{4, 5, 6, 255}, {1, 2, 3, 9}}) == "swap(#010203ff #040506ff)");
    CHECK(fitted({{1, 2, 3, 255}, {8, 8, 8, 0}}, {{9, 9, 9, 0}, {0, 0, 0, 0}}) == "swap(#010203 #00000000)");
}

TEST_CASE("there is no swap for a colour with two fates, or for 257 colours") {
    CHECK(fitted({{1, 2, 3, 255}, {1, 2, 3, 255}}, {{1, 2, 3, 255}, {4, 5, 6, 255}}) == "none");
    std::vector<cm::Rgba8> before;
    before.reserve(257);
    for (int i = 0; i < 256; ++i) before.push_back({static_cast<std::uint8_t>(i), 0, 0, 255});
    CHECK(fitted(before, std::vector<cm::Rgba8>(256, {9, 9, 9, 255})) != "none");
    before.push_back({0, 1, 0, 255});
    CHECK(fitted(before, std::vector<cm::Rgba8>(257, {9, 9, 9, 255})) == "none");
}
