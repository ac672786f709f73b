// The operations that the three x86 widths spell alike, but for the prefix that COLORMATRIX_MM adds.

constexpr unsigned block_lanes = 4;
constexpr bool pairs_are_apart = false;
constexpr bool multiplies_high = true;

COLORMATRIX_VECTOR void end_streaming() { _mm_sfence(); }

COLORMATRIX_VECTOR Ints splat(std::uint32_t value) { return COLORMATRIX_MM(set1_epi32)(static_cast<int>(value)); }
COLORMATRIX_VECTOR Ints add_32(Ints a, Ints b) { return COLORMATRIX_MM(add_epi32)(a, b); }
COLORMATRIX_VECTOR Ints min_i32(Ints a, Ints b) { return COLORMATRIX_MM(min_epi32)(a, b); }
COLORMATRIX_VECTOR Ints max_i32(Ints a, Ints b) { return COLORMATRIX_MM(max_epi32)(a, b); }
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_left_32(Ints a) {
    return COLORMATRIX_MM(slli_epi32)(a, Bits);
}
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u32(Ints a) {
    return COLORMATRIX_MM(srli_epi32)(a, Bits);
}
COLORMATRIX_VECTOR Ints paired(Ints a) { return a; }
COLORMATRIX_VECTOR Ints products(Ints a, Ints b) { return COLORMATRIX_MM(madd_epi16)(a, b); }

template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u16(Ints a) {
    return COLORMATRIX_MM(srli_epi16)(a, Bits);
}
COLORMATRIX_VECTOR Ints join_bytes(Ints even, Ints odd) {
    return COLORMATRIX_MM(add_epi16)(even, COLORMATRIX_MM(slli_epi16)(odd, 8));
}
COLORMATRIX_VECTOR Ints subtract_16(Ints a, Ints b) { return COLORMATRIX_MM(sub_epi16)(a, b); }
COLORMATRIX_VECTOR Ints min_u16(Ints a, Ints b) { return COLORMATRIX_MM(min_epu16)(a, b); }
COLORMATRIX_VECTOR Ints add_saturated_u16(Ints a, Ints b) { return COLORMATRIX_MM(adds_epu16)(a, b); }
COLORMATRIX_VECTOR Ints add_saturated_i16(Ints a, Ints b) { return COLORMATRIX_MM(adds_epi16)(a, b); }
COLORMATRIX_VECTOR Ints multiply_low_16(Ints a, Ints b) { return COLORMATRIX_MM(mullo_epi16)(a, b); }
COLORMATRIX_VECTOR Ints multiply_high_u16(Ints a, Ints b) { return COLORMATRIX_MM(mulhi_epu16)(a, b); }
COLORMATRIX_VECTOR Ints multiply_q15(Ints a, Ints b) { return COLORMATRIX_MM(mulhrs_epi16)(a, b); }
COLORMATRIX_VECTOR Ints min_u8(Ints a, Ints b) { return COLORMATRIX_MM(min_epu8)(a, b); }

COLORMATRIX_VECTOR Ints pack_u16(Ints a, Ints b) { return COLORMATRIX_MM(packus_epi32)(a, b); }
COLORMATRIX_VECTOR Ints pack_i16(Ints a, Ints b) { return COLORMATRIX_MM(packs_epi32)(a, b); }
COLORMATRIX_VECTOR Ints pack_u8(Ints a, Ints b) { return COLORMATRIX_MM(packus_epi16)(a, b); }
COLORMATRIX_VECTOR Ints first_bytes(Ints a) { return COLORMATRIX_MM(unpacklo_epi8)(a, splat(0)); }
COLORMATRIX_VECTOR Ints second_bytes(Ints a) { return COLORMATRIX_MM(unpackhi_epi8)(a, splat(0)); }
COLORMATRIX_VECTOR Ints shuffle(Ints a, Ints indices) { return COLORMATRIX_MM(shuffle_epi8)(a, indices); }

COLORMATRIX_VECTOR void load_reals(const Byte* from, RawFloats& a) {
    a = COLORMATRIX_MM(loadu_ps)(reinterpret_cast<const float*>(from));
}
COLORMATRIX_VECTOR void load_reals(const Byte* from, RawDoubles& a) {
    a = COLORMATRIX_MM(loadu_pd)(reinterpret_cast<const double*>(from));
}
COLORMATRIX_VECTOR void store_reals(Byte* to, RawFloats a) {
    COLORMATRIX_MM(storeu_ps)(reinterpret_cast<float*>(to), a);
}
COLORMATRIX_VECTOR void store_reals(Byte* to, RawDoubles a) {
    COLORMATRIX_MM(storeu_pd)(reinterpret_cast<double*>(to), a);
}
COLORMATRIX_VECTOR RawFloats to_floats(Ints a) { return COLORMATRIX_MM(cvtepi32_ps)(a); }
COLORMATRIX_VECTOR Ints nearest(RawFloats a) { return COLORMATRIX_MM(cvtps_epi32)(a); }

template <class Raw>
COLORMATRIX_VECTOR Raw pinned(Raw a) {
    COLORMATRIX_PIN("+v", a);
    return a;
}

COLORMATRIX_VECTOR RawFloats splat_real(float value) { return COLORMATRIX_MM(set1_ps)(value); }
COLORMATRIX_VECTOR RawFloats sum(RawFloats a, RawFloats b) { return COLORMATRIX_MM(add_ps)(a, b); }
COLORMATRIX_VECTOR RawFloats difference(RawFloats a, RawFloats b) { return COLORMATRIX_MM(sub_ps)(a, b); }
COLORMATRIX_VECTOR RawFloats product(RawFloats a, RawFloats b) { return COLORMATRIX_MM(mul_ps)(a, b); }
COLORMATRIX_VECTOR RawFloats quotient(RawFloats a, RawFloats b) { return COLORMATRIX_MM(div_ps)(a, b); }
COLORMATRIX_VECTOR RawFloats root(RawFloats a) { return COLORMATRIX_MM(sqrt_ps)(a); }
COLORMATRIX_VECTOR RawFloats minimum(RawFloats a, RawFloats b) { return COLORMATRIX_MM(min_ps)(a, b); }
COLORMATRIX_VECTOR RawFloats maximum(RawFloats a, RawFloats b) { return COLORMATRIX_MM(max_ps)(a, b); }

COLORMATRIX_VECTOR RawDoubles splat_real(double value) { return COLORMATRIX_MM(set1_pd)(value); }
COLORMATRIX_VECTOR RawDoubles sum(RawDoubles a, RawDoubles b) { return COLORMATRIX_MM(add_pd)(a, b); }
COLORMATRIX_VECTOR RawDoubles difference(RawDoubles a, RawDoubles b) { return COLORMATRIX_MM(sub_pd)(a, b); }
COLORMATRIX_VECTOR RawDoubles product(RawDoubles a, RawDoubles b) { return COLORMATRIX_MM(mul_pd)(a, b); }
COLORMATRIX_VECTOR RawDoubles quotient(RawDoubles a, RawDoubles b) { return COLORMATRIX_MM(div_pd)(a, b); }
COLORMATRIX_VECTOR RawDoubles root(RawDoubles a) { return COLORMATRIX_MM(sqrt_pd)(a); }
COLORMATRIX_VECTOR RawDoubles minimum(RawDoubles a, RawDoubles b) { return COLORMATRIX_MM(min_pd)(a, b); }
COLORMATRIX_VECTOR RawDoubles maximum(RawDoubles a, RawDoubles b) { return COLORMATRIX_MM(max_pd)(a, b); }
