namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// One vector of pixels of `Size` bytes.
template <unsigned Size>
struct Span {
    const Byte* source_bytes;
    const Byte* mask_bytes;
    Byte* target_bytes;

    // Loads are pinned, or GCC would repeat them for each use.
    COLORMATRIX_VECTOR Ints source() const {
        return Size == 3 ? load_triples(source_bytes) : pinned(load(source_bytes));
    }
    COLORMATRIX_VECTOR Ints mask() const { return pinned(load(mask_bytes)); }
    COLORMATRIX_VECTOR Ints target() const { return pinned(load(target_bytes)); }
    COLORMATRIX_VECTOR void set_target(Ints pixels) const {
        Size == 3 ? store_triples(target_bytes, pixels) : store(target_bytes, pixels);
    }

    COLORMATRIX_VECTOR Span operator+(std::ptrdiff_t at) const {
        return {source_bytes + at, mask_bytes + at, target_bytes + at};
    }
};

/// Gives the first span of each row in turn.
template <unsigned Size>
class RowWalk {
public:
    COLORMATRIX_VECTOR explicit RowWalk(const Rows& rows)
        : start_{rows.source.bytes, rows.mask.bytes, rows.target.bytes},
          source_stride_(rows.source.stride),
          mask_stride_(rows.mask.stride),
          target_stride_(rows.target.stride),
          rows_left_(rows.height) {}

    COLORMATRIX_VECTOR Span<Size> start() const { return start_; }

    /// Gives false, and stays, at the last row.
    COLORMATRIX_VECTOR bool advance() {
        if (--rows_left_ == 0) return false;
        start_ = {start_.source_bytes + source_stride_, start_.mask_bytes + mask_stride_,
                  start_.target_bytes + target_stride_};
        return true;
    }

private:
    Span<Size> start_;
    std::ptrdiff_t source_stride_, mask_stride_, target_stride_;
    int rows_left_;
};

/// Widens two of a pixel's channels to the halves that `products` takes.
COLORMATRIX_VECTOR Ints pair_pattern(const Format& format, std::uint32_t first, std::uint32_t second) {
    return reading(format, paired(each_lane(four_bytes(first, no_byte, second, no_byte))));
}

template <class Kernel, unsigned Size>
COLORMATRIX_VECTOR auto started(const Kernel& kernel, const Span<Size>& span) {
    if constexpr (vector_size == 64) {  // narrower kernels are slower than memory is
        prefetch_ahead_of(span.source_bytes);
        if constexpr (Kernel::reads_mask) prefetch_ahead_of(span.mask_bytes);
    }
    return kernel.start(span);
}

template <class Kernel, unsigned Size>
COLORMATRIX_VECTOR void run_span(const Kernel& kernel, Span<Size> span) {
    kernel.finish(started(kernel, span), span);
}

/// Runs a Kernel, made from `plan`, over rows that are whole vectors.
///
/// A kernel reads its source in `start` and writes in `finish`. If it `overlaps`, the next span is started before this
/// one is finished, which gives the CPU two short chains of work in place of one long one. The first in line is a
/// blank, and the last is started twice.
template <class Kernel, unsigned Size, class Plan>
COLORMATRIX_KERNEL void sweep_whole(const void* plan, const Rows& rows) {
    constexpr std::ptrdiff_t step = Size * lanes;
    const auto last = static_cast<std::ptrdiff_t>(Size * rows.width) - step;
    Kernel kernel(*static_cast<const Plan*>(plan), rows);
    RowWalk<Size> row(rows);
    if constexpr (lanes == 1) {
        do {
            for (std::ptrdiff_t at = 0; at <= last; at += step) run_span(kernel, row.start() + at);
        } while (row.advance());
    } else if constexpr (Kernel::overlaps) {
        // By turns, the step on to a row, and all the steps within it.
        Byte blank[vector_size] = {};
        Span<Size> current{blank, blank, blank}, ahead = row.start();
        decltype(kernel.start(current)) work{};
        for (bool crosses = true, more = true;; crosses = !crosses) {
            for (std::ptrdiff_t at = 0, end = crosses ? step : last; at != end; at += step) {
                auto next = started(kernel, ahead + at);
                kernel.finish(work, current + at);
                work = next;
            }
            if (!more) break;
            current = row.start() + (crosses ? 0 : last);
            if (!crosses) more = row.advance();
            ahead = crosses ? current + step : more ? row.start() : current;
        }
    } else {
        // Several spans a turn: such a kernel is as light as the loop around it.
        constexpr std::ptrdiff_t turn = Kernel::spans_a_turn * step;
        do {
            std::ptrdiff_t at = 0;
            for (; at + turn - step <= last; at += turn) {
                COLORMATRIX_UNROLL
                for (std::ptrdiff_t within = 0; within < turn; within += step)
                    run_span(kernel, row.start() + (at + within));
            }
            for (; at <= last; at += step) run_span(kernel, row.start() + at);
        } while (row.advance());
    }
}

/// Runs a Kernel over every pixel. With a `Size` of 3, the rows must be whole vectors.
template <class Kernel, unsigned Size, class Plan>
COLORMATRIX_ALWAYS_INLINE void sweep(const Plan& plan, const Rows& rows) {
    if constexpr (Size == 3) {
        sweep_whole<Kernel, Size, Plan>(&plan, rows);
    } else {
        // Only kernels that outrun the memory gain by going past the cache.
        sweep_any_width(sweep_whole<Kernel, Size, Plan>, &plan, rows, !Kernel::overlaps || vector_size == 64);
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
