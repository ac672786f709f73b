// Keystones within 0..1, which never clip, on 8-bit pixels: out = texel * (1 - sum(weight * (1 - keystone))).
#pragma once

#include "../../dye.hpp"
#include "../../properties.hpp"
#include "fixed_point.hpp"
#include "sweep.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::int64_t full_weight = 255 * 255;

struct KeystonePlan {
    /// What a full weight takes off each channel, scaled so that a high multiply gives 32768ths.
    std::uint16_t losses[Dyes::max_regions][4];
    int count;  ///< 0 if the kernel cannot serve
    bool premultiplied;
    bool fades;  ///< whether any dye changes alpha
};

/// Every dye must only darken. On premultiplied pixels, they must leave alpha alone too. `keeps_alpha` ignores
/// what they do to it.
inline KeystonePlan plan_keystones(const Dyes& dyes, bool premultiplied, bool keeps_alpha) {
    KeystonePlan plan{{}, dyes.size(), premultiplied, false};
    for (int region = 0; region < dyes.size(); ++region) {
        const ColorMatrix<double>& matrix = dyes[region].matrix();
        if (dyes[region].model() != DyeModel::keystone || !is_tint(matrix) || (premultiplied && changes_alpha(matrix)))
            return {};
        if (dyes[region].chain() != nullptr) return {};
        plan.fades = plan.fades || changes_alpha(matrix);
        for (int channel = 0; channel < (keeps_alpha ? 3 : 4); ++channel) {
            const std::int64_t loss = (fixed_one - to_fixed(matrix[5 * channel])) / 2;  // in 65536ths of 32768ths
            plan.losses[region][channel] = static_cast<std::uint16_t>((loss + full_weight / 2) / full_weight);
        }
    }
    return plan;
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/keystone.inl"
#include "../simd/each_isa.inl"
