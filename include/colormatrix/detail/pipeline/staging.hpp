// Kernels take pixels of four channels from left to right. All others are copied to that form first, a few at a time.
#pragma once

#include "../fast/keystone.hpp"
#include "../fast/repack.hpp"
#include "job.hpp"

namespace COLORMATRIX_DETAIL {

inline bool needs_staging(const Area& area) { return area.mirrored || area.format->count != 4; }

inline Repacking to_stage(const Area& area, Byte* stage) {
    const auto wide_size = static_cast<unsigned>(4 * area.format->channel_size());
    return {area.bytes,
            stage,
            area.stride,
            std::ptrdiff_t{wide_size} * area.width,
            static_cast<unsigned>(area.format->size()),
            wide_size,
            static_cast<std::size_t>(area.width),
            area.height,
            area.mirrored};
}

inline Repacking from_stage(const Byte* stage, const Area& area) {
    const Repacking in = to_stage(area, nullptr);
    return {stage, area.bytes, in.to_stride, in.from_stride, in.to_size, in.from_size, in.width, in.height, false};
}

/// Whether the kernel for such a plan takes its source in the target's order.
template <class Plan>
inline constexpr bool needs_target_order =
    std::is_same_v<Plan, TintPlan> || std::is_same_v<Plan, DiagonalPlan> || std::is_same_v<Plan, KeystonePlan>;

/// A fast kernel with its plan, so that the code below is compiled once.
struct FastKernel {
    const void* plan;
    void (*run)(const void*, const Rows&);
    bool ignores_source_alpha, reads_target, reorders;

    void operator()(const Area& source, const Area& mask, const Area& target, bool streaming) const {
        const auto strip = [](const Area& area, const Format& format, bool is_opaque) {
            return Strip{area.bytes, area.stride, format, is_opaque ? 255U << (8U * format.position[3]) : 0};
        };
        // A grey's one colour is spread over three by reordering it.
        const bool takes_target_order = source.format != target.format && (reorders || source.format->is_grey);
        run(plan, {strip(source, takes_target_order ? *target.format : *source.format,
                         ignores_source_alpha || !source.format->has_alpha),
                   strip(mask, *mask.format, !mask.format->has_alpha), strip(target, *target.format, false),
                   takes_target_order ? placed(source.format->position, *target.format) : same_order,
                   static_cast<std::size_t>(target.width), target.height, reads_target, streaming});
    }
};

template <unsigned Size, class Plan>
FastKernel fast_kernel(const Job& job, const Plan& plan, bool ignores_source_alpha) {
    const auto run = [](const void* its_plan, const Rows& rows) {
        dispatch(*static_cast<const Plan*>(its_plan), rows, PixelSize<Size>());
    };
    return {&plan, run, ignores_source_alpha, job.draws(), needs_target_order<Plan>};
}

/// On the parts of an image in turn, each small enough to stay in the first cache.
COLORMATRIX_OUT_OF_LINE inline void run_staged(const Job& job, const FastKernel& kernel) {
    constexpr int capacity = 1024;
    alignas(64) Byte stages[3][4 * capacity];
    const auto staged = [](const Area& area, Byte* stage, bool is_read) {
        if (!needs_staging(area)) return area;
        if (is_read) dispatch(to_stage(area, stage));
        return Area{stage, std::ptrdiff_t{4} * area.width, area.width, area.height, area.format, false};
    };
    const int width = job.target.width, height = job.target.height;
    for (Interval rows{0, 0}; (rows = overlap(rows.start + rows.size, larger(capacity / width, 1), height)).size > 0;) {
        for (Interval columns{0, 0}; (columns = overlap(columns.start + columns.size, capacity, width)).size > 0;) {
            const Area target = part_of(job.target, columns, rows);
            const Area source = staged(part_of(job.source, columns, rows), stages[0], true);
            const Area mask = job.is_masked() ? staged(part_of(job.mask, columns, rows), stages[1], true) : source;
            kernel(source, mask, staged(target, stages[2], job.draws()), false);
            if (needs_staging(target)) dispatch(from_stage(stages[2], target));
        }
    }
}

inline void run_on_four_bytes(const Job& job, const FastKernel& kernel) {
    if (needs_staging(job.source) || needs_staging(job.mask) || needs_staging(job.target))
        return run_staged(job, kernel);
    kernel(job.source, job.mask, job.target, job.should_stream());
}

/// Runs the fast kernel that takes this plan. Requires 8-bit images.
template <class Plan>
void run_fast(const Job& job, const Plan& plan, bool ignores_source_alpha = false) {
    run_on_four_bytes(job, fast_kernel<4>(job, plan, ignores_source_alpha));
}

/// A matrix between three-byte formats has kernels of its own, twice as fast as staging both images.
inline bool suits_triples(const Job& job, const MatrixPlan& plan) {
    return job.source.format->count == 3 && job.target.format->count == 3 && !job.source.mirrored &&
           job.target.width >= 32 && plan.shape == MatrixPlan::Shape::colors;
}

template <class Plan>
void run_on_triples(const Job& job, const Plan& plan) {
    // The last load reads 16 bytes further, which the staged end of the row leaves room for.
    const int whole = (job.target.width - 6) / 16 * 16;
    const Job most = job.columns({0, whole});
    fast_kernel<3>(job, plan, true)(most.source, most.source, most.target, false);
    run_fast(job.columns({whole, job.target.width - whole}), plan, true);
}

}  // namespace COLORMATRIX_DETAIL
