// Skips the clear parts of a sprite, which are most of it.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

constexpr std::ptrdiff_t span_size = vector_size;
/// A cache line. Testing less at a time costs more in mispredicted branches than it saves.
constexpr std::ptrdiff_t tested_size = lanes > 1 ? 64 : 4;

COLORMATRIX_VECTOR bool is_clear(const Byte* source, Ints matters) {
    Ints all = load(source);
    COLORMATRIX_UNROLL
    for (std::ptrdiff_t at = span_size; at < tested_size; at += span_size) all = bit_or(all, load(source + at));
    return has_none(all, matters);
}

/// Runs a Kernel over the parts of a sprite that have any of the bits in its `matters`. Requires whole vectors.
template <class Kernel, class Plan>
COLORMATRIX_KERNEL void sweep_showing(const void* plan, const Rows& rows) {
    const auto row_size = static_cast<std::ptrdiff_t>(4 * rows.width);
    Kernel kernel(*static_cast<const Plan*>(plan), rows);
    RowWalk<4> row(rows);
    // As in `sweep_whole`, each span is finished once the next is started.
    Byte blank[vector_size] = {};
    Span<4> current{blank, blank, blank};
    decltype(kernel.start(current)) work{};
    do {
        for (std::ptrdiff_t at = 0; at < row_size; at += tested_size) {
            if (COLORMATRIX_USUALLY(at + tested_size <= row_size) &&
                is_clear(row.start().source_bytes + at, kernel.matters()))
                continue;
            COLORMATRIX_UNROLL
            for (std::ptrdiff_t done = 0; done < tested_size; done += span_size) {
                Span<4> ahead = row.start() + (at + done);
                auto next = started(kernel, ahead);
                kernel.finish(work, current);
                work = next;
                current = ahead;
                if (COLORMATRIX_RARELY(at + done + span_size == row_size)) break;
            }
        }
    } while (row.advance());
    kernel.finish(work, current);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
