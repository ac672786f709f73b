// Pixels of any format as the reference's real values, and seeded noise.
#pragma once

#include <colormatrix/image.hpp>
#include <colormatrix/matrix.hpp>
#include <limits>
#include <random>

#include "reference.hpp"

namespace support {

namespace cm = colormatrix;

template <class Pixel>
constexpr double top = std::is_same_v<Pixel, cm::RgbaF32>  ? 1
                       : std::is_same_v<Pixel, cm::Rgba16> ? 65535
                                                           : 255;

template <class Pixel>
constexpr bool has_alpha = sizeof(Pixel) >= 4;

template <class Pixel>
reference::Rgba to_real(const Pixel& p) {
    const auto real = [](auto channel) { return static_cast<double>(channel) / top<Pixel>; };
    if constexpr (sizeof(Pixel) == 1) {
        return {real(p.value), 0, 0, 1};
    } else if constexpr (has_alpha<Pixel>) {
        return {real(p.r), real(p.g), real(p.b), real(p.a)};
    } else {
        return {real(p.r), real(p.g), real(p.b), 1};
    }
}

/// Rounds half up; the nudge keeps a true tie from falling just short in doubles.
template <class Pixel>
Pixel from_real(const reference::Rgba& real) {
    const auto set = [](auto& channel, double value) {
        channel = static_cast<std::remove_reference_t<decltype(channel)>>(
            top<Pixel> == 1 ? value : value * top<Pixel> + 0.5 + 1e-9);
    };
    Pixel p{};
    if constexpr (sizeof(Pixel) == 1) {
        set(p.value, real[0]);
    } else {
        set(p.r, real[0]);
        set(p.g, real[1]);
        set(p.b, real[2]);
        if constexpr (has_alpha<Pixel>) set(p.a, real[3]);
    }
    return p;
}

/// The largest difference of a channel, in the format's codes. NaN counts as infinitely far.
template <class Pixel>
double distance(const Pixel& got, const reference::Rgba& wanted) {
    const reference::Rgba real = to_real(got);
    double largest = 0;
    for (std::size_t i = 0; i < (has_alpha<Pixel> ? 4 : 3); ++i) {
        const double difference = std::abs(real[i] - wanted[i]) * top<Pixel>;
        largest = difference >= 0 ? std::max(largest, difference) : std::numeric_limits<double>::max();
    }
    return largest;
}

template <class T>
reference::Matrix entries(const cm::ColorMatrix<T>& matrix) {
    reference::Matrix copy{};
    std::copy_n(matrix.data(), 20, copy.begin());
    return copy;
}

/// The same numbers on every platform, which the standard distributions do not promise.
class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }

    /// From -1 to 1, with few enough bits that scaling it by a small whole number is exact.
    double signed_fraction() { return between(-(1 << 22), 1 << 22) * 0x1p-22; }

    /// A quarter of the channels are empty or full, where most faults hide.
    template <class Pixel>
    Pixel pixel(bool premultiplied = false) {
        const int full = top<Pixel> == 255 ? 255 : top<Pixel> == 1 ? 65536 : 65535;
        const auto channel = [this](int limit) {
            return between(0, 3) == 0 ? between(0, 1) * limit : between(0, limit);
        };
        const int alpha = has_alpha<Pixel> ? channel(full) : full;
        const int limit = premultiplied ? alpha : full;
        const double unit = full;
        return from_real<Pixel>({channel(limit) / unit, channel(limit) / unit, channel(limit) / unit, alpha / unit});
    }

    template <class Pixel>
    std::vector<Pixel> pixels(int count, bool premultiplied = false) {
        std::vector<Pixel> noise(static_cast<std::size_t>(count));
        for (Pixel& p : noise) p = pixel<Pixel>(premultiplied);
        return noise;
    }

private:
    std::mt19937 engine_;
};

}  // namespace support
