// Copies 8-bit pixels to four bytes each, and back to three. On the way in they can be mirrored, reordered and made
// opaque, so no other kernel has to know of any of that.
#pragma once

#include "../base/math.hpp"
#include "rows.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::uint32_t same_order = four_bytes(0, 1, 2, 3);

/// A pixel's bytes keep their order, but for `picks`. What follows them in a wider pixel is undefined, but for `fill`.
struct Repacking {
    const Byte* from;
    Byte* to;
    std::ptrdiff_t from_stride, to_stride;
    unsigned from_size, to_size;  ///< one of them is 4
    std::size_t width;
    int height;
    // These act only on the way to four bytes.
    bool mirrors;
    std::uint32_t picks = same_order;  ///< which of a pixel's bytes each place takes
    std::uint32_t fill = 0;            ///< bits that are then set
};

/// Repacks the first `count` vectors of each row. Each step reads a whole vector, even of pixels narrower than four
/// bytes.
using VectorRepacker = void (*)(const Repacking&, std::size_t count);

/// Rows of any width. Their ends are copied to where reading on does no harm, and repacked there.
COLORMATRIX_OUT_OF_LINE inline void repack_with(VectorRepacker repacker, std::size_t lanes, const Repacking& job) {
    const std::size_t reach = (4 * lanes + job.from_size - 1) / job.from_size;
    const std::size_t count = job.width < reach ? 0 : (job.width - reach) / lanes + 1, done = count * lanes;
    if (count > 0) repacker(job, count);
    if (done == job.width) return;

    Repacking end = job;
    if (count > 0 && reach == lanes) {
        // One more vector, which overlaps the last.
        end.from += 4 * (job.width - lanes);
        end.to += job.mirrors ? 0 : job.to_size * (job.width - lanes);
        end.width = lanes;
        return repacker(end, 1);
    }
    constexpr int most_rows = 8;
    constexpr std::ptrdiff_t end_size = 64, widest_end = 4 * end_size;  // an end is less than the widest vector
    Byte before[(most_rows + 1) * end_size] = {}, after[most_rows * widest_end];
    const std::size_t left = job.width - done, vectors = (left + lanes - 1) / lanes;
    end.from = before, end.to = after;
    end.from_stride = end_size, end.to_stride = widest_end;
    end.width = vectors * lanes;
    for (int top = 0; top < job.height; top += most_rows) {
        end.height = smaller(most_rows, job.height - top);
        const Byte* const from = job.from + top * job.from_stride + done * job.from_size;
        Byte* const to = job.to + top * job.to_stride + (job.mirrors ? 0 : done * job.to_size);
        const Byte* const results = after + (job.mirrors ? 4 * (end.width - left) : 0);
        for (std::ptrdiff_t y = 0; y < end.height; ++y)
            std::memcpy(before + y * end_size, from + y * job.from_stride, left * job.from_size);
        repacker(end, vectors);
        for (std::ptrdiff_t y = 0; y < end.height; ++y)
            std::memcpy(to + y * job.to_stride, results + y * widest_end, left * job.to_size);
    }
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/repack.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

COLORMATRIX_OUT_OF_LINE inline void repack(const Repacking& copy) { dispatch(copy); }

}  // namespace COLORMATRIX_DETAIL
