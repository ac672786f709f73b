// Rows of any width and alignment, for kernels that know only whole vectors.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

using WholeSweep = void (*)(const void* plan, const Rows&);

/// Some columns, fewer than a vector has lanes, of all rows. Each row's are copied to a vector of their own, so no
/// kernel needs code for short spans.
COLORMATRIX_KERNEL inline void sweep_columns(WholeSweep sweep, const void* plan, const Rows& rows, std::size_t first,
                                             unsigned count) {
    constexpr int most_rows = 32;
    alignas(64) Byte copies[3][most_rows * vector_size];
    const auto address = [first](const Strip& image, std::ptrdiff_t y) {
        return image.bytes + y * image.stride + 4 * first;
    };
    const bool has_mask = rows.mask.bytes != rows.source.bytes || rows.mask.stride != rows.source.stride;
    for (int top = 0; top < rows.height; top += most_rows) {
        const int height = smaller(most_rows, rows.height - top);
        for (std::ptrdiff_t y = 0; y < height; ++y) {
            store(copies[0] + y * vector_size, load_first(address(rows.source, top + y), count));
            if (has_mask) store(copies[1] + y * vector_size, load_first(address(rows.mask, top + y), count));
            if (rows.reads_target) store(copies[2] + y * vector_size, load_first(address(rows.target, top + y), count));
        }
        sweep(plan, {{copies[0], 0, rows.source.format, rows.source.fill},
                     {copies[has_mask ? 1 : 0], 0, rows.mask.format, rows.mask.fill},
                     {copies[2], 0, rows.target.format, 0},
                     rows.source_picks,
                     lanes * static_cast<std::size_t>(height),
                     1,
                     rows.reads_target,
                     false});
        for (std::ptrdiff_t y = 0; y < height; ++y)
            store_first(address(rows.target, top + y), load(copies[2] + y * vector_size), count);
    }
}

/// Stores past the cache, by way of a buffer. Requires aligned rows of whole vectors.
COLORMATRIX_KERNEL inline void sweep_streaming(WholeSweep sweep, const void* plan, const Rows& rows) {
    constexpr std::size_t piece = 512;
    alignas(64) Byte buffer[4 * piece];
    for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
        for (std::size_t x = 0; x < rows.width; x += piece) {
            const auto address = [x, y](const Strip& image) { return image.bytes + y * image.stride + 4 * x; };
            Rows part = rows;
            part.source.bytes = address(rows.source), part.mask.bytes = address(rows.mask), part.target.bytes = buffer;
            part.width = smaller(piece, rows.width - x), part.height = 1;
            sweep(plan, part);
            Byte* const to = address(rows.target);
            for (std::size_t at = 0, end = 4 * part.width; at < end; at += vector_size)
                stream(to + at, load(buffer + at));
        }
    }
    end_streaming();
}

/// Rows of any width. In long ones, a few first columns align the stores.
COLORMATRIX_KERNEL inline void sweep_ragged(WholeSweep sweep, const void* plan, const Rows& rows, bool may_stream) {
    const std::size_t gap = (0 - reinterpret_cast<std::uintptr_t>(rows.target.bytes)) % vector_size;
    const bool aligns = rows.width >= long_row && gap % 4 == 0 && rows.target.stride % vector_size == 0;
    const std::size_t head = aligns ? gap / 4 : 0, tail = (rows.width - head) % lanes;
    if (head > 0) sweep_columns(sweep, plan, rows, 0, static_cast<unsigned>(head));
    Rows middle = rows;
    for (Strip* const image : {&middle.source, &middle.mask, &middle.target}) image->bytes += 4 * head;
    middle.width -= head + tail;
    if (aligns && rows.streaming && may_stream) {
        sweep_streaming(sweep, plan, middle);
    } else if (middle.width > 0) {
        sweep(plan, middle);
    }
    if (tail > 0) sweep_columns(sweep, plan, rows, rows.width - tail, static_cast<unsigned>(tail));
}

/// Takes rows of any width to a sweep that needs whole vectors. With a `Size` of 3, they must be whole.
template <unsigned Size>
COLORMATRIX_VECTOR void sweep_any_width(WholeSweep whole, const void* plan, const Rows& rows, bool may_stream) {
    if (lanes == 1 || Size == 3 || (rows.width % lanes == 0 && rows.width < long_row)) return whole(plan, rows);
    if constexpr (lanes > 1) sweep_ragged(whole, plan, rows, may_stream);
}

template <class Kernel, unsigned Size, class Plan>
void sweep_rows(const void* plan, const Rows& rows) {
    sweep_whole<Kernel, RowWalk<Size>>(*static_cast<const Plan*>(plan), rows, nullptr);
}

/// Runs a Kernel over every pixel.
template <class Kernel, unsigned Size, class Plan>
COLORMATRIX_KERNEL void sweep(const Plan& plan, const Rows& rows) {
    // Only kernels that outrun the memory gain by going past the cache.
    sweep_any_width<Size>(sweep_rows<Kernel, Size, Plan>, &plan, rows, !Kernel::overlaps || vector_size == 64);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
