// Views without their pixel types, and the checks on them.
#pragma once

#include "call.hpp"

namespace COLORMATRIX_DETAIL {

template <class Pixel>
Area area_of(const ImageView<Pixel>& view) {
    return {const_cast<unsigned char*>(view.bytes()),  view.stride(),     view.width(), view.height(),
            &pixel_format<std::remove_const_t<Pixel>>, view.is_mirrored()};
}

inline std::ptrdiff_t row_size(const Area& area) { return std::ptrdiff_t{area.width} * area.format->size(); }
inline bool is_empty(const Area& area) { return area.width == 0 || area.height == 0; }

/// Whether the next row follows at once.
inline bool is_packed(const Area& area) { return area.stride == row_size(area) && !area.mirrored; }

inline bool is_valid(const Area& area) {
    if (area.width <= 0 || area.height <= 0) return area.width >= 0 && area.height >= 0;
    return area.bytes != nullptr && (area.height == 1 || magnitude(area.stride) >= row_size(area));
}

/// Requires a rectangle inside the area.
inline Area part_of(const Area& area, Interval columns, Interval rows) {
    const std::ptrdiff_t skipped = area.mirrored ? area.width - columns.size - columns.start : columns.start;
    return {area.bytes + rows.start * area.stride + skipped * area.format->size(),
            area.stride,
            columns.size,
            rows.size,
            area.format,
            area.mirrored};
}

/// An area's rows in the order of their addresses.
struct AscendingRows {
    std::uintptr_t first, step, size;

    explicit AscendingRows(const Area& area)
        : first(reinterpret_cast<std::uintptr_t>(area.bytes +
                                                 smaller<std::ptrdiff_t>(area.stride, 0) * (area.height - 1))),
          step(static_cast<std::uintptr_t>(magnitude(area.stride))),
          size(static_cast<std::uintptr_t>(row_size(area))) {}

    std::uintptr_t start(int row) const { return first + static_cast<std::uintptr_t>(row) * step; }
    std::uintptr_t end(int row) const { return start(row) + size; }
};

/// Row by row, so that two sprites side by side in one atlas do not count. Requires areas that are not empty.
inline bool share_bytes(const Area& first, const Area& second) {
    const AscendingRows a(first), b(second);
    for (int i = 0, j = 0; i < first.height && j < second.height;) {
        if (a.end(i) <= b.start(j)) {
            ++i;
        } else if (b.end(j) <= a.start(i)) {
            ++j;
        } else {
            return true;
        }
    }
    return false;
}

/// Whether each pixel of one lies exactly on its counterpart. Requires areas of one size.
inline bool coincide(const Area& a, const Area& b) {
    return a.bytes == b.bytes && a.format->size() == b.format->size() && (a.stride == b.stride || a.height == 1) &&
           (a.mirrored == b.mirrored || a.width == 1);
}

constexpr Error bad_view{ErrorCode::bad_view,
                         "a view has null pixels, a negative size, or a stride shorter than a row"};
constexpr Error size_mismatch{ErrorCode::size_mismatch, "the images differ in size"};
constexpr Error partial_overlap{ErrorCode::partial_overlap, "the target overlaps an input without being the same view"};

inline bool have_one_size(const Area& a, const Area& b) { return a.width == b.width && a.height == b.height; }

inline Result<void> verify_sizes(const Area& a, const Area& b) {
    if (!is_valid(a) || !is_valid(b)) return bad_view;
    if (!have_one_size(a, b)) return size_mismatch;
    return {};
}

}  // namespace COLORMATRIX_DETAIL
