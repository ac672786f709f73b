// The easings of BYOND's animate(). Animate a matrix with `lerp(from, to, ease(Easing::sine, t))`.
#pragma once

#include "detail/base/math.hpp"

namespace colormatrix {

enum class Easing { linear, sine, circular, quad, cubic, back, elastic, bounce, jump };

/// Which end of the motion is eased.
enum class Ease { in, out, in_out };

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

constexpr double bounce(double t) {
    const double b = 2.75 * t;
    const auto hop = [b](double centre, double height) { return (b - centre) * (b - centre) + height; };
    return b < 1 ? hop(0, 0) : b < 2 ? hop(1.5, 0.75) : b < 2.5 ? hop(2.25, 0.9375) : hop(2.625, 0.984375);
}

constexpr double ease_out(Easing easing, double t, double overshoot) {
    if (t <= 0) return 0;
    if (t >= 1) return 1;
    const double u = 1 - t;
    switch (easing) {
    case Easing::linear: return t;
    case Easing::sine: return sin_degrees(90 * t);
    case Easing::circular: return square_root(1 - u * u);
    case Easing::quad: return 1 - u * u;
    case Easing::cubic: return 1 - u * u * u;
    case Easing::back: return 1 - u * u * ((overshoot + 1) * u - overshoot);
    case Easing::elastic: return 1 - two_to_the(-10 * t) * cos_degrees(t * 180 / 0.15);
    case Easing::bounce: return bounce(t);
    case Easing::jump: break;
    }
    return 0;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Progress at time `t`: exactly 0 up to t = 0, and exactly 1 from t = 1. Back and elastic overshoot in between.
COLORMATRIX_PURE constexpr double ease(Easing easing, double t, Ease end) {
    constexpr double overshoot = 1.70158;
    constexpr double in_out_overshoot = 2.59491;
    if (end == Ease::out) return detail::ease_out(easing, t, overshoot);
    if (end == Ease::in) return 1 - detail::ease_out(easing, 1 - t, overshoot);
    if (easing == Easing::jump) return t > 0.5 ? 1 : 0;
    const double half = detail::ease_out(easing, detail::magnitude(2 * t - 1), in_out_overshoot) / 2;
    return t < 0.5 ? 0.5 - half : 0.5 + half;
}

/// With BYOND's defaults: out for bounce, elastic and jump, and in-out for the others.
COLORMATRIX_PURE constexpr double ease(Easing easing, double t) {
    const bool out = easing == Easing::bounce || easing == Easing::elastic || easing == Easing::jump;
    return ease(easing, t, out ? Ease::out : Ease::in_out);
}

}  // namespace colormatrix
