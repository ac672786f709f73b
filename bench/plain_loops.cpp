// Written to give the compiler every chance: constant trip counts, local copies of the parameters, and no aliasing.
#include "plain_loops.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bench::plain {
namespace {

using Rgba = std::array<float, 4>;

// GCC turns a clamp between constants into branches, which noise mispredicts. Bounds that it cannot see avoid that.
const volatile float opaque_zero = 0;
const float zero = opaque_zero;
const float one = zero + 1;

inline float unit(float value) { return std::min(std::max(value, zero), one); }
inline float real(std::uint8_t code) { return static_cast<float>(code) * (1.0F / 255); }
// NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative
inline int steps(float value, float full) { return static_cast<int>(value * full + 0.5F); }
inline std::uint8_t code(float value) { return static_cast<std::uint8_t>(steps(value, 255)); }

inline Rgba transform(const float* m, const Rgba& p) {
    Rgba out{};
    for (unsigned o = 0; o < 4; ++o) {
        out[o] = unit(p[0] * m[o] + p[1] * m[4 + o] + p[2] * m[8 + o] + p[3] * m[12 + o] + m[16 + o]);
    }
    return out;
}

template <Model Kind>
inline Rgba dyed(const float* c, const Rgba& t) {
    if constexpr (Kind == Model::keystone) return {t[0] * c[0], t[1] * c[1], t[2] * c[2], 0};
    if constexpr (Kind == Model::shaded) {
        const float q = (t[0] + t[1] + t[2]) * (2.0F / 3);
        const float high = std::max(q - 1, zero);
        const float middle = std::min(q, one) - high;
        return {high + middle * c[0], high + middle * c[1], high + middle * c[2], 0};
    }
    const float light = 0.3F * t[0] + 0.59F * t[1] + 0.11F * t[2];
    const float shift = light - (0.3F * c[0] + 0.59F * c[1] + 0.11F * c[2]);
    const float low = std::min({c[0], c[1], c[2]}) + shift;
    const float high = std::max({c[0], c[1], c[2]}) + shift;
    const float scale = low < 0 ? light / (light - low) : high > 1 ? (1 - light) / (high - light) : 1;
    return {light + (c[0] + shift - light) * scale, light + (c[1] + shift - light) * scale,
            light + (c[2] + shift - light) * scale, 0};
}

template <Model Kind, unsigned Regions>
void dye_loop(const float* given, const std::uint8_t* __restrict texture, const std::uint8_t* __restrict mask,
              std::uint8_t* __restrict out, int count) {
    float colors[3 * Regions];
    std::copy_n(given, 3 * Regions, colors);
    for (int i = 0; i < count; ++i, texture += 4, mask += 4, out += 4) {
        const Rgba texel{real(texture[0]), real(texture[1]), real(texture[2]), 0};
        float scale = Regions == 4 ? 1 : real(mask[3]);
        float total = 0;
        for (unsigned n = 0; n < Regions; ++n) total += real(mask[n]) * scale;
        if (Regions > 1) scale /= std::max(total, one);
        Rgba sum = texel;
        for (unsigned n = 0; n < Regions; ++n) {
            const Rgba color = dyed<Kind>(colors + 3 * n, texel);
            for (unsigned c = 0; c < 3; ++c) sum[c] += real(mask[n]) * scale * (unit(color[c]) - texel[c]);
        }
        for (unsigned c = 0; c < 3; ++c) out[c] = code(sum[c]);
        out[3] = texture[3];
    }
}

template <Model Kind>
constexpr std::array loops{dye_loop<Kind, 1>, dye_loop<Kind, 2>, dye_loop<Kind, 3>, dye_loop<Kind, 4>};

struct Tables {
    float decode[256]{};
    std::uint8_t encode[4096]{};

    Tables() {
        for (int i = 0; i < 256; ++i) {
            const float v = static_cast<float>(i) / 255;
            decode[i] = v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F);
        }
        for (int i = 0; i < 4096; ++i) {
            const float v = static_cast<float>(i) / 4095;
            encode[i] = code(v <= 0.0031308F ? v * 12.92F : 1.055F * std::pow(v, 1 / 2.4F) - 0.055F);
        }
    }
};

}  // namespace

void dye(Model model, const float* colors, int regions, const std::uint8_t* texture, const std::uint8_t* mask,
         std::uint8_t* out, int count) {
    const auto& chosen = model == Model::keystone ? loops<Model::keystone>
                         : model == Model::shaded ? loops<Model::shaded>
                                                  : loops<Model::color>;
    chosen[static_cast<unsigned>(regions - 1)](colors, texture, mask, out, count);
}

void six_stages(const float* matrices, const std::uint8_t* __restrict in, std::uint8_t* __restrict out, int count) {
    float m[120];
    std::copy_n(matrices, 120, m);
    for (int i = 0; i < count; ++i, in += 4, out += 4) {
        Rgba p{real(in[0]), real(in[1]), real(in[2]), real(in[3])};
        for (const float* stage = m; stage < m + 120; stage += 20) p = transform(stage, p);
        for (unsigned c = 0; c < 4; ++c) out[c] = code(p[c]);
    }
}

void linear_light(const float* matrix, const std::uint8_t* __restrict in, std::uint8_t* __restrict out, int count) {
    static const Tables tables;
    float m[20];
    std::copy_n(matrix, 20, m);
    for (int i = 0; i < count; ++i, in += 4, out += 4) {
        const Rgba p = transform(m, {tables.decode[in[0]], tables.decode[in[1]], tables.decode[in[2]], real(in[3])});
        for (unsigned c = 0; c < 3; ++c) out[c] = tables.encode[steps(p[c], 4095)];
        out[3] = code(p[3]);
    }
}

}  // namespace bench::plain
