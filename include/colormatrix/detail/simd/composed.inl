// The operations that NEON has quicker forms of. Every other layer includes this.

/// A pixel's first and third byte, and its second and fourth, as the halves of its lane. `join_bytes` is the reverse.
COLORMATRIX_VECTOR Ints even_bytes(Ints a) { return bit_and(a, splat(0x00ff00ff)); }
COLORMATRIX_VECTOR Ints odd_bytes(Ints a) { return shift_right_u16<8>(a); }

/// `pack_u8` of halves below 256.
COLORMATRIX_VECTOR Ints pack_small_u8(Ints a, Ints b) { return pack_u8(a, b); }

/// `pack_i16` of lanes that are first shifted to the right.
template <unsigned Bits>
COLORMATRIX_VECTOR Ints pack_shifted_i16(Ints a, Ints b) {
    return pack_i16(shift_right_i32(a, shift_count(Bits)), shift_right_i32(b, shift_count(Bits)));
}

/// `pack_u8` of unsigned halves that are first shifted to the right.
template <unsigned Bits>
COLORMATRIX_VECTOR Ints pack_shifted_u8(Ints a, Ints b) {
    return pack_u8(shift_right_u16<Bits>(a), shift_right_u16<Bits>(b));
}
