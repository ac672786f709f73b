// Half floats for the instruction sets that cannot convert them. No step makes a denormal float, which games flush.

constexpr std::uint32_t exponent_gap = 112U << 23U;  ///< between the two formats' biases
constexpr std::uint32_t float_infinity = 0x7f800000, half_infinity = 0x7c00, half_nan = 0x7e00;
constexpr std::uint32_t least_normal_half = 113U << 23U;  ///< 2^-14, as a float's bits

COLORMATRIX_VECTOR RawFloats from_half_floats(Ints a) {
    const Ints size = shift_left_32<13>(bit_and(a, splat(0x7fff)));
    const Ints normal = add_32(size, splat(exponent_gap));
    // With the least normal exponent a denormal gains a leading 1, which is then taken off.
    const Ints denormal = floats_as_bits(pinned(
        difference(bits_as_floats(add_32(size, splat(least_normal_half))), bits_as_floats(splat(least_normal_half)))));
    const Ints finite = select_bytes(less_i32(normal, splat(least_normal_half)), denormal, normal);
    const Ints special = bit_and(less_i32(splat((half_infinity << 13U) - 1), size), splat(float_infinity));
    return bits_as_floats(bit_or(bit_or(finite, special), shift_left_32<16>(bit_and(a, splat(0x8000)))));
}

COLORMATRIX_VECTOR Ints to_half_floats(RawFloats a) {
    const Ints size = bit_and(floats_as_bits(a), splat(0x7fffffff));
    const Ints tie_to_even = bit_and(shift_right_u32<13>(size), splat(1));
    const Ints normal = shift_right_u32<13>(add_32(add_32(size, splat(0xfff - exponent_gap)), tie_to_even));
    // The last bit of a float near 0.5 is worth what a denormal half's is.
    const Ints denormal = bit_and(floats_as_bits(pinned(sum(bits_as_floats(size), splat_real(0.5F)))), splat(0x7ff));
    const Ints number =
        select_bytes(less_i32(size, splat(least_normal_half)), denormal, min_i32(normal, splat(half_infinity)));
    const Ints nan = bit_and(less_i32(splat(float_infinity), size), splat(half_nan));
    return bit_or(bit_or(number, nan), bit_and(shift_right_u32<16>(floats_as_bits(a)), splat(0x8000)));
}
