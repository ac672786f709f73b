// A palette swap. A few pairs are compared with every pixel at once, and more are looked up by hash.
#pragma once

#include "per_pixel.hpp"

namespace COLORMATRIX_DETAIL {

struct Swap {
    const SwappedCodes* pairs;  ///< first those that match any alpha
    int open_count, count;
    /// Open addressing, at most a quarter full. Each is 1 more than a pair's index, or 0. Null if there are few pairs.
    const std::uint16_t* slots;
    unsigned hash_shift;
    float top;

    std::uint32_t slot_of(std::uint32_t codes) const { return codes * 0x9e3779b1U >> hash_shift; }
    std::uint32_t after(std::uint32_t slot) const { return (slot + 1) & UINT32_MAX >> hash_shift; }

    /// Among the pairs from `first` to `end`: 1 more than its index, or 0. Hits and misses take the same branch, as a
    /// sprite's come in no order that a CPU could foresee.
    COLORMATRIX_ALWAYS_INLINE std::uint32_t find(std::uint32_t codes, int first, int end) const {
        for (std::uint32_t slot = slot_of(codes);; slot = after(slot)) {
            const int found = slots[slot];
            const std::uint32_t difference = (pairs[larger(found - 1, 0)].from ^ codes) |
                                             static_cast<std::uint32_t>((found - 1 - first) | (end - found)) >> 31U;
            if (COLORMATRIX_USUALLY(std::uint64_t{difference} * slots[slot] == 0)) return slots[slot];
        }
    }
};

/// How far, in codes, a value may have strayed for a tie still to round up.
constexpr float tie_margin = 0x1p-12F;

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/swap.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

inline Swap swap_of(Program& program, const Chain& chain, const Stage& stage) {
    Swap op{chain.swaps() + stage.first,    stage.count - stage.exact_count, stage.count, nullptr, 32,
            static_cast<float>(program.top)};
    if (op.count <= 16) return op;
    std::size_t size = 1;
    for (; size < 4 * static_cast<std::size_t>(op.count); size *= 2) --op.hash_shift;
    auto* const slots = new (program.allocate(size * sizeof(std::uint16_t))) std::uint16_t[size]();
    for (int index = 0; index < op.count; ++index) {
        std::uint32_t slot = op.slot_of(op.pairs[index].from);
        while (slots[slot] != 0) slot = op.after(slot);
        slots[slot] = static_cast<std::uint16_t>(index + 1);
    }
    op.slots = slots;
    return op;
}

/// Requires pixels in range. It works on floats, which hold any code.
inline void add_function(Program& program, Pixels& pixels, const Swap& op) {
    program.add<RunsOn::doubles_only>(Narrow{pixels.planes});
    program.add<RunsOn::floats_always>(OnPlanes<Swap>{pixels.planes, op});
    program.add<RunsOn::doubles_only>(Widen{pixels.planes});
    if (255 * larger(pixels.color_error(), pixels.errors[3]) > static_cast<double>(tie_margin) / 2)
        program.uses_doubles = true;
    pixels.add_color_error(1, program.top == 255 ? 0 : float_rounding);
    pixels.alpha_is_scaled = pixels.alpha_is_scaled && op.open_count == op.count;
}

}  // namespace COLORMATRIX_DETAIL
