// A call that has been checked and clipped.
#pragma once

#include "areas.hpp"

namespace COLORMATRIX_DETAIL {

struct Job {
    const Call& call;
    /// The recolouring, if it is one matrix that does not itself ask for linear light.
    const ColorMatrix<double>* matrix;
    /// Of one size, and not empty. The target is never mirrored.
    Area source, mask, target;

    bool draws() const { return call.drawing != nullptr; }
    bool is_masked() const { return call.recoloring.dyes != nullptr; }

    /// A target this large would push its own source out of the cache, and be gone from there before anyone read it.
    bool should_stream() const {
        constexpr std::int64_t streaming_size = 24 << 20;
        return std::int64_t{row_size(target)} * target.height >= streaming_size && !draws() &&
               source.bytes != target.bytes;
    }

    Job columns(Interval part) const {
        const Interval rows{0, target.height};
        return {call, matrix, part_of(source, part, rows), part_of(mask, part, rows), part_of(target, part, rows)};
    }
};

}  // namespace COLORMATRIX_DETAIL
