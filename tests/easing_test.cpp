#include <colormatrix/easing.hpp>
#include <functional>
#include <map>

#include "support/catch.hpp"
#include "support/printing.hpp"

using cm::Ease;
using cm::Easing;

static_assert(cm::ease(Easing::quad, 0.25) == 0.125 &&
              cm::ease(Easing::bounce, 0.5) == cm::ease(Easing::bounce, 0.5, Ease::out));

TEST_CASE("every easing starts exactly at 0 and ends exactly at 1") {
    for (int kind = 0; kind <= static_cast<int>(Easing::jump); ++kind) {
        for (const Ease end : {Ease::in, Ease::out, Ease::in_out}) {
            for (const double t : {-1.0, 0.0, 1.0, 2.0}) {
                CHECK(cm::ease(static_cast<Easing>(kind), t, end) == (t > 0 ? 1 : 0));
            }
        }
    }
}

TEST_CASE("easings follow their formulas, and in and in-out derive from out") {
    const double pi = std::acos(-1.0);
    const std::map<Easing, std::function<double(double, double)>> formulas{
        {Easing::linear, [](double t, double) { return t; }},
        {Easing::sine, [pi](double t, double) { return std::sin(t * pi / 2); }},
        {Easing::circular, [](double t, double) { return std::sqrt(1 - std::pow(1 - t, 2)); }},
        {Easing::quad, [](double t, double) { return 1 - std::pow(1 - t, 2); }},
        {Easing::cubic, [](double t, double) { return 1 - std::pow(1 - t, 3); }},
        {Easing::back, [](double t, double k) { return 1 - std::pow(1 - t, 2) * ((k + 1) * (1 - t) - k); }},
        {Easing::elastic, [pi](double t, double) { return 1 - std::pow(2, -10 * t) * std::cos(t * pi / 0.15); }},
        {Easing::bounce, [](double t, double) {
             const double b = 2.75 * t;
             return std::min({b * b, std::pow(b - 1.5, 2) + 0.75, std::pow(b - 2.25, 2) + 0.9375,
                              std::pow(b - 2.625, 2) + 0.984375});
         }}};
    for (const auto& [easing, out] : formulas) {
        for (int step = 1; step < 100; ++step) {
            const double t = step / 100.0;
            REQUIRE(close_to(cm::ease(easing, t, Ease::out), out(t, 1.70158)));
            REQUIRE(close_to(cm::ease(easing, t, Ease::in), 1 - out(1 - t, 1.70158)));
            REQUIRE(close_to(cm::ease(easing, t / 2, Ease::in_out), (1 - out(1 - t, 2.59491)) / 2));
            REQUIRE(close_to(cm::ease(easing, 0.5 + t / 2, Ease::in_out), (1 + out(t, 2.59491)) / 2));
        }
    }
}

TEST_CASE("jump happens at the end, the start, or just after the middle") {
    CHECK(cm::ease(Easing::jump, 0.99) == 0);
    CHECK(cm::ease(Easing::jump, 0.01, Ease::in) == 1);
    CHECK(cm::ease(Easing::jump, 0.5, Ease::in_out) == 0);
    CHECK(cm::ease(Easing::jump, 0.51, Ease::in_out) == 1);
}
