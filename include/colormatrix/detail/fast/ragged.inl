namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

COLORMATRIX_KERNEL inline void gather_columns(const Byte* rows, std::ptrdiff_t stride, int height, unsigned count,
                                              Byte* vectors) {
    for (std::ptrdiff_t y = 0; y < height; ++y, vectors += vector_size)
        store(vectors, load_first(rows + y * stride, count));
}

COLORMATRIX_KERNEL inline void scatter_columns(Byte* rows, std::ptrdiff_t stride, int height, unsigned count,
                                               const Byte* vectors) {
    for (std::ptrdiff_t y = 0; y < height; ++y, vectors += vector_size)
        store_first(rows + y * stride, load(vectors), count);
}

COLORMATRIX_KERNEL inline void stream_bytes(Byte* to, const Byte* from, std::size_t size) {
    for (std::size_t at = 0; at < size; at += vector_size) stream(to + at, load(from + at));
}

/// Takes rows of any width to a sweep that needs whole vectors.
COLORMATRIX_OUT_OF_LINE inline void sweep_any_width(WholeSweep whole, const void* plan, const Rows& rows,
                                                    bool may_stream) {
    if (lanes == 1 || (rows.width % lanes == 0 && rows.width < long_row)) return whole(plan, rows);
    static constexpr Movers movers{lanes, gather_columns, scatter_columns, stream_bytes, end_streaming};
    sweep_ragged(whole, plan, rows, may_stream, movers);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
