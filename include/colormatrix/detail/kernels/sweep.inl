namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

constexpr unsigned vector_size = 4 * lanes;

/// Shuffle indices that give a block's first lane the bytes in `pattern`, and each later lane those `Step` further on.
template <std::uint32_t Step = 4>
COLORMATRIX_VECTOR Ints each_lane(std::uint32_t pattern) {
    constexpr std::uint32_t step = Step * 0x01010101U;
    return add_32(splat(pattern), block(0, step, 2 * step, 3 * step));
}

/// Shuffle indices that take one 8-bit pixel in each lane to its place in a block.
template <unsigned Size>
COLORMATRIX_VECTOR Ints closing_up() {
    if constexpr (Size != rgb8_size) return each_lane(four_bytes(0, 1, 2, 3));
    return block(four_bytes(0, 1, 2, 4), four_bytes(5, 6, 8, 9), four_bytes(10, 12, 13, 14), 0);
}

/// Shuffle indices that take the channels from `pack_channels` to a format's order. Alpha may be left zero.
template <unsigned Size>
COLORMATRIX_VECTOR Ints interleaving(ChannelOrder order, bool with_alpha = true) {
    return shuffle(each_lane<1>(block_lanes << (8U * order.position[1]) | 2 * block_lanes << (8U * order.position[2]) |
                                (with_alpha ? 3 * block_lanes : no_byte) << (8U * order.position[3])),
                   closing_up<Size>());
}

/// Shuffle indices that copy a pixel's alpha to all its bytes.
COLORMATRIX_VECTOR Ints alpha_everywhere(ChannelOrder order) { return each_lane(0x01010101U * order.position[3]); }

COLORMATRIX_VECTOR Ints pack_channels(Ints r, Ints g, Ints b, Ints a) {
    return pack_u8(pack_u16(r, g), pack_u16(b, a));
}

/// The first and third byte of each 8-bit pixel, and the second and fourth, as the halves of a lane. A three-byte pixel
/// has a fourth byte of zero.
template <unsigned Size>
COLORMATRIX_VECTOR Ints even_bytes(Ints pixels) {
    if constexpr (Size == rgb8_size) return shuffle(pixels, each_lane<3>(four_bytes(0, no_byte, 2, no_byte)));
    return bit_and(pixels, splat(0x00ff00ff));
}

template <unsigned Size>
COLORMATRIX_VECTOR Ints odd_bytes(Ints pixels) {
    if constexpr (Size == rgb8_size) return shuffle(pixels, each_lane<3>(four_bytes(1, no_byte, no_byte, no_byte)));
    return shift_right_u16<8>(pixels);
}

/// The reverse, with saturation.
template <unsigned Size>
COLORMATRIX_VECTOR Ints join_bytes(Ints even, Ints odd) {
    const Ints to_lanes = each_lane<2>(four_bytes(0, 2 * block_lanes, 1, 2 * block_lanes + 1));
    return shuffle(pack_u8(even, odd), Size == rgb8_size ? shuffle(to_lanes, closing_up<Size>()) : to_lanes);
}

/// Shuffle indices that pick bytes from each 8-bit pixel that `load_pixels` gave.
template <unsigned Size>
COLORMATRIX_VECTOR Ints each_pixel(std::uint32_t pattern) {
    constexpr std::uint32_t step = Size == rgb8_size ? 3 : 4;
    return each_lane<step>(pattern);
}

/// How many bytes of a span's pixels fall in its vector number `index`.
template <unsigned Size>
COLORMATRIX_VECTOR unsigned bytes_in_vector(const Span& span, unsigned index) {
    if (span.roomy && Size >= rgb8_size) return vector_size;
    const unsigned bytes = span.count * Size;
    if constexpr (Size <= rgba8_size) return bytes;
    return bytes <= index * vector_size ? 0 : bytes < (index + 1) * vector_size ? bytes % vector_size : vector_size;
}

/// A span's vector number `index`. Each block of 8-bit pixels starts with its own pixels, and grey is one to a lane.
template <unsigned Size>
COLORMATRIX_VECTOR Ints load_pixels(const Byte* from, const Span& span, unsigned index = 0) {
    const unsigned bytes = bytes_in_vector<Size>(span, index);
    if (index > 0 && bytes == 0) return splat(0);
    // Pinned, or GCC would load it again for each use.
    const Ints pixels = pinned(load(from + std::size_t{index} * vector_size, bytes));
    return Size == grey8_size ? widen_bytes(pixels) : Size == rgb8_size ? spread_triples(pixels) : pixels;
}

template <unsigned Size>
COLORMATRIX_VECTOR void store_pixels(const Span& span, Ints pixels, unsigned index = 0) {
    const unsigned bytes = bytes_in_vector<Size>(span, index);
    if (index > 0 && bytes == 0) return;
    Byte* const to = span.target + std::size_t{index} * vector_size;
    if (COLORMATRIX_RARELY(span.streaming)) return stream(to, pixels);
    store(to, Size == rgb8_size ? gather_triples(pixels) : pixels, bytes);
}

/// Runs a Kernel, made from `plan`, over every pixel. The ends of a row go through the same code with a short count.
///
/// `MaskSize` is 0 where there is no mask.
///
/// A kernel reads all that it needs in `start` and writes in `finish`. The next span is started before this one is
/// finished, which gives the CPU two independent chains of work, and lets a store run over into that span.
template <class Kernel, unsigned Size, unsigned MaskSize = 0, class Plan>
COLORMATRIX_KERNEL void sweep(const Plan& plan, const Rows& given_rows) {
    Rows rows = given_rows;  // a copy, which stores to the target cannot be thought to change
    Kernel kernel(plan, rows);
    constexpr std::size_t reach = 2 * lanes + (Size == rgb8_size || MaskSize == rgb8_size ? (lanes + 2) / 3 : 0);
    for (int y = 0; y < rows.height; ++y) {
        Span span{rows.source + y * rows.source_stride,
                  rows.mask + y * rows.mask_stride,
                  rows.target + y * rows.target_stride,
                  lanes,
                  false,
                  false};
        // In a long row, a short first span aligns the stores.
        const auto gap = static_cast<unsigned>((0 - reinterpret_cast<std::uintptr_t>(span.target)) % vector_size);
        const bool aligning = lanes > 1 && Size != rgb8_size && rows.width >= 128 && gap % Size == 0;
        const bool streaming = aligning && rows.streaming;
        if (aligning && gap != 0) span.count = gap / Size;

        for (std::size_t left = rows.width; left > 0;) {
            if (left < span.count) span.count = static_cast<unsigned>(left);
            auto work = kernel.start(span);
            if (span.count == lanes) {
                for (; left >= reach; left -= lanes) {
                    Span current{span.source, span.mask, span.target, lanes, streaming, true};
                    span.advance<Size, MaskSize>(lanes);
                    if constexpr (vector_size == 64) {  // narrower kernels are slower than memory is
                        prefetch_ahead_of(span.source);
                        if constexpr (MaskSize > 0) prefetch_ahead_of(span.mask);
                    }
                    auto next_work = kernel.start({span.source, span.mask, span.target, lanes, false, true});
                    kernel.finish(work, current);
                    work = next_work;
                }
            }
            kernel.finish(work, span);
            left -= span.count;
            span.advance<Size, MaskSize>(span.count);
            span.count = lanes;
        }
    }
    if (rows.streaming) end_streaming();
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
