// Chooses and feeds the kernel for a list of dyes.
#pragma once

#include "../dye.hpp"
#include "entries.hpp"
#include "real_plan.hpp"

namespace COLORMATRIX_DETAIL {

/// Keystones within 0..1, which never clip. For each region, how much a full weight of 255 * 255 takes off the even and
/// the odd bytes, scaled so that a high multiply gives 32768ths.
struct KeystonePlan {
    std::uint32_t losses[Dyes::max_regions][2];
    int count;
};

template <unsigned Size, unsigned MaskSize, bool Premultiplied>
struct KeystoneJob {
    const KeystonePlan& plan;
    const Rows& rows;
};

/// The shaded and color models are one formula. With L the texel's luminosity, in 0..1:
///
///     result = L + tone * min(1, L * rise, (1 - L) * fall)
template <class Scalar>
struct Tone {
    Scalar luminosity[3];  ///< the weights that give L
    Scalar tone[3];
    Scalar rise, fall;
};

template <class Scalar>
constexpr Tone<Scalar> tone_of(const Color& c, DyeModel model) {
    const bool shaded = model == DyeModel::shaded;
    const Color weights = shaded ? Color(1 / 3.0, 1 / 3.0, 1 / 3.0) : Color(0.3, 0.59, 0.11);
    const double pivot = shaded ? 0.5 : weights.r * c.r + weights.g * c.g + weights.b * c.b;
    // The color model scales the tone down just enough to stay within 0..1, which is W3C's ClipColor.
    constexpr double least = 1e-6;
    const double below = shaded ? 0.5 : larger(pivot - smaller(smaller(c.r, c.g), c.b), least);
    const double above = shaded ? 0.5 : larger(larger(larger(c.r, c.g), c.b) - pivot, least);
    Tone<Scalar> tone{{}, {}, static_cast<Scalar>(1 / below), static_cast<Scalar>(1 / above)};
    for (int i = 0; i < 3; ++i) {
        tone.luminosity[i] = static_cast<Scalar>(weights[i]);
        tone.tone[i] = static_cast<Scalar>(c[i] - pivot);
    }
    return tone;
}

template <class Scalar>
struct DyePlan {
    struct Region {
        bool is_tone;
        Tone<Scalar> tone;
        RealStage<Scalar> matrix;
    };

    Region regions[Dyes::max_regions];
    int count;

    DyePlan(const Dyes& dyes, double top) : count(dyes.size()) {
        for (int i = 0; i < count; ++i) {
            regions[i].is_tone = dyes[i].model() != DyeModel::keystone;
            if (regions[i].is_tone) {
                regions[i].tone = tone_of<Scalar>(dyes[i].color(), dyes[i].model());
            } else {
                regions[i].matrix = real_stage<Scalar>(dyes[i].matrix(), top, true);
            }
        }
    }
};

template <unsigned Size, unsigned MaskSize, bool Premultiplied, class Scalar>
struct DyeJob {
    const DyePlan<Scalar>& plan;
    const Rows& rows;
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../kernels/keystone.inl"
#include "simd/each_isa.inl"
#define COLORMATRIX_KERNELS "../kernels/dye.inl"
#include "simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

constexpr int channels_of(unsigned mask_size) { return mask_size <= rgb8_size ? static_cast<int>(mask_size) : 4; }

inline Result<void> verify_dyes(const Dyes& dyes, unsigned mask_size) {
    if (dyes.size() < 1 || dyes.size() > channels_of(mask_size)) {
        return Error{ErrorCode::bad_region_count, "a mask takes from one dye up to one for each of its channels"};
    }
    for (int i = 0; i < dyes.size(); ++i) {
        if (const Result<void> entries = verify_entries(dyes[i].matrix()); !entries) return entries;
        if (dyes[i].model() != DyeModel::keystone && can_clip(dyes[i].matrix())) {
            return Error{ErrorCode::out_of_range, "the shaded and color models need a colour within 0..1"};
        }
    }
    return {};
}

/// Gives false unless every dye only darkens. On premultiplied pixels, they must leave alpha alone too.
inline bool plan_keystones(const Dyes& dyes, ChannelOrder order, bool premultiplied, KeystonePlan& plan) {
    plan.count = dyes.size();
    for (int region = 0; region < dyes.size(); ++region) {
        const ColorMatrix<double>& matrix = dyes[region].matrix();
        if (dyes[region].model() != DyeModel::keystone || !is_diagonal(matrix)) return false;
        if (premultiplied && changes_alpha(matrix)) return false;
        for (int channel = 0; channel < 4; ++channel) {
            const double factor = matrix[5 * channel];
            if (factor < 0 || factor > 1 || matrix[16 + channel] != 0) return false;
            const auto loss = (std::int64_t{1} << 31) - static_cast<std::int64_t>(factor * 0x1p31);
            const unsigned byte = order.position[channel];
            plan.losses[region][byte % 2] |= static_cast<std::uint32_t>((loss + 65025 / 2) / 65025)
                                             << (8 * (byte & 2U));
        }
    }
    return true;
}

/// Requires verified dyes.
template <unsigned Size, unsigned MaskSize, bool Premultiplied>
void run_dyes(const Dyes& dyes, const Rows& rows) {
    if constexpr (Size <= rgba8_size && MaskSize <= rgba8_size) {
        KeystonePlan plan{};
        if (plan_keystones(dyes, rows.order, Premultiplied, plan)) {
            return dispatch(KeystoneJob<Size, MaskSize, Premultiplied>{plan, rows});
        }
    }
    constexpr double top = top_of(Size);
    if constexpr (Size != float_size) {
        constexpr double blending_error = 0x1p-20;
        for (int i = 0; i < dyes.size(); ++i) {
            const Stage stage{dyes[i].matrix()};
            if ((float_error_bound(&stage, 1, Premultiplied) + blending_error) * top <= error_allowance(Size, true)) {
                continue;
            }
            return dispatch(DyeJob<Size, MaskSize, Premultiplied, double>{{dyes, top}, rows});
        }
    }
    dispatch(DyeJob<Size, MaskSize, Premultiplied, float>{{dyes, top}, rows});
}

}  // namespace COLORMATRIX_DETAIL
