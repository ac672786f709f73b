// Checks that a recolouring is fit to be applied to pixels.
#pragma once

#include "../base/bits.hpp"
#include "call.hpp"

namespace COLORMATRIX_DETAIL {

/// Whether no entry's size is above `limit`, given as bits. A test of bits survives -ffast-math.
inline bool sizes_within(const ColorMatrix<double>& matrix, std::int64_t limit) {
    std::int64_t margins = 0;
    for (int i = 0; i < 20; ++i) margins |= limit - bits_of_size(matrix[i]);
    return margins >= 0;
}

inline Result<void> verify_entries(const ColorMatrix<double>& matrix) {
    constexpr std::int64_t largest_finite = 0x7fefffffffffffff;
    if (sizes_within(matrix, bits_of(max_entry))) return {};
    if (sizes_within(matrix, largest_finite))
        return Error{ErrorCode::out_of_range, "an entry is too large: the limit is 65536"};
    return Error{ErrorCode::not_finite, "an entry is not finite, or a Color has bytes: use rgb()"};
}

inline Result<void> verify_chain(const Chain& chain) {
    if (chain.overflowed()) {
        return Error{ErrorCode::too_many_stages,
                     "the chain is too long: the limits are 16 stages, 256 swapped colours, and 16 stops in a gradient "
                     "or 32 in all"};
    }
    for (const Stage& stage : chain) {
        if (const Result<void> entries = verify_entries(stage.matrix); !entries) return entries;
        if (stage.kind == StageKind::gradient && stage.count < 2)
            return Error{ErrorCode::out_of_range, "a gradient needs two stops or more"};
    }
    return {};
}

inline Result<void> verify_chains_of(const Dyes& dyes) {
    int stages = 0, swaps = 0;
    for (int i = 0; i < dyes.size(); ++i) {
        if (dyes[i].chain() == nullptr) continue;
        if (const Result<void> chain = verify_chain(*dyes[i].chain()); !chain) return chain;
        for (const Stage& stage : *dyes[i].chain()) swaps += stage.kind == StageKind::swap ? stage.count : 0;
        stages += dyes[i].chain()->size();
    }
    if (stages <= Dyes::max_stages && swaps <= Chain::max_swaps) return {};
    return Error{ErrorCode::too_many_stages,
                 "the dyes' chains are too long: the limits for them all are 8 stages and 256 swapped colours"};
}

inline Result<void> verify_dyes(const Dyes& dyes, const Format& mask) {
    const int channels = mask.is_grey ? 1 : mask.has_alpha ? 4 : 3;
    if (dyes.size() < 1 || dyes.size() > channels || dyes.overflowed()) {
        return Error{ErrorCode::bad_region_count, "a mask takes from one dye up to one for each of its channels"};
    }
    for (int i = 0; i < dyes.size(); ++i) {
        if (const Result<void> entries = verify_entries(dyes[i].matrix()); !entries) return entries;
        if (dyes[i].model() != DyeModel::keystone && can_clip(dyes[i].matrix())) {
            return Error{ErrorCode::out_of_range, "the shaded and color models need a colour within 0..1"};
        }
    }
    return verify_chains_of(dyes);
}

}  // namespace COLORMATRIX_DETAIL
