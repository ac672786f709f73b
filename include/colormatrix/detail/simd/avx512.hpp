// The vector layer on AVX-512 with VNNI. plain.hpp defines the operations.
#pragma once

#include "sse41.hpp"

#define COLORMATRIX_ISA avx512
#define COLORMATRIX_MM(name) _mm512_##name

// GCC 12 warns about the undefined vectors inside its own AVX-512 intrinsics.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace COLORMATRIX_DETAIL::avx512 {

struct Isa {};

using Ints = __m512i;
using RawFloats = __m512;
using RawDoubles = __m512d;
constexpr unsigned lanes = 16;

#include "x86_common.inl"

COLORMATRIX_VECTOR Ints load(const Byte* from) { return _mm512_loadu_si512(from); }
COLORMATRIX_VECTOR void store(Byte* to, Ints a) { _mm512_storeu_si512(to, a); }
COLORMATRIX_VECTOR __mmask16 first_lanes(unsigned count) { return static_cast<__mmask16>((1U << count) - 1); }
COLORMATRIX_VECTOR Ints load_first(const Byte* from, unsigned count) {
    return _mm512_maskz_loadu_epi32(first_lanes(count), from);
}
COLORMATRIX_VECTOR void store_first(Byte* to, Ints a, unsigned count) {
    _mm512_mask_storeu_epi32(to, first_lanes(count), a);
}
COLORMATRIX_VECTOR Ints load_triples(const Byte* from) {
    return _mm512_permutexvar_epi32(_mm512_setr_epi32(0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0), load(from));
}
COLORMATRIX_VECTOR void store_triples(Byte* to, Ints a) {
    const Ints packed =
        _mm512_permutexvar_epi32(_mm512_setr_epi32(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0), a);
    _mm256_storeu_si256(static_cast<__m256i*>(static_cast<void*>(to)), _mm512_castsi512_si256(packed));
    sse41::store(to + 32, _mm512_extracti32x4_epi32(packed, 2));
}
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { _mm512_stream_si512(static_cast<Ints*>(static_cast<void*>(to)), a); }

COLORMATRIX_VECTOR Ints block(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return _mm512_broadcast_i32x4(sse41::block(a, b, c, d));
}
COLORMATRIX_VECTOR Ints bit_and(Ints a, Ints b) { return _mm512_and_si512(a, b); }
COLORMATRIX_VECTOR Ints bit_or(Ints a, Ints b) { return _mm512_or_si512(a, b); }
COLORMATRIX_VECTOR Ints bit_xor(Ints a, Ints b) { return _mm512_xor_si512(a, b); }
COLORMATRIX_VECTOR bool has_none(Ints a, Ints mask) { return _mm512_test_epi32_mask(a, mask) == 0; }
COLORMATRIX_VECTOR Ints equal_32(Ints a, Ints b) { return _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(a, b), -1); }
COLORMATRIX_VECTOR Ints less_i32(Ints a, Ints b) { return _mm512_maskz_set1_epi32(_mm512_cmplt_epi32_mask(a, b), -1); }
COLORMATRIX_VECTOR Ints select_bytes(Ints mask, Ints yes, Ints no) {
    return _mm512_ternarylogic_epi32(mask, yes, no, 0xca);
}
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) { return _mm512_dpwssd_epi32(sum, a, b); }
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) { return _mm512_srav_epi32(a, count); }
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return splat(bits); }

COLORMATRIX_VECTOR RawFloats bits_as_floats(Ints a) { return _mm512_castsi512_ps(a); }
COLORMATRIX_VECTOR Ints floats_as_bits(RawFloats a) { return _mm512_castps_si512(a); }
COLORMATRIX_VECTOR RawFloats from_half_floats(Ints a) { return _mm512_cvtph_ps(_mm512_cvtepi32_epi16(a)); }
COLORMATRIX_VECTOR Ints to_half_floats(RawFloats a) {
    return _mm512_cvtepu16_epi32(_mm512_maskz_cvtps_ph(0xffff, a, _MM_FROUND_TO_NEAREST_INT));
}
COLORMATRIX_VECTOR RawDoubles widen_first(RawFloats a) { return _mm512_cvtps_pd(_mm512_castps512_ps256(a)); }
COLORMATRIX_VECTOR RawDoubles widen_second(RawFloats a) {
    return widen_first(_mm512_shuffle_f32x4(a, a, _MM_SHUFFLE(3, 2, 3, 2)));
}
COLORMATRIX_VECTOR RawFloats narrow(RawDoubles first, RawDoubles second) {
    return _mm512_shuffle_f32x4(_mm512_castps256_ps512(_mm512_cvtpd_ps(first)),
                                _mm512_castps256_ps512(_mm512_cvtpd_ps(second)), _MM_SHUFFLE(1, 0, 1, 0));
}

COLORMATRIX_VECTOR Ints move_between_blocks(Ints a, Ints indices) { return _mm512_permutexvar_epi32(indices, a); }
COLORMATRIX_VECTOR Ints even_lanes(Ints a, Ints b) {
    return _mm512_permutex2var_epi32(a, _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30),
                                     b);
}
COLORMATRIX_VECTOR Ints odd_lanes(Ints a, Ints b) {
    return _mm512_permutex2var_epi32(a, _mm512_setr_epi32(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31),
                                     b);
}
COLORMATRIX_VECTOR Ints zip_first(Ints even, Ints odd) {
    return _mm512_permutex2var_epi32(even, _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
                                     odd);
}
COLORMATRIX_VECTOR Ints zip_second(Ints even, Ints odd) {
    return _mm512_permutex2var_epi32(
        even, _mm512_setr_epi32(8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), odd);
}

COLORMATRIX_VECTOR RawFloats if_less(RawFloats a, RawFloats b, RawFloats yes, RawFloats no) {
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(a, b, _CMP_LT_OQ), no, yes);
}
COLORMATRIX_VECTOR RawDoubles if_less(RawDoubles a, RawDoubles b, RawDoubles yes, RawDoubles no) {
    return _mm512_mask_blend_pd(_mm512_cmp_pd_mask(a, b, _CMP_LT_OQ), no, yes);
}

#include "composed.inl"

}  // namespace COLORMATRIX_DETAIL::avx512

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#undef COLORMATRIX_MM
#undef COLORMATRIX_ISA
