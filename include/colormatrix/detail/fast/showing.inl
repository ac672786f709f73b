// Skips the clear parts of a sprite, which are most of it.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Lists the vectors that have any of the bits in `matters`, or all of them if not `Tests`. It takes no branch on the
/// pixels: those would be mispredicted along every edge of a sprite, and each would have waited for its load.
template <bool Tests>
COLORMATRIX_VECTOR void list_places(const Rows& rows, Ints matters, Places& places) {
    const auto row_size = static_cast<std::uint32_t>(4 * rows.width);
    const std::ptrdiff_t stride = rows.source.stride;
    const std::uint32_t end = static_cast<std::uint32_t>(rows.height) << 16U;
    const Byte* row = rows.source.bytes;
    std::size_t count = 0;
    for (std::uint32_t start = 0;; row += stride) {
        for (std::uint32_t at = 0; at != row_size; at += vector_size) {
            places.list[count] = start + at;
            count += Tests && has_none(load(row + at), matters) ? 0U : 1U;
        }
        if ((start += 1U << 16U) == end) break;
    }
    places.count = count;
}

using PlaceSweep = void (*)(const void* plan, const Rows&, const Places*);

/// Runs a sweep over the vectors where a sprite shows. `matters` has the bits of a source pixel that can make it show.
COLORMATRIX_KERNEL inline void sweep_showing(PlaceSweep sweep, const void* plan, const Rows& rows,
                                             std::uint32_t matters) {
    constexpr std::size_t most_pixels = Places::capacity * lanes;
    const std::size_t width = smaller(rows.width, most_pixels);
    const int height = rows.width * static_cast<std::size_t>(rows.height) <= most_pixels
                           ? rows.height
                           : static_cast<int>(most_pixels / width);
    // After a part that shows everywhere, the next few are not worth testing.
    int untested = 0;
    Places places;
    for (std::ptrdiff_t y = 0; y < rows.height; y += height) {
        for (std::size_t x = 0; x < rows.width; x += width) {
            Rows part = rows;
            part.source.bytes += y * rows.source.stride + static_cast<std::ptrdiff_t>(4 * x);
            part.target.bytes += y * rows.target.stride + static_cast<std::ptrdiff_t>(4 * x);
            part.width = smaller(width, rows.width - x);
            part.height = smaller(height, rows.height - static_cast<int>(y));
            const bool tests = untested == 0 && rows.source.fill == 0 && rows.source_picks == same_order;
            tests ? list_places<true>(part, splat(matters), places) : list_places<false>(part, splat(0), places);
            untested = !tests ? larger(untested - 1, 0)
                       : places.count * lanes == part.width * static_cast<std::size_t>(part.height) ? 7
                                                                                                    : 0;
            if (places.count > 0) sweep(plan, part, &places);
        }
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
