// Shuffle indices for pixels of four bytes, one to a lane. Kernels make their patterns for RGBA, and `reading` and
// `writing` adapt those to a format, so every order of channels is equally fast.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

constexpr unsigned vector_size = 4 * lanes;

/// For kernels that are compiled again where a CPU has a quicker form of it.
COLORMATRIX_VECTOR Ints add_products(Isa /*isa*/, Ints sum, Ints a, Ints b) { return add_products(sum, a, b); }

COLORMATRIX_VECTOR Ints splat_halves(std::uint32_t value) { return splat(value * 0x10001U); }

/// Gives a block's first lane the bytes in `pattern`, and each later lane those `step` further on.
COLORMATRIX_VECTOR Ints each_lane(std::uint32_t pattern, std::uint32_t step = 4) {
    const std::uint32_t steps = step * 0x01010101U;
    return add_32(splat(pattern), block(0, steps, 2 * steps, 3 * steps));
}

/// Takes from a format's pixels what `pattern` takes from RGBA.
COLORMATRIX_VECTOR Ints reading(const Format& format, Ints pattern) {
    return bit_or(shuffle(each_lane(four_bytes(format.position)), pattern), bit_and(pattern, splat(0x80808080)));
}

/// Gives a format's pixels where `pattern` gives RGBA.
COLORMATRIX_VECTOR Ints writing(const Format& format, Ints pattern) {
    return shuffle(pattern, each_lane(four_bytes(format.channel_at)));
}

/// A pixel's `even_bytes` and `odd_bytes`, as `products` takes them.
struct Pairs {
    Ints even, odd;
};

/// Three-byte pixels get a fourth byte of zero.
template <unsigned Size = 4>
COLORMATRIX_VECTOR Pairs pairs_of(Ints pixels) {
    if constexpr (Size == 4 && !pairs_are_apart) return {even_bytes(pixels), odd_bytes(pixels)};
    return {shuffle(pixels, paired(each_lane(four_bytes(0, no_byte, 2, no_byte), Size))),
            shuffle(pixels, paired(each_lane(four_bytes(1, no_byte, Size == 4 ? 3 : no_byte, no_byte), Size)))};
}

/// Takes a block of four planes of bytes, as two rounds of packing leave them, to RGBA.
COLORMATRIX_VECTOR Ints from_planes() {
    return each_lane(four_bytes(0, block_lanes, 2 * block_lanes, 3 * block_lanes), 1);
}

/// Takes one pixel in each lane to the first three quarters of its block.
COLORMATRIX_VECTOR Ints closing_up() {
    return block(four_bytes(0, 1, 2, 4), four_bytes(5, 6, 8, 9), four_bytes(10, 12, 13, 14), 0);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
