// Rows of any width and alignment, for kernels that know only whole vectors.
#pragma once

#include "rows.hpp"

namespace COLORMATRIX_DETAIL {

using WholeSweep = void (*)(const void* plan, const Rows&);

/// What is needed here of an instruction set.
struct Movers {
    std::size_t lanes;
    /// From the first `count` pixels of each row to a vector of their own, and back.
    void (*gather)(const Byte* rows, std::ptrdiff_t stride, int height, unsigned count, Byte* vectors);
    void (*scatter)(Byte* rows, std::ptrdiff_t stride, int height, unsigned count, const Byte* vectors);
    /// Stores whole, aligned vectors past the cache.
    void (*stream)(Byte* to, const Byte* from, std::size_t size);
    void (*end_streaming)();
};

inline Byte* address_of(const Strip& image, std::size_t x, std::ptrdiff_t y) {
    return image.bytes + y * image.stride + 4 * x;
}

/// Some columns, fewer than a vector has lanes, of all rows. They are copied, so no kernel needs code for short spans.
COLORMATRIX_OUT_OF_LINE inline void sweep_columns(WholeSweep sweep, const void* plan, const Rows& rows,
                                                  std::size_t first, std::size_t width, const Movers& movers) {
    constexpr int most_rows = 32;
    alignas(64) Byte copies[3][most_rows * 64];
    const auto count = static_cast<unsigned>(width);
    const bool has_mask = rows.mask.bytes != rows.source.bytes || rows.mask.stride != rows.source.stride;
    Rows part = rows;
    part.source.bytes = copies[0], part.mask.bytes = copies[has_mask ? 1 : 0], part.target.bytes = copies[2];
    part.height = 1;
    for (int top = 0; top < rows.height; top += most_rows) {
        const int height = smaller(most_rows, rows.height - top);
        Byte* const target = address_of(rows.target, first, top);
        movers.gather(address_of(rows.source, first, top), rows.source.stride, height, count, copies[0]);
        if (has_mask) movers.gather(address_of(rows.mask, first, top), rows.mask.stride, height, count, copies[1]);
        if (rows.reads_target) movers.gather(target, rows.target.stride, height, count, copies[2]);
        part.width = movers.lanes * static_cast<std::size_t>(height);
        sweep(plan, part);
        movers.scatter(target, rows.target.stride, height, count, copies[2]);
    }
}

/// Stores past the cache, by way of a buffer. Requires aligned rows of whole vectors.
inline void sweep_streaming(WholeSweep sweep, const void* plan, const Rows& rows, const Movers& movers) {
    constexpr std::size_t piece = 512;
    alignas(64) Byte buffer[4 * piece];
    Rows part = rows;
    part.target.bytes = buffer;
    part.height = 1;
    for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
        for (std::size_t x = 0; x < rows.width; x += piece) {
            part.source.bytes = address_of(rows.source, x, y), part.mask.bytes = address_of(rows.mask, x, y);
            part.width = smaller(piece, rows.width - x);
            sweep(plan, part);
            movers.stream(address_of(rows.target, x, y), buffer, 4 * part.width);
        }
    }
    movers.end_streaming();
}

/// In long rows, a few first columns align the stores.
COLORMATRIX_OUT_OF_LINE inline void sweep_ragged(WholeSweep sweep, const void* plan, const Rows& rows, bool may_stream,
                                                 const Movers& movers) {
    const std::size_t within_vector = 4 * movers.lanes - 1;
    const std::size_t gap = (0 - reinterpret_cast<std::uintptr_t>(rows.target.bytes)) & within_vector;
    const bool aligns =
        rows.width >= long_row && gap % 4 == 0 && (static_cast<std::size_t>(rows.target.stride) & within_vector) == 0;
    const std::size_t head = aligns ? gap / 4 : 0, tail = (rows.width - head) & (movers.lanes - 1);
    if (head > 0) sweep_columns(sweep, plan, rows, 0, head, movers);
    Rows middle = rows;
    middle.source.bytes += 4 * head, middle.mask.bytes += 4 * head, middle.target.bytes += 4 * head;
    middle.width -= head + tail;
    if (aligns && rows.streaming && may_stream) {
        sweep_streaming(sweep, plan, middle, movers);
    } else if (middle.width > 0) {
        sweep(plan, middle);
    }
    if (tail > 0) sweep_columns(sweep, plan, rows, rows.width - tail, tail, movers);
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../fast/ragged.inl"
#include "../simd/each_isa.inl"
