// What a skilled programmer would write without the library, on RGBA8. Each loop is built with -O3 for every
// instruction set, and runs with the one that the library is capped at.
#pragma once

#include <cstdint>

namespace bench::plain {

/// A pixel, with red in the lowest byte.
using Word = std::uint32_t;

enum class Model { keystone, shaded, color };

/// `colors` holds red, green and blue for each of one to four regions.
void dye(Model model, const float* colors, int regions, const Word* texture, const Word* mask, Word* out, int count);

/// Matrices of 20 entries that leave alpha alone, with a clamp after each.
void stages(const float* matrices, int stage_count, const Word* in, Word* out, int count);

/// A matrix that leaves alpha alone. It decodes through a table of 256 and encodes through one of 4096.
void linear_light(const float* matrix, const Word* in, Word* out, int count);

/// The matrix is on hue, saturation and lightness, and leaves alpha alone.
void shift_hue(float turns, const Word* in, Word* out, int count);
void in_hsl(const float* matrix, const Word* in, Word* out, int count);

/// Through a table of 1,024 colours, which is made beforehand.
void gradient_map(const Word* table, const Word* in, Word* out, int count);

/// Through a table made beforehand: open addressing, a quarter full, keyed by red, green and blue.
struct SwapTable {
    static constexpr Word vacant = UINT32_MAX;
    static unsigned slot_of(Word color) { return color * 0x9e3779b1U >> 22U; }

    Word from[1024], to[1024];
};
void swap(const SwapTable* table, const Word* in, Word* out, int count);

}  // namespace bench::plain
