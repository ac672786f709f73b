namespace colormatrix::detail::COLORMATRIX_ISA {

constexpr unsigned vector_size = 4 * lanes;

/// Shuffle indices that give a block's first lane the bytes in `pattern`, and each later lane those `Step` further on.
template <std::uint32_t Step = 4>
COLORMATRIX_VECTOR Ints each_lane(std::uint32_t pattern) {
    constexpr std::uint32_t step = Step * 0x01010101U;
    return add_32(splat(pattern), block(0, step, 2 * step, 3 * step));
}

/// Shuffle indices that put the channels from `pack_channels` in a format's order. Alpha may be left zero.
COLORMATRIX_VECTOR Ints interleaving(ChannelOrder order, bool with_alpha = true) {
    return each_lane<1>(block_lanes << (8U * order.position[1]) | 2 * block_lanes << (8U * order.position[2]) |
                        (with_alpha ? 3 * block_lanes : no_byte) << (8U * order.position[3]));
}

COLORMATRIX_VECTOR Ints pack_channels(Ints r, Ints g, Ints b, Ints a) { return pack_u8(pack_u16(r, g), pack_u16(b, a)); }

/// The first and third byte of each lane, and the second and fourth, as halves.
COLORMATRIX_VECTOR Ints even_bytes(Ints pixels) { return bit_and(pixels, splat(0x00ff00ff)); }
COLORMATRIX_VECTOR Ints odd_bytes(Ints pixels) { return shift_right_u16<8>(pixels); }

/// The reverse, with saturation.
COLORMATRIX_VECTOR Ints join_bytes(Ints even, Ints odd) {
    return shuffle(pack_u8(even, odd), each_lane<2>(four_bytes(0, 2 * block_lanes, 1, 2 * block_lanes + 1)));
}

/// How many bytes of a span's `Size`-byte pixels fall in its vector number `index`.
template <unsigned Size>
COLORMATRIX_VECTOR unsigned bytes_in_vector(unsigned count, unsigned index) {
    const unsigned before = index * vector_size;
    return count * Size <= before ? 0 : count * Size - before < vector_size ? count * Size - before : vector_size;
}

template <unsigned Size>
COLORMATRIX_VECTOR Ints load_vector(const Byte* from, unsigned count, unsigned index = 0) {
    const unsigned bytes = bytes_in_vector<Size>(count, index);
    return index > 0 && bytes == 0 ? splat(0) : load(from + std::size_t{index} * vector_size, bytes);
}

template <unsigned Size>
COLORMATRIX_VECTOR void store_vector(const Span& span, Ints value, unsigned index = 0) {
    const unsigned bytes = bytes_in_vector<Size>(span.count, index);
    if (index > 0 && bytes == 0) return;
    Byte* const to = span.target + std::size_t{index} * vector_size;
    if (span.streaming) return stream(to, value);
    store(to, value, bytes);
}

/// 8-bit pixels, one in each lane. A three-byte pixel gets a fourth byte of zero.
template <unsigned Size>
COLORMATRIX_VECTOR Ints load_pixels(const Byte* from, unsigned count) {
    const Ints bytes = load(from, count * Size);
    if constexpr (Size == grey8_size) return widen_bytes(bytes);
    if constexpr (Size == rgb8_size) return shuffle(spread_triples(bytes), each_lane<3>(four_bytes(0, 1, 2, no_byte)));
    return bytes;
}

template <unsigned Size>
COLORMATRIX_VECTOR void store_pixels(const Span& span, Ints pixels) {
    if constexpr (Size == rgb8_size) {
        const Ints triples = block(four_bytes(0, 1, 2, 4), four_bytes(5, 6, 8, 9), four_bytes(10, 12, 13, 14), 0);
        pixels = gather_triples(shuffle(pixels, triples));
    }
    if (span.streaming) return stream(span.target, pixels);
    store(span.target, pixels, span.count * Size);
}

/// Runs a Kernel, made from `plan`, over every pixel. The ends of a row go through the same code with a short count.
template <class Kernel, unsigned Size, unsigned MaskSize = Size, class Plan>
COLORMATRIX_KERNEL void sweep(const Plan& plan, const Rows& given_rows) {
    const Rows rows = given_rows;  // a copy, which stores to the target cannot be thought to change
    const Kernel kernel(plan, rows);
    for (int y = 0; y < rows.height; ++y) {
        const Byte* const source = rows.source + y * rows.source_stride;
        const Byte* const mask = rows.mask + y * rows.mask_stride;
        Byte* const target = rows.target + y * rows.target_stride;

        // In a long row, a short first span aligns the stores.
        const auto gap = static_cast<unsigned>((0 - reinterpret_cast<std::uintptr_t>(target)) % vector_size);
        const bool aligning = lanes > 1 && Size != rgb8_size && rows.width >= 128 && gap % Size == 0;
        const bool streaming = aligning && rows.streaming;
        unsigned loose = aligning ? gap / Size : 0;
        std::size_t x = 0;
        do {
            if (loose != 0) kernel(Span{source + x * Size, mask + x * MaskSize, target + x * Size, loose % lanes, false});
            for (x += loose; x + lanes <= rows.width; x += lanes) {
                kernel(Span{source + x * Size, mask + x * MaskSize, target + x * Size, lanes, streaming});
            }
            loose = static_cast<unsigned>((rows.width - x) % lanes);
        } while (loose != 0);
    }
    if (rows.streaming) end_streaming();
}

}  // namespace colormatrix::detail::COLORMATRIX_ISA
