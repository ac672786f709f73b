// Shuffle indices for pixels of four bytes, one to a lane. Kernels make their patterns for RGBA, and `reading` and
// `writing` adapt those to a format, so every order of channels is equally fast.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

constexpr unsigned vector_size = 4 * lanes;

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

/// Takes a block of four planes of bytes, as two rounds of packing leave them, to RGBA.
COLORMATRIX_VECTOR Ints from_planes() {
    return each_lane(four_bytes(0, block_lanes, 2 * block_lanes, 3 * block_lanes), 1);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
