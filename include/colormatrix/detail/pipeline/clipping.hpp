// Checks a call's views, and cuts them down to the pixels that it works on.
#pragma once

#include "areas.hpp"

namespace COLORMATRIX_DETAIL {

/// To the part where the sprite lies on the target.
inline void clip_drawing(Call& call) {
    const int x = call.drawing->x, y = call.drawing->y;
    const Interval columns = overlap(x, call.source.width, call.target.width);
    const Interval rows = overlap(y, call.source.height, call.target.height);
    if (columns.size == 0 || rows.size == 0) {
        call.target.width = 0;
        return;
    }
    call.target = part_of(call.target, columns, rows);
    if (have_one_size(call.source, call.target)) return;
    for (Area* const area : {&call.source, &call.mask}) {
        *area = part_of(*area, {columns.start - x, columns.size}, {rows.start - y, rows.size});
    }
}

/// Whether writing the target would change parts of an input that are still to be read.
inline bool clash(const Area& input, const Area& target) {
    const AscendingRows a(input), b(target);
    if (a.end(input.height - 1) <= b.first || b.end(target.height - 1) <= a.first) return false;
    return !coincide(input, target) && share_bytes(input, target);
}

/// Rows with no padding become one long row.
inline void join_rows(Call& call) {
    const std::int64_t pixels = std::int64_t{call.target.width} * call.target.height;
    if (!is_packed(call.source) || !is_packed(call.mask) || !is_packed(call.target) || pixels > INT32_MAX) return;
    for (Area* const area : {&call.source, &call.mask, &call.target}) {
        *area = {area->bytes, 0, static_cast<int>(pixels), 1, area->format, false};
    }
}

/// Afterwards the target is empty, or else the three areas have one size and the target is not mirrored.
inline Result<void> clip(Call& call) {
    if (!is_valid(call.source) || !is_valid(call.target) || (call.is_masked() && !is_valid(call.mask))) return bad_view;
    if (call.is_masked() && !have_one_size(call.source, call.mask)) return size_mismatch;
    if (!call.draws() && !have_one_size(call.source, call.target)) return size_mismatch;
    if (call.draws()) clip_drawing(call);
    if (is_empty(call.target)) return {};

    if (clash(call.source, call.target) || (call.is_masked() && clash(call.mask, call.target))) return partial_overlap;
    if (call.target.mirrored) {
        for (Area* const area : {&call.source, &call.mask, &call.target}) area->mirrored = !area->mirrored;
    }
    join_rows(call);
    return {};
}

/// A target this large would push its own source out of the cache, and be gone from there before anyone read it.
inline bool should_stream(const Call& call) {
    constexpr std::int64_t streaming_size = 24 << 20;
    return std::int64_t{row_size(call.target)} * call.target.height >= streaming_size && !call.draws() &&
           call.source.bytes != call.target.bytes;
}

/// Requires a clipped call.
inline Call columns_of(Call call, Interval columns) {
    for (Area* const area : {&call.source, &call.mask, &call.target})
        *area = part_of(*area, columns, {0, area->height});
    return call;
}

}  // namespace COLORMATRIX_DETAIL
