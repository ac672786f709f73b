// The loop that every fast kernel is inlined into.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// What reading does to a call's pixels, which is rarely anything.
struct Adapter {
    Ints source_picks, source_fill, mask_fill;
    bool adapts_source, adapts_mask;

    COLORMATRIX_VECTOR explicit Adapter(const Rows& rows)
        : source_picks(each_lane(rows.source_picks)),
          source_fill(splat(rows.source.fill)),
          mask_fill(splat(rows.mask.fill)),
          adapts_source(rows.source.fill != 0 || rows.source_picks != same_order),
          adapts_mask(rows.mask.fill != 0) {}
};

/// One vector of pixels of `Size` bytes.
template <unsigned Size>
struct Span {
    const Byte* source_bytes;
    const Byte* mask_bytes;
    Byte* target_bytes;
    const Adapter& adapter;

    COLORMATRIX_VECTOR Ints source() const {
        if constexpr (Size == 3) return load_triples(source_bytes);
        const Ints pixels = read(source_bytes);
        return COLORMATRIX_RARELY(adapter.adapts_source)
                   ? pinned(bit_or(shuffle(pixels, adapter.source_picks), adapter.source_fill))
                   : pixels;
    }
    COLORMATRIX_VECTOR Ints mask() const {
        const Ints pixels = read(mask_bytes);
        return COLORMATRIX_RARELY(adapter.adapts_mask) ? pinned(bit_or(pixels, adapter.mask_fill)) : pixels;
    }
    COLORMATRIX_VECTOR Ints target() const { return read(target_bytes); }
    COLORMATRIX_VECTOR void set_target(Ints pixels) const {
        Size == 3 ? store_triples(target_bytes, pixels) : store(target_bytes, pixels);
    }

private:
    /// Pinned, or GCC would load it again for each use.
    COLORMATRIX_VECTOR static Ints read(const Byte* from) { return pinned(load(from)); }
};

/// Widens two of a pixel's channels to the halves that `products` takes.
COLORMATRIX_VECTOR Ints pair_pattern(const Format& format, std::uint32_t first, std::uint32_t second) {
    return reading(format, paired(each_lane(four_bytes(first, no_byte, second, no_byte))));
}

/// Walks the vectors of all rows as one sequence.
template <unsigned Size>
class RowWalk {
public:
    COLORMATRIX_VECTOR RowWalk(const Rows& rows, const Places* /*none*/)
        : rows_(rows),
          source_(rows.source.bytes),
          mask_(rows.mask.bytes),
          target_(rows.target.bytes),
          row_size_(static_cast<std::ptrdiff_t>(Size * rows.width)),
          rows_left_(rows.height) {}

    COLORMATRIX_VECTOR Span<Size> span(const Adapter& adapter) const {
        return {source_ + at_, mask_ + at_, target_ + at_, adapter};
    }

    /// Gives false, and stays, at the end.
    COLORMATRIX_VECTOR bool advance() {
        at_ += step;
        if (COLORMATRIX_USUALLY(at_ != row_size_)) return true;
        at_ -= step;
        if (--rows_left_ == 0) return false;
        source_ += rows_.source.stride;
        mask_ += rows_.mask.stride;
        target_ += rows_.target.stride;
        at_ = 0;
        return true;
    }

private:
    static constexpr std::ptrdiff_t step = Size * lanes;

    const Rows& rows_;
    const Byte *source_, *mask_;
    Byte* target_;
    std::ptrdiff_t at_ = 0, row_size_;
    int rows_left_;
};

/// Walks a list of places that is not empty.
class PlaceWalk {
public:
    COLORMATRIX_VECTOR PlaceWalk(const Rows& rows, const Places* places)
        : source_(rows.source.bytes),
          target_(rows.target.bytes),
          source_stride_(rows.source.stride),
          target_stride_(rows.target.stride),
          place_(places->list),
          last_(places->list + places->count - 1) {}

    COLORMATRIX_VECTOR Span<4> span(const Adapter& adapter) const {
        const std::ptrdiff_t y = *place_ >> 16U, at = *place_ & 0xffffU;
        return {source_ + y * source_stride_ + at, nullptr, target_ + y * target_stride_ + at, adapter};
    }

    COLORMATRIX_VECTOR bool advance() {
        if (COLORMATRIX_RARELY(place_ == last_)) return false;
        ++place_;
        return true;
    }

private:
    const Byte* source_;
    Byte* target_;
    std::ptrdiff_t source_stride_, target_stride_;
    const std::uint32_t *place_, *last_;
};

template <class Kernel, unsigned Size>
COLORMATRIX_VECTOR auto started(const Kernel& kernel, const Span<Size>& span) {
    if constexpr (vector_size == 64) {  // narrower kernels are slower than memory is
        prefetch_ahead_of(span.source_bytes);
        if constexpr (Kernel::reads_mask) prefetch_ahead_of(span.mask_bytes);
    }
    return kernel.start(span);
}

/// Runs a Kernel, made from `plan`, over rows that are whole vectors.
///
/// A kernel reads its source in `start` and writes in `finish`. If it `overlaps`, the next span is started before this
/// one is finished, which gives the CPU two short chains of work in place of one long one. The last is started twice.
template <class Kernel, class Walk, class Plan>
COLORMATRIX_KERNEL void sweep_whole(const Plan& plan, const Rows& rows, const Places* places) {
    Kernel kernel(plan, rows);
    Adapter adapter(rows);
    Walk walk(rows, places);
    if constexpr (Kernel::overlaps && lanes > 1) {
        auto work = started(kernel, walk.span(adapter));
        for (bool more = true; more;) {
            auto current = walk.span(adapter);
            more = walk.advance();
            auto next = started(kernel, walk.span(adapter));
            kernel.finish(work, current);
            work = next;
        }
    } else {
        // Twice a turn: so short a loop can take twice as long where it happens to lie across two cache lines.
        do {
            kernel.finish(started(kernel, walk.span(adapter)), walk.span(adapter));
            if constexpr (lanes > 1) {
                if (!walk.advance()) break;
                kernel.finish(started(kernel, walk.span(adapter)), walk.span(adapter));
            }
        } while (walk.advance());
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
