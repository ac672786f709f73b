// Pixels of any format as the reference's real values, and seeded noise.
#pragma once

#include <colormatrix/image.hpp>
#include <colormatrix/matrix.hpp>
#include <limits>
#include <random>

#include "reference.hpp"

namespace support {

namespace cm = colormatrix;

template <class Pixel, class = void>
inline constexpr bool has_alpha = false;
template <class Pixel>
inline constexpr bool has_alpha<Pixel, std::void_t<decltype(Pixel::a)>> = true;

template <class Pixel, class = void>
inline constexpr bool is_grey = false;
template <class Pixel>
inline constexpr bool is_grey<Pixel, std::void_t<decltype(Pixel::value)>> = true;

template <class Pixel, class = void>
inline constexpr bool is_padded = false;
template <class Pixel>
inline constexpr bool is_padded<Pixel, std::void_t<decltype(Pixel::x)>> = true;

template <class Pixel>
constexpr auto first_color(const Pixel& p) {
    if constexpr (is_grey<Pixel>) {
        return p.value;
    } else {
        return p.r;
    }
}

template <class Pixel>
constexpr bool is_half = std::is_same_v<Pixel, cm::RgbaF16>;

template <class Pixel, class Channel = decltype(first_color(Pixel()))>
constexpr double top = is_half<Pixel> || std::is_same_v<Channel, float> ? 1
                       : sizeof(Channel) == 2                           ? 65535
                                                                        : 255;

template <class Pixel>
reference::Rgba to_real(const Pixel& p) {
    const auto real = [](auto channel) {
        return is_half<Pixel> ? reference::from_half(static_cast<unsigned>(channel))
                              : static_cast<double>(channel) / top<Pixel>;
    };
    const double first = real(first_color(p));
    reference::Rgba out{first, first, first, 1};
    if constexpr (!is_grey<Pixel>) out = {first, real(p.g), real(p.b), 1};
    if constexpr (has_alpha<Pixel>) out[3] = real(p.a);
    return out;
}

/// Rounds half up; the nudge keeps a true tie from falling just short in doubles. Padding gets a value that must not
/// matter.
template <class Pixel>
Pixel from_real(const reference::Rgba& real) {
    const auto stored = [](double value) {
        return static_cast<decltype(first_color(Pixel()))>(is_half<Pixel>    ? reference::to_half(value)
                                                           : top<Pixel> == 1 ? value
                                                                             : value * top<Pixel> + 0.5 + 1e-9);
    };
    Pixel p{};
    if constexpr (is_grey<Pixel>) {  // NOLINT(bugprone-branch-clone): it sees only the branch that is taken
        p.value = stored(real[0]);
    } else {
        p.r = stored(real[0]);
        p.g = stored(real[1]);
        p.b = stored(real[2]);
    }
    if constexpr (has_alpha<Pixel>) p.a = stored(real[3]);
    if constexpr (is_padded<Pixel>) p.x = stored(real[2]);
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
    reference::Rgba rgba(double format_top, bool varied_alpha, bool premultiplied) {
        const int full = format_top == 1 ? 65536 : static_cast<int>(format_top);
        const auto channel = [this](int limit) {
            return between(0, 3) == 0 ? between(0, 1) * limit : between(0, limit);
        };
        const int alpha = varied_alpha ? channel(full) : full;
        const int limit = premultiplied ? alpha : full;
        const double unit = full;
        return {channel(limit) / unit, channel(limit) / unit, channel(limit) / unit, alpha / unit};
    }

    template <class Pixel>
    Pixel pixel(bool premultiplied = false) {
        return from_real<Pixel>(rgba(top<Pixel>, has_alpha<Pixel>, premultiplied));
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
