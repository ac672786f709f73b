// Written to give the compiler every chance: whole pixels as words, planes, constant trip counts, local copies of the
// parameters, no aliasing, and fused multiply-adds where the instruction set has them.
#include "plain_loops.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <colormatrix/instruction_set.hpp>

namespace bench::plain {
namespace {

#if defined(__x86_64__)
template <auto Loop, class... Arguments>
[[gnu::target("avx512f,avx512bw,avx512vl,avx512dq,fma"), gnu::flatten]] void with_avx512(Arguments... arguments) {
    Loop(arguments...);
}
template <auto Loop, class... Arguments>
[[gnu::target("avx2,fma"), gnu::flatten]] void with_avx2(Arguments... arguments) {
    Loop(arguments...);
}
template <auto Loop, class... Arguments>
[[gnu::target("sse4.1"), gnu::flatten]] void with_sse41(Arguments... arguments) {
    Loop(arguments...);
}
#endif

template <auto Loop, class... Arguments>
void run(Arguments... arguments) {
#if defined(__x86_64__)
    using colormatrix::InstructionSet;
    const InstructionSet set = colormatrix::active_instruction_set();
    if (set >= InstructionSet::avx512) return with_avx512<Loop>(arguments...);
    if (set >= InstructionSet::avx2) return with_avx2<Loop>(arguments...);
    if (set >= InstructionSet::sse41) return with_sse41<Loop>(arguments...);
#endif
    Loop(arguments...);
}

/// In codes, where 255 is full.
struct Rgb {
    float r, g, b;
};

inline float channel(Word pixel, unsigned n) { return static_cast<float>(static_cast<int>(pixel >> (8 * n) & 255U)); }
inline Rgb colors_of(Word pixel) { return {channel(pixel, 0), channel(pixel, 1), channel(pixel, 2)}; }
inline float clamped(float value, float top = 255) { return std::min(std::max(value, 0.0F), top); }
// NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative
inline Word code(float value) { return static_cast<Word>(static_cast<int>(value + 0.5F)); }
inline Word with_colors(Word pixel, Rgb c) {
    return code(c.r) | code(c.g) << 8U | code(c.b) << 16U | (pixel & 0xff000000);
}

inline Rgb transform(const float* m, Rgb p, float top) {
    const auto output = [&](unsigned o) {
        return clamped(m[16 + o] * top + p.r * m[o] + p.g * m[4 + o] + p.b * m[8 + o], top);
    };
    return {output(0), output(1), output(2)};
}

/// The shaded and color models, with what does not depend on the texel worked out beforehand.
struct Tone {
    Rgb offset{};
    float rise = 2, fall = 2;

    Tone() = default;
    Tone(Model model, Rgb c) {
        const float pivot = model == Model::shaded ? 0.5F : 0.3F * c.r + 0.59F * c.g + 0.11F * c.b;
        offset = {c.r - pivot, c.g - pivot, c.b - pivot};
        if (model == Model::shaded) return;
        rise = 1 / (pivot - std::min({c.r, c.g, c.b}));
        fall = 1 / (std::max({c.r, c.g, c.b}) - pivot);
    }

    Rgb at(float light) const {
        const float strength = std::min(std::min(light * rise, (255 - light) * fall), 255.0F);
        return {light + strength * offset.r, light + strength * offset.g, light + strength * offset.b};
    }
};

/// Keystones here lie within 0..1, so no model needs a clamp.
template <Model Kind, unsigned Regions>
void dye_loop(const float* given, const Word* __restrict texture, const Word* __restrict mask, Word* __restrict out,
              int count) {
    Rgb losses[Regions];
    Tone tones[Regions];
    for (unsigned n = 0; n < Regions; ++n, given += 3) {
        losses[n] = {1 - given[0], 1 - given[1], 1 - given[2]};
        tones[n] = Tone(Kind, {given[0], given[1], given[2]});
    }
    for (int i = 0; i < count; ++i) {
        const Rgb t = colors_of(texture[i]);
        float scale = Regions == 4 ? 1.0F / 255 : channel(mask[i], 3) * (1.0F / 255 / 255);
        float total = 0;
        for (unsigned n = 0; n < Regions; ++n) total += channel(mask[i], n);
        if (Regions > 1) scale = std::min(scale, 1 / std::max(total, 1.0F));
        const float light =
            Kind == Model::shaded ? (t.r + t.g + t.b) * (1.0F / 3) : 0.3F * t.r + 0.59F * t.g + 0.11F * t.b;
        Rgb change{0, 0, 0};
        for (unsigned n = 0; n < Regions; ++n) {
            const float weight = channel(mask[i], n) * scale;
            const Rgb dyed = tones[n].at(light);
            const Rgb step = Kind == Model::keystone ? losses[n] : Rgb{t.r - dyed.r, t.g - dyed.g, t.b - dyed.b};
            change = {change.r + weight * step.r, change.g + weight * step.g, change.b + weight * step.b};
        }
        if (Kind == Model::keystone) change = {change.r * t.r, change.g * t.g, change.b * t.b};
        out[i] = with_colors(texture[i], {t.r - change.r, t.g - change.g, t.b - change.b});
    }
}

template <Model Kind, class... Arguments>
void dye_regions(int regions, Arguments... arguments) {
    if (regions == 1) return run<dye_loop<Kind, 1>>(arguments...);
    if (regions == 2) return run<dye_loop<Kind, 2>>(arguments...);
    if (regions == 3) return run<dye_loop<Kind, 3>>(arguments...);
    run<dye_loop<Kind, 4>>(arguments...);
}

constexpr int block = 256;

/// Requires a multiple of `block` pixels.
void stages_loop(const float* matrices, int stage_count, const Word* __restrict in, Word* __restrict out, int count) {
    alignas(64) float r[block], g[block], b[block];
    for (; count > 0; count -= block, in += block, out += block) {
        for (int i = 0; i < block; ++i) r[i] = channel(in[i], 0), g[i] = channel(in[i], 1), b[i] = channel(in[i], 2);
        for (int stage = 0; stage < stage_count; ++stage) {
            float m[20];
            std::copy_n(matrices + 20 * stage, 20, m);
            for (int i = 0; i < block; ++i) {
                const Rgb p = transform(m, {r[i], g[i], b[i]}, 255);
                r[i] = p.r, g[i] = p.g, b[i] = p.b;
            }
        }
        for (int i = 0; i < block; ++i) out[i] = with_colors(in[i], {r[i], g[i], b[i]});
    }
}

struct Tables {
    static constexpr int top = 4095;

    float decode[256]{};  ///< to steps of `encode`
    Word encode[top + 1]{};

    Tables() {
        for (int i = 0; i < 256; ++i) {
            const float v = static_cast<float>(i) / 255;
            decode[i] = top * (v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F));
        }
        for (int i = 0; i <= top; ++i) {
            const float v = static_cast<float>(i) / top;
            encode[i] = code(255 * (v <= 0.0031308F ? v * 12.92F : 1.055F * std::pow(v, 1 / 2.4F) - 0.055F));
        }
    }
};

/// The look-ups stand in loops of their own, so that the arithmetic between them is vectorised.
void linear_light_loop(const Tables* tables, const float* matrix, const Word* __restrict in, Word* __restrict out,
                       int count) {
    float m[20];
    std::copy_n(matrix, 20, m);
    alignas(64) float linear[3][block];
    alignas(64) Word steps[3][block];
    for (; count > 0; count -= block, in += block, out += block) {
        for (int i = 0; i < block; ++i) {
            for (unsigned c = 0; c < 3; ++c) linear[c][i] = tables->decode[in[i] >> (8 * c) & 255U];
        }
        for (int i = 0; i < block; ++i) {
            const Rgb p = transform(m, {linear[0][i], linear[1][i], linear[2][i]}, Tables::top);
            steps[0][i] = code(p.r), steps[1][i] = code(p.g), steps[2][i] = code(p.b);
        }
        for (int i = 0; i < block; ++i) {
            const Word* const encode = tables->encode;
            out[i] =
                encode[steps[0][i]] | encode[steps[1][i]] << 8U | encode[steps[2][i]] << 16U | (in[i] & 0xff000000);
        }
    }
}

/// Within -0.5..0.5, without a call that would stop the vectoriser.
inline float off_whole(float turns) { return turns - static_cast<float>(static_cast<int>(turns + 64.5F) - 64); }

inline float hue_of(Rgb p, float high, float chroma) {
    const float sixths = p.r == high   ? p.g - p.b + (p.g < p.b ? 6 * chroma : 0)
                         : p.g == high ? p.b - p.r + 2 * chroma
                                       : p.r - p.g + 4 * chroma;
    return sixths / std::max(6 * chroma, 1e-6F);
}

inline Rgb with_hue(float hue, float high, float chroma) {
    const auto part = [&](float peak) { return high - chroma * clamped(6 * std::abs(off_whole(hue - peak)) - 1, 1); };
    return {part(0), part(1.0F / 3), part(2.0F / 3)};
}

template <bool OnlyTurns>
void hsl_loop(const float* matrix, const Word* __restrict in, Word* __restrict out, int count) {
    float m[20];
    std::copy_n(matrix, 20, m);
    for (int i = 0; i < count; ++i) {
        const Rgb p = colors_of(in[i]);
        const float high = std::max(std::max(p.r, p.g), p.b), low = std::min(std::min(p.r, p.g), p.b),
                    chroma = high - low;
        const float hue = hue_of(p, high, chroma), sum = high + low;
        const Rgb hsl{hue, chroma / std::max(std::min(sum, 510 - sum), 1e-6F), sum / 510}, mixed = transform(m, hsl, 1);
        const float turns = m[16] + hsl.r * m[0] + hsl.g * m[4] + hsl.b * m[8];
        const float spread = 255 * mixed.g * std::min(mixed.b, 1 - mixed.b);
        out[i] = with_colors(in[i], OnlyTurns ? with_hue(hue + m[16], high, chroma)
                                              : with_hue(turns, 255 * mixed.b + spread, 2 * spread));
    }
}

void gradient_loop(const Word* __restrict table, const Word* __restrict in, Word* __restrict out, int count) {
    for (int i = 0; i < count; ++i) {
        const Word light = (in[i] & 255U) * 78874 + (in[i] >> 8U & 255U) * 155120 +
                           (in[i] >> 16U & 255U) * 28921;  // in 65536ths of 1023
        out[i] = table[static_cast<int>((light + 32768) >> 16U)] | (in[i] & 0xff000000);
    }
}

/// A run of one colour is looked up once.
void swap_loop(const SwapTable* table, const Word* __restrict in, Word* __restrict out, int count) {
    Word last = ~in[0], result = 0;
    for (int i = 0; i < count; ++i) {
        if (in[i] != last) {
            last = in[i];
            unsigned slot = SwapTable::slot_of(last & 0xffffff);
            while (table->from[slot] != SwapTable::vacant && table->from[slot] != (last & 0xffffff))
                slot = (slot + 1) % 1024;
            result = table->from[slot] == SwapTable::vacant ? last : table->to[slot] | (last & 0xff000000);
        }
        out[i] = result;
    }
}

}  // namespace

void shift_hue(float turns, const Word* in, Word* out, int count) {
    std::array<float, 20> matrix{};
    matrix[16] = turns;
    run<hsl_loop<true>>(matrix.data(), in, out, count);
}

void in_hsl(const float* matrix, const Word* in, Word* out, int count) { run<hsl_loop<false>>(matrix, in, out, count); }
void gradient_map(const Word* table, const Word* in, Word* out, int count) {
    run<gradient_loop>(table, in, out, count);
}
void swap(const SwapTable* table, const Word* in, Word* out, int count) { run<swap_loop>(table, in, out, count); }

void dye(Model model, const float* colors, int regions, const Word* texture, const Word* mask, Word* out, int count) {
    if (model == Model::keystone) return dye_regions<Model::keystone>(regions, colors, texture, mask, out, count);
    if (model == Model::shaded) return dye_regions<Model::shaded>(regions, colors, texture, mask, out, count);
    dye_regions<Model::color>(regions, colors, texture, mask, out, count);
}

void stages(const float* matrices, int stage_count, const Word* in, Word* out, int count) {
    run<stages_loop>(matrices, stage_count, in, out, count);
}

void linear_light(const float* matrix, const Word* in, Word* out, int count) {
    static const Tables tables;
    run<linear_light_loop>(&tables, matrix, in, out, count);
}

}  // namespace bench::plain
