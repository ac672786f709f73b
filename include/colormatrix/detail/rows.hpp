// Checks the views of one call, and turns them into the rows that a kernel sweeps.
#pragma once

#include <cstdint>

#include "../image.hpp"
#include "../result.hpp"

namespace COLORMATRIX_DETAIL {

/// A view without its pixel type.
struct Area {
    const unsigned char* bytes;
    std::ptrdiff_t stride;
    int width, height, pixel_size;

    constexpr std::int64_t row_size() const { return std::int64_t{width} * pixel_size; }
    constexpr bool empty() const { return width == 0 || height == 0; }
    constexpr bool packed() const { return stride == row_size(); }
    constexpr bool valid() const {
        return width >= 0 && height >= 0 &&
               (empty() || (bytes != nullptr && (height == 1 || magnitude(stride) >= row_size())));
    }

    /// The address of the nth row, counting from the lowest in memory.
    std::uintptr_t ascending_row(int n) const {
        return reinterpret_cast<std::uintptr_t>(bytes) +
               static_cast<std::uintptr_t>((stride < 0 ? height - 1 - n : n) * stride);
    }
    std::uintptr_t ascending_row_end(int n) const { return ascending_row(n) + static_cast<std::uintptr_t>(row_size()); }
};

template <class Pixel>
Area area_of(const ImageView<Pixel>& view) {
    return {view.bytes(), view.stride(), view.width(), view.height(), sizeof(Pixel)};
}

/// Row by row, so that two sprites side by side in one atlas do not count. Requires areas that are not empty.
inline bool share_bytes(const Area& a, const Area& b) {
    if (a.ascending_row_end(a.height - 1) <= b.ascending_row(0)) return false;
    if (b.ascending_row_end(b.height - 1) <= a.ascending_row(0)) return false;
    for (int i = 0, j = 0; i < a.height && j < b.height;) {
        if (a.ascending_row_end(i) <= b.ascending_row(j)) {
            ++i;
        } else if (b.ascending_row_end(j) <= a.ascending_row(i)) {
            ++j;
        } else {
            return true;
        }
    }
    return false;
}

constexpr Error bad_view{ErrorCode::bad_view,
                         "a view has null pixels, a negative size, or a stride shorter than a row"};

inline Result<void> verify_sizes(const Area& a, const Area& b) {
    if (!a.valid() || !b.valid()) return bad_view;
    if (a.width != b.width || a.height != b.height) return Error{ErrorCode::size_mismatch, "the images differ in size"};
    return {};
}

/// An input must have the target's size, and be either the target itself or apart from it.
inline Result<void> verify_input(const Area& input, const Area& target) {
    if (const Result<void> sizes = verify_sizes(input, target); !sizes || target.empty()) return sizes;
    const bool in_place = input.bytes == target.bytes && input.pixel_size == target.pixel_size &&
                          (input.stride == target.stride || input.height == 1);
    if (in_place || !share_bytes(input, target)) return {};
    return Error{ErrorCode::partial_overlap, "the target overlaps an input without being the same view"};
}

struct Rows {
    const unsigned char* source;
    const unsigned char* mask;  ///< the source again, where there is no mask
    unsigned char* target;
    std::ptrdiff_t source_stride, mask_stride, target_stride;
    std::size_t width;
    int height;
    ChannelOrder order, mask_order;
    bool streaming;  ///< whether to store past the cache
};

/// A target this large would push its own source out of the cache, and be gone from there before anyone read it.
constexpr std::int64_t streaming_size = 24 << 20;

/// Requires verified views. Rows with no padding become one long row.
template <class Source, class MaskPixel, class Pixel>
Rows rows_of(const ImageView<Source>& source, const ImageView<MaskPixel>& mask, const ImageView<Pixel>& target) {
    static_assert(!std::is_const_v<Pixel>, "the target must be writable");
    static_assert(std::is_same_v<const Source, const Pixel>, "source and target must have the same format");
    Rows rows{source.bytes(),
              mask.bytes(),
              target.bytes(),
              source.stride(),
              mask.stride(),
              target.stride(),
              static_cast<std::size_t>(target.width()),
              target.empty() ? 0 : target.height(),
              order_of<Pixel>,
              order_of<std::remove_const_t<MaskPixel>>,
              false};
    rows.streaming = rows.source != rows.target && area_of(target).row_size() * rows.height >= streaming_size;
    if (rows.height > 1 && area_of(source).packed() && area_of(mask).packed() && area_of(target).packed()) {
        rows.width *= static_cast<std::size_t>(rows.height);
        rows.height = 1;
    }
    return rows;
}

}  // namespace COLORMATRIX_DETAIL
