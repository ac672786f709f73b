namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// The fills of a call's images, which are rarely any.
struct Fills {
    Ints source, mask, target;
    bool any;
};

/// Up to one vector of pixels. Where a format has no alpha, its pixels are read and written as opaque.
template <bool Whole>
struct Span {
    const Byte* source_bytes;
    const Byte* mask_bytes;
    Byte* target_bytes;
    const Fills& fills;
    unsigned count;
    bool streaming;

    COLORMATRIX_VECTOR Ints source() const { return filled(read(source_bytes), fills.source); }
    COLORMATRIX_VECTOR Ints mask() const { return filled(read(mask_bytes), fills.mask); }
    COLORMATRIX_VECTOR void set_target(Ints pixels) const { set_raw_target(filled(pixels, fills.target)); }

    COLORMATRIX_VECTOR Ints raw_target() const { return read(target_bytes); }
    COLORMATRIX_VECTOR void set_raw_target(Ints pixels) const {
        if (!Whole) return store_first(target_bytes, pixels, count);
        COLORMATRIX_RARELY(streaming) ? stream(target_bytes, pixels) : store(target_bytes, pixels);
    }

private:
    /// Pinned, or GCC would load it again for each use.
    COLORMATRIX_VECTOR Ints read(const Byte* from) const {
        return pinned(Whole ? load(from) : load_first(from, count));
    }
    COLORMATRIX_VECTOR Ints filled(Ints pixels, Ints fill) const {
        return COLORMATRIX_RARELY(fills.any) ? pinned(bit_or(pixels, fill)) : pixels;
    }
};

/// Widens the source's bytes to halves, in the places that the target has for them.
class ByteSplitter {
public:
    COLORMATRIX_VECTOR explicit ByteSplitter(const Rows& rows)
        : ByteSplitter(writing(rows.target.format, each_lane(four_bytes(rows.source.format.position)))) {}

    COLORMATRIX_VECTOR Ints even(Ints pixels) const { return shuffle(pixels, even_); }
    COLORMATRIX_VECTOR Ints odd(Ints pixels) const { return shuffle(pixels, odd_); }

private:
    COLORMATRIX_VECTOR explicit ByteSplitter(Ints reordering)
        : even_(bit_or(reordering, splat_halves(no_byte << 8U))),
          odd_(bit_or(shift_right_u16<8>(reordering), splat_halves(no_byte << 8U))) {}

    Ints even_, odd_;
};

/// Widens two of a pixel's channels to the halves that `products` takes.
COLORMATRIX_VECTOR Ints pair_pattern(const Format& format, std::uint32_t first, std::uint32_t second) {
    return reading(format, paired(each_lane(four_bytes(first, no_byte, second, no_byte))));
}

/// Runs a Kernel, made from `plan`, over every pixel. The ends of a row go through the same code with a short span.
template <class Kernel, class Plan>
COLORMATRIX_KERNEL void sweep(const Plan& plan, const Rows& rows) {
    Kernel kernel(plan, rows);
    Fills fills{splat(rows.source.fill()), splat(rows.mask.fill()), splat(rows.target.fill()),
                !(rows.source.format.has_alpha && rows.mask.format.has_alpha && rows.target.format.has_alpha)};
    // Copies, which stores to the target cannot be thought to change.
    const std::size_t row_size = 4 * rows.width;
    const bool streaming = rows.streaming;
    for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
        const Byte* const source = rows.source.bytes + y * rows.source.stride;
        const Byte* const mask = rows.mask.bytes + y * rows.mask.stride;
        Byte* const target = rows.target.bytes + y * rows.target.stride;
        // In a long row, a short first span aligns the stores.
        const std::size_t gap = (0 - reinterpret_cast<std::uintptr_t>(target)) % vector_size;
        const bool aligning = row_size >= 512 && gap % 4 == 0;
        for (std::size_t at = 0, short_size = aligning ? gap : 0;; short_size = row_size - at) {
            if (lanes > 1 && short_size > 0) {
                kernel(Span<false>{source + at, mask + at, target + at, fills, static_cast<unsigned>(short_size / 4),
                                   false});
                at += short_size;
            }
            for (; at + vector_size <= row_size; at += vector_size) {
                if constexpr (vector_size == 64) {  // narrower kernels are slower than memory is
                    prefetch_ahead_of(source + at);
                    if constexpr (Kernel::reads_mask) prefetch_ahead_of(mask + at);
                }
                kernel(Span<true>{source + at, mask + at, target + at, fills, lanes, streaming && aligning});
            }
            if (at == row_size) break;
        }
    }
    if (streaming) end_streaming();
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
