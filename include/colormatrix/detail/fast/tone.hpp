// Shaded or color dyes on straight 8-bit pixels. With W the sum of the weights, and s each region's strength:
//
//     out = texel * (1 - W) + L * W + sum(weight * s * tone)
//
// The luminosity is summed exactly, in integers, and the rest is a dozen steps on floats: within 0.001 of a code.
#pragma once

#include "sweep.hpp"
#include "tone_curve.hpp"

namespace COLORMATRIX_DETAIL {

inline bool are_tones_of_one_model(const Dyes& dyes) {
    for (int region = 0; region < dyes.size(); ++region) {
        if (dyes[region].model() == DyeModel::keystone || dyes[region].model() != dyes[0].model()) return false;
    }
    return true;
}

struct TonePlan {
    /// Both models' weights are whole numbers of these.
    static constexpr int luminosity_steps = 300;

    /// For a luminosity in steps of a code, and a strength in the same.
    struct Region {
        float red, green, blue, rise, fall;
    };

    explicit TonePlan(const Dyes& dyes) : count(dyes.size()) {
        const auto steps = [](double weight) { return static_cast<int>(weight * luminosity_steps + 0.25); };
        const auto in_codes = [](double tone) { return static_cast<float>(tone / luminosity_steps); };
        for (int region = 0; region < count; ++region) {
            const auto [weights, tone, rise, fall] = tone_curve_of(dyes[region]);
            luminosity = {two_halves(steps(weights.r), steps(weights.g)), two_halves(steps(weights.b), 0), 0};
            regions[region] = {in_codes(tone.r), in_codes(tone.g), in_codes(tone.b), static_cast<float>(rise),
                               static_cast<float>(fall)};
        }
    }

    Weights luminosity{};
    Region regions[Dyes::max_regions]{};
    int count;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/tone.inl"
#include "../simd/each_isa.inl"
