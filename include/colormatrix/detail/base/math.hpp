// The little mathematics that the library needs, usable in constant expressions and without <cmath>'s compile time.
#pragma once

#include "linkage.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double pi = 3.14159265358979323846;

template <class T>
constexpr T smaller(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T larger(T a, T b) {
    return a < b ? b : a;
}

template <class T>
constexpr T clamp(T value, T low, T high) {
    return smaller(larger(value, low), high);
}

template <class T>
constexpr T magnitude(T value) {
    return value < 0 ? -value : value;
}

struct Interval {
    int start, size;
};

/// What `size` places from `start` share with those from 0 up to `limit`.
constexpr Interval overlap(long long start, int size, int limit) {
    const long long first = larger(start, 0LL);
    if (first >= limit || size <= 0) return {0, 0};
    const auto end = smaller<long long>(start + size, limit);
    return end > first ? Interval{static_cast<int>(first), static_cast<int>(end - first)} : Interval{0, 0};
}

constexpr double round_down(double value) {
    if (!(magnitude(value) < 0x1p52)) return value;
    const auto whole = static_cast<double>(static_cast<long long>(value));
    return whole > value ? whole - 1 : whole;
}

/// The remainder in 0..period.
constexpr double wrap(double value, double period) {
    return clamp(value - period * round_down(value / period), 0.0, period);
}

/// Requires 0 <= value <= 4.
constexpr double square_root(double value) {
    if (value <= 0) return 0;
    double root = 2;
    while (true) {
        const double next = (root + value / root) / 2;
        if (!(next < root)) return root;
        root = next;
    }
}

/// Exact at every multiple of 90 degrees.
constexpr double sin_degrees(double degrees) {
    const double turn = wrap(degrees, 360);
    const double half = turn > 180 ? turn - 180 : turn;
    const double quarter = smaller(half, 180 - half);
    const double radians = quarter * pi / 180;
    double series = 1;
    for (int n = 24; n > 0; n -= 2) series = 1 - series * radians * radians / (n * (n + 1));
    const double sine = quarter == 90 ? 1 : series * radians;
    return turn > 180 ? -sine : sine;
}

constexpr double cos_degrees(double degrees) { return sin_degrees(degrees + 90); }

/// Requires -10 <= exponent <= 10.
constexpr double two_to_the(double exponent) {
    const double natural = magnitude(exponent) * 0.69314718055994530942;
    double series = 1;
    for (int n = 40; n > 0; --n) series = 1 + series * natural / n;
    return exponent < 0 ? 1 / series : series;
}

/// Correctly rounded for a whole value below 2^53 and an exponent within 22 of zero.
constexpr double times_power_of_ten(double value, int exponent) {
    for (; exponent > 22; exponent -= 22) value *= 1e22;
    for (; exponent < -22; exponent += 22) value /= 1e22;
    double power = 1;
    for (int n = 0; n < magnitude(exponent); ++n) power *= 10;
    return exponent < 0 ? value / power : value * power;
}

}  // namespace COLORMATRIX_DETAIL
