// The library's arithmetic as its manual states it: slow, plain, and sharing no code with the library.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace reference {

using Rgba = std::array<double, 4>;     ///< 1 is full
using Matrix = std::array<double, 20>;  ///< five rows of four, one per input

inline Rgba clamped(Rgba p) {
    for (double& channel : p) channel = std::clamp(channel, 0.0, 1.0);
    return p;
}

inline Rgba unclamped(const Matrix& m, const Rgba& p) {
    Rgba out{};
    for (std::size_t o = 0; o < 4; ++o) {
        out[o] = p[0] * m[o] + p[1] * m[4 + o] + p[2] * m[8 + o] + p[3] * m[12 + o] + m[16 + o];
    }
    return out;
}

inline Rgba transform(const Matrix& m, const Rgba& p) { return clamped(unclamped(m, p)); }

/// The true sum, rounded half up and clamped, for entries that are multiples of 1/steps.
inline std::array<int, 4> exact(const Matrix& m, std::int64_t steps, const std::array<int, 4>& p) {
    std::array<int, 4> out{};
    for (std::size_t o = 0; o < 4; ++o) {
        std::int64_t sum = 0;
        for (std::size_t i = 0; i < 5; ++i) {
            sum += (i < 4 ? p[i] : 255) * std::llround(m[4 * i + o] * static_cast<double>(steps));
        }
        out[o] = static_cast<int>((2 * std::clamp<std::int64_t>(sum, 0, 255 * steps) + steps) / (2 * steps));
    }
    return out;
}

/// The same, from and to real values.
inline Rgba exactly(const Matrix& m, std::int64_t steps, const Rgba& p) {
    const auto code = [&p](std::size_t channel) { return static_cast<int>(std::lround(p[channel] * 255)); };
    const std::array<int, 4> out = exact(m, steps, {code(0), code(1), code(2), code(3)});
    return {out[0] / 255.0, out[1] / 255.0, out[2] / 255.0, out[3] / 255.0};
}

inline Rgba premultiply(const Rgba& p) { return {p[0] * p[3], p[1] * p[3], p[2] * p[3], p[3]}; }
inline Rgba unpremultiply(const Rgba& p) {
    return p[3] == 0 ? Rgba{} : Rgba{p[0] / p[3], p[1] / p[3], p[2] / p[3], p[3]};
}

inline double decode(double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); }
inline double encode(double v) { return v <= 0.0031308 ? v * 12.92 : 1.055 * std::pow(v, 1 / 2.4) - 0.055; }
inline Rgba decode(const Rgba& p) { return {decode(p[0]), decode(p[1]), decode(p[2]), p[3]}; }
inline Rgba encode(const Rgba& p) { return {encode(p[0]), encode(p[1]), encode(p[2]), p[3]}; }
inline Rgba in_linear_light(const Matrix& m, const Rgba& p) { return encode(transform(m, decode(p))); }

/// W3C source-over, on premultiplied pixels.
inline Rgba over(const Rgba& top, const Rgba& bottom) {
    Rgba out{};
    for (std::size_t i = 0; i < 4; ++i) out[i] = top[i] + bottom[i] * (1 - top[3]);
    return out;
}

enum class Blend { over, multiply, screen, add, subtract };

/// On premultiplied pixels, before any clamp of the colours.
inline Rgba blend(Blend kind, const Rgba& s, const Rgba& d) {
    Rgba out = over(s, d);
    for (std::size_t i = 0; i < 3; ++i) {
        if (kind == Blend::multiply) out[i] = s[i] * d[i] + s[i] * (1 - d[3]) + d[i] * (1 - s[3]);
        if (kind == Blend::screen) out[i] = s[i] + d[i] - s[i] * d[i];
        if (kind == Blend::add) out[i] = s[i] + d[i];
        if (kind == Blend::subtract) out[i] = std::max(0.0, d[i] - s[i]);
    }
    if (kind == Blend::add) out[3] = std::min(1.0, s[3] + d[3]);
    if (kind == Blend::subtract) out[3] = d[3];
    return out;
}

/// IEEE 754's binary16, for finite values.
inline double from_half(unsigned bits) {
    const int exponent = static_cast<int>(bits >> 10U & 31U);
    const double size = std::ldexp((bits & 1023U) + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
    return bits >> 15U != 0 ? -size : size;
}

inline unsigned to_half(double value) {
    const int exponent = value == 0 ? -14 : std::max(std::ilogb(value), -14);
    const double bits = (exponent + 14) * 1024 + std::nearbyint(std::ldexp(std::abs(value), 10 - exponent));
    return static_cast<unsigned>(std::min(bits, 31.0 * 1024)) + (std::signbit(value) ? 0x8000 : 0);
}

inline Rgba keystone(const Rgba& c, const Rgba& t) { return {t[0] * c[0], t[1] * c[1], t[2] * c[2], t[3] * c[3]}; }

inline Rgba shaded(const Rgba& c, const Rgba& t) {
    const double q = 2 * (t[0] + t[1] + t[2]) / 3;
    const double high = std::max(q - 1, 0.0);
    const double middle = std::min(q, 1.0) - high;
    return {high + middle * c[0], high + middle * c[1], high + middle * c[2], t[3]};
}

/// W3C's SetLum and ClipColor.
inline Rgba color_blend(const Rgba& c, const Rgba& t) {
    const auto luminosity = [](const Rgba& p) { return 0.3 * p[0] + 0.59 * p[1] + 0.11 * p[2]; };
    const double l = luminosity(t);
    const double shift = l - luminosity(c);
    Rgba out{c[0] + shift, c[1] + shift, c[2] + shift, t[3]};
    const auto [low, high] = std::minmax({out[0], out[1], out[2]});
    for (std::size_t i = 0; i < 3; ++i) {
        if (low < -1e-12) out[i] = l + (out[i] - l) * l / (l - low);
        if (high > 1 + 1e-12) out[i] = l + (out[i] - l) * (1 - l) / (high - l);
    }
    return out;
}

/// A matrix on hue, saturation, lightness or value, and alpha, by the textbook's formulas.
inline Rgba in_hue_space(const Matrix& m, bool is_hsv, const Rgba& p) {
    const auto [low, high] = std::minmax({p[0], p[1], p[2]});
    const double chroma = high - low, level = is_hsv ? high : (high + low) / 2;
    Rgba in{0, 0, level, p[3]};
    if (chroma > 1e-12) {
        const double sixths = high == p[0]   ? (p[1] - p[2]) / chroma
                              : high == p[1] ? 2 + (p[2] - p[0]) / chroma
                                             : 4 + (p[0] - p[1]) / chroma;
        in[0] = (sixths < -1e-9 ? sixths + 6 : sixths) / 6;
        in[1] = chroma / (is_hsv ? high : 1 - std::abs(2 * level - 1));
    }
    const double hue = unclamped(m, in)[0], sixths = 6 * (hue - std::floor(hue));
    const Rgba out = transform(m, in);
    const double c = out[1] * (is_hsv ? out[2] : 1 - std::abs(2 * out[2] - 1)),
                 x = c * (1 - std::abs(std::fmod(sixths, 2) - 1));
    const double base = out[2] - (is_hsv ? c : c / 2);
    const double sectors[7][3] = {{c, x, 0}, {x, c, 0}, {0, c, x}, {0, x, c}, {x, 0, c}, {c, 0, x}, {c, 0, 0}};
    const double* const sector = sectors[static_cast<int>(sixths)];
    return {base + sector[0], base + sector[1], base + sector[2], out[3]};
}

/// Each stop is red, green, blue and its place.
inline Rgba gradient_map(const std::vector<Rgba>& stops, const Rgba& p) {
    const double light = 0.3 * p[0] + 0.59 * p[1] + 0.11 * p[2];
    const auto above =
        std::find_if(stops.begin(), stops.end(), [&](const Rgba& stop) { return stop[3] > light + 1e-9; });
    const Rgba &low = above == stops.begin() ? *above : above[-1], &high = above == stops.end() ? low : *above;
    const double share = high[3] > low[3] ? (light - low[3]) / (high[3] - low[3]) : 0;
    return {low[0] + share * (high[0] - low[0]), low[1] + share * (high[1] - low[1]),
            low[2] + share * (high[2] - low[2]), p[3]};
}

struct SwapPair {
    Rgba from, to;
    bool matches_alpha;
};

inline Rgba swapped(const std::vector<SwapPair>& pairs, const Rgba& p) {
    const auto same_code = [](double a, double b) { return std::lround(a * 255 + 1e-6) == std::lround(b * 255); };
    for (const bool exact : {true, false}) {
        for (const SwapPair& pair : pairs) {
            if (pair.matches_alpha != exact ||
                !std::equal(p.begin(), p.end() - (exact ? 0 : 1), pair.from.begin(), same_code))
                continue;
            return {pair.to[0], pair.to[1], pair.to[2], exact || pair.to[3] == 0 ? pair.to[3] : p[3]};
        }
    }
    return p;
}

/// Mixes a texel with what each region would make of it.
inline Rgba masked(const Rgba& texel, const Rgba& mask, const std::vector<Rgba>& dyed) {
    const double coverage = dyed.size() == 4 ? 1 : mask[3];
    double total = 0;
    for (std::size_t i = 0; i < dyed.size(); ++i) total += mask[i] * coverage;
    Rgba out{};
    for (std::size_t channel = 0; channel < 4; ++channel) {
        out[channel] = texel[channel] * (1 - std::min(total, 1.0));
        for (std::size_t i = 0; i < dyed.size(); ++i) {
            out[channel] += mask[i] * coverage / std::max(total, 1.0) * clamped(dyed[i])[channel];
        }
    }
    return out;
}

}  // namespace reference
