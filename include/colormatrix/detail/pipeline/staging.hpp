// Kernels take pixels of four channels from left to right. All others are copied to that form first, a few at a time.
#pragma once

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

inline Strip strip_of(const Area& area) { return {area.bytes, area.stride, *area.format}; }

/// Runs a fast kernel on the parts of an image in turn, each small enough to stay in the first cache.
inline void run_staged(const Job& job, void (*kernel)(const void*, const Rows&), const void* plan) {
    constexpr int capacity = 1024;
    alignas(64) Byte stages[3][4 * capacity];
    const auto staged = [](const Area& area, Byte* stage, bool is_read) {
        if (!needs_staging(area)) return strip_of(area);
        if (is_read) dispatch(to_stage(area, stage));
        return Strip{stage, std::ptrdiff_t{4} * area.width, *area.format};
    };
    const int width = job.target.width, height = job.target.height;
    for (Interval rows{0, 0}; (rows = overlap(rows.start + rows.size, larger(capacity / width, 1), height)).size > 0;) {
        for (Interval columns{0, 0}; (columns = overlap(columns.start + columns.size, capacity, width)).size > 0;) {
            const Area target = part_of(job.target, columns, rows);
            const Strip source = staged(part_of(job.source, columns, rows), stages[0], true);
            const Strip mask = job.is_masked() ? staged(part_of(job.mask, columns, rows), stages[1], true) : source;
            kernel(plan, {source, mask, staged(target, stages[2], job.draws()), static_cast<std::size_t>(columns.size),
                          rows.size, false});
            if (needs_staging(target)) dispatch(from_stage(stages[2], target));
        }
    }
}

/// Runs the fast kernel that takes this plan. Requires 8-bit images.
template <class Plan>
void run_fast(const Job& job, const Plan& plan) {
    const auto kernel = [](const void* its_plan, const Rows& rows) {
        dispatch(*static_cast<const Plan*>(its_plan), rows);
    };
    if (needs_staging(job.source) || needs_staging(job.mask) || needs_staging(job.target))
        return run_staged(job, kernel, &plan);
    Rows rows{strip_of(job.source), strip_of(job.mask),
              strip_of(job.target), static_cast<std::size_t>(job.target.width),
              job.target.height,    job.should_stream()};
    if (job.is_one_run()) {
        rows.width *= static_cast<std::size_t>(rows.height);
        rows.height = 1;
    }
    kernel(&plan, rows);
}

}  // namespace COLORMATRIX_DETAIL
