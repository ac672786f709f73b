// Kernels take pixels of four channels from left to right. All others are copied to that form first, a few at a time.
#pragma once

#include "../fast/blend.hpp"
#include "../fast/keystone.hpp"
#include "../fast/repack.hpp"
#include "clipping.hpp"

namespace COLORMATRIX_DETAIL {

inline bool needs_staging(const Area& area) { return area.mirrored || area.format->count != 4; }

inline Repacking to_stage(const Area& area, Byte* stage) {
    const auto wide_size = static_cast<unsigned>(4 * area.format->channel_size());
    return {area.bytes,
            stage,
            area.stride,
            static_cast<std::ptrdiff_t>(wide_size) * area.width,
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
        const auto strip = [](const Area& area) { return Strip{area.bytes, area.stride, *area.format}; };
        run(plan, {strip(source), strip(mask), strip(target), static_cast<std::size_t>(target.width), target.height,
                   reads_target, streaming});
    }

    /// A grey's one colour is spread over three by reordering it.
    bool must_reorder(const Format& source, const Format& target) const {
        return source.is_grey || (reorders && four_bytes(source.position) != four_bytes(target.position));
    }
    bool must_fill(const Format& source) const { return ignores_source_alpha || !source.has_alpha; }
};

template <unsigned Size, class Plan>
FastKernel fast_kernel(const Call& call, const Plan& plan, bool ignores_source_alpha) {
    const auto run = [](const void* its_plan, const Rows& rows) {
        dispatch(for_source(*static_cast<const Plan*>(its_plan), rows.source.format), rows, PixelSize<Size>());
    };
    return {&plan, run, ignores_source_alpha, call.draws(), needs_target_order<Plan>};
}

inline Area on_stage(const Area& area, Byte* stage, const Format& format) {
    return {stage, std::ptrdiff_t{4} * area.width, area.width, area.height, &format, false};
}

/// Gives the pixels as a kernel takes them: in the order of `format`, and opaque if `fills`.
COLORMATRIX_OUT_OF_LINE inline Area staged(const Area& area, Byte* stage, const Format& format, bool fills) {
    if (!needs_staging(area) && area.format == &format && !fills) return area;
    Repacking copy = to_stage(area, stage);
    if (area.format != &format) copy.picks = placed(area.format->position, format);
    if (fills) copy.fill = 255U << (8U * format.position[3]);
    repack(copy);
    return on_stage(area, stage, format);
}

/// On the parts of an image in turn, each small enough to stay in the first cache.
COLORMATRIX_OUT_OF_LINE inline void run_staged(const Call& call, const FastKernel& kernel) {
    constexpr int capacity = 1024;
    alignas(64) Byte stages[3][4 * capacity];
    const Format &from = *call.source.format, &through = *call.mask.format, &to = *call.target.format;
    const Format& order = kernel.must_reorder(from, to) ? to : from;
    const int width = call.target.width, height = call.target.height;
    for (Interval rows{0, 0}; (rows = overlap(rows.start + rows.size, larger(capacity / width, 1), height)).size > 0;) {
        for (Interval columns{0, 0}; (columns = overlap(columns.start + columns.size, capacity, width)).size > 0;) {
            const Area source = staged(part_of(call.source, columns, rows), stages[0], order, kernel.must_fill(from));
            const Area mask = call.is_masked()
                                  ? staged(part_of(call.mask, columns, rows), stages[1], through, !through.has_alpha)
                                  : source;
            const Area target = part_of(call.target, columns, rows);
            kernel(source, mask,
                   call.draws() || !needs_staging(target) ? staged(target, stages[2], to, false)
                                                          : on_stage(target, stages[2], to),
                   false);
            if (needs_staging(target)) repack(from_stage(stages[2], target));
        }
    }
}

COLORMATRIX_OUT_OF_LINE inline void run_on_four_bytes(const Call& call, const FastKernel& kernel) {
    const Format& from = *call.source.format;
    const bool stages_source =
        needs_staging(call.source) || kernel.must_fill(from) || kernel.must_reorder(from, *call.target.format);
    const bool stages_mask =
        needs_staging(call.mask) || !call.mask.format->has_alpha;  // with no mask, it is the source
    if (stages_source || stages_mask || needs_staging(call.target)) return run_staged(call, kernel);
    kernel(call.source, call.mask, call.target, should_stream(call));
}

/// Runs the fast kernel that takes this plan. Requires 8-bit images.
template <class Plan>
void run_fast(const Call& call, const Plan& plan, bool ignores_source_alpha = false) {
    run_on_four_bytes(call, fast_kernel<4>(call, plan, ignores_source_alpha));
}

/// A matrix between three-byte formats has kernels of its own, twice as fast as staging both images.
inline bool suits_triples(const Call& call, const MatrixPlan& plan) {
    return call.source.format->count == 3 && call.target.format->count == 3 && !call.source.mirrored &&
           call.target.width >= 32 && plan.shape == MatrixPlan::Shape::colors;
}

template <class Plan>
void run_on_triples(const Call& call, const Plan& plan) {
    // The last load reads 16 bytes further, which the staged end of the row leaves room for.
    const int whole = (call.target.width - 6) / 16 * 16;
    const Call most = columns_of(call, {0, whole});
    fast_kernel<3>(call, plan, true)(most.source, most.source, most.target, false);
    run_fast(columns_of(call, {whole, call.target.width - whole}), plan, true);
}

}  // namespace COLORMATRIX_DETAIL
