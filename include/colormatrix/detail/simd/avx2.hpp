// The vector layer on AVX2 with F16C. plain.hpp defines the operations.
#pragma once

#include "sse41.hpp"

#define COLORMATRIX_ISA avx2
#define COLORMATRIX_MM(name) _mm256_##name

namespace COLORMATRIX_DETAIL::avx2 {

struct Isa {};
/// The same, but for `add_products`.
struct VnniIsa : Isa {};

using Ints = __m256i;
using RawFloats = __m256;
using RawDoubles = __m256d;
constexpr unsigned lanes = 8;

#include "x86_common.inl"

COLORMATRIX_VECTOR Ints load(const Byte* from) {
    return _mm256_loadu_si256(static_cast<const Ints*>(static_cast<const void*>(from)));
}
COLORMATRIX_VECTOR void store(Byte* to, Ints a) { _mm256_storeu_si256(static_cast<Ints*>(static_cast<void*>(to)), a); }
COLORMATRIX_VECTOR Ints first_lanes(unsigned count) {
    return _mm256_cmpgt_epi32(splat(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}
COLORMATRIX_VECTOR Ints load_first(const Byte* from, unsigned count) {
    return _mm256_maskload_epi32(static_cast<const int*>(static_cast<const void*>(from)), first_lanes(count));
}
/// In pieces, as a masked store is very slow on many of AMD's CPUs.
COLORMATRIX_VECTOR void store_first(Byte* to, Ints a, unsigned count) {
    __m128i rest = _mm256_castsi256_si128(a);
    if (count >= 4) {
        sse41::store(to, rest);
        rest = _mm256_extracti128_si256(a, 1);
    }
    if (count % 4 != 0) sse41::store_first(to + 4 * (count & 4U), rest, count % 4);
}
COLORMATRIX_VECTOR Ints load_triples(const Byte* from) {
    return _mm256_permutevar8x32_epi32(load(from), _mm256_setr_epi32(0, 1, 2, 0, 3, 4, 5, 0));
}
/// As two halves that overlap.
COLORMATRIX_VECTOR void store_triples(Byte* to, Ints a) {
    const Ints halves = _mm256_permutevar8x32_epi32(a, _mm256_setr_epi32(0, 1, 2, 4, 2, 4, 5, 6));
    sse41::store(to, _mm256_castsi256_si128(halves));
    sse41::store(to + 8, _mm256_extracti128_si256(halves, 1));
}
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { _mm256_stream_si256(static_cast<Ints*>(static_cast<void*>(to)), a); }

COLORMATRIX_VECTOR Ints block(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return _mm256_broadcastsi128_si256(sse41::block(a, b, c, d));
}
COLORMATRIX_VECTOR Ints bit_and(Ints a, Ints b) { return _mm256_and_si256(a, b); }
COLORMATRIX_VECTOR Ints bit_or(Ints a, Ints b) { return _mm256_or_si256(a, b); }
COLORMATRIX_VECTOR Ints bit_xor(Ints a, Ints b) { return _mm256_xor_si256(a, b); }
COLORMATRIX_VECTOR bool has_none(Ints a, Ints mask) { return _mm256_testz_si256(a, mask) != 0; }
COLORMATRIX_VECTOR Ints equal_32(Ints a, Ints b) { return _mm256_cmpeq_epi32(a, b); }
COLORMATRIX_VECTOR Ints less_i32(Ints a, Ints b) { return _mm256_cmpgt_epi32(b, a); }
COLORMATRIX_VECTOR Ints select_bytes(Ints mask, Ints yes, Ints no) { return _mm256_blendv_epi8(no, yes, mask); }
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) { return add_32(sum, products(a, b)); }
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) { return _mm256_srav_epi32(a, count); }
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return splat(bits); }

#if defined(COLORMATRIX_AVX_VNNI)
/// As assembly, it needs no target of its own, and so no second copy of this layer.
COLORMATRIX_VECTOR Ints add_products(VnniIsa /*isa*/, Ints sum, Ints a, Ints b) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("%{vex%} vpdpwssd {%2, %1, %0|%0, %1, %2}" : "+x"(sum) : "x"(a), COLORMATRIX_REGISTER_OR_MEMORY(b));
    return sum;
#else
    return _mm256_dpwssd_avx_epi32(sum, a, b);
#endif
}
#endif

COLORMATRIX_VECTOR RawFloats bits_as_floats(Ints a) { return _mm256_castsi256_ps(a); }
COLORMATRIX_VECTOR Ints floats_as_bits(RawFloats a) { return _mm256_castps_si256(a); }
COLORMATRIX_VECTOR RawFloats from_half_floats(Ints a) {
    return _mm256_cvtph_ps(_mm_packus_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)));
}
COLORMATRIX_VECTOR Ints to_half_floats(RawFloats a) {
    return _mm256_cvtepu16_epi32(_mm256_cvtps_ph(a, _MM_FROUND_TO_NEAREST_INT));
}
COLORMATRIX_VECTOR RawDoubles widen_first(RawFloats a) { return _mm256_cvtps_pd(_mm256_castps256_ps128(a)); }
COLORMATRIX_VECTOR RawDoubles widen_second(RawFloats a) { return _mm256_cvtps_pd(_mm256_extractf128_ps(a, 1)); }
COLORMATRIX_VECTOR RawFloats narrow(RawDoubles first, RawDoubles second) {
    return _mm256_set_m128(_mm256_cvtpd_ps(second), _mm256_cvtpd_ps(first));
}

COLORMATRIX_VECTOR Ints move_between_blocks(Ints a, Ints indices) { return _mm256_permutevar8x32_epi32(a, indices); }
COLORMATRIX_VECTOR Ints swap_middle_quarters(Ints a) { return _mm256_permute4x64_epi64(a, _MM_SHUFFLE(3, 1, 2, 0)); }
COLORMATRIX_VECTOR Ints even_lanes(Ints a, Ints b) {
    return swap_middle_quarters(
        floats_as_bits(_mm256_shuffle_ps(bits_as_floats(a), bits_as_floats(b), _MM_SHUFFLE(2, 0, 2, 0))));
}
COLORMATRIX_VECTOR Ints odd_lanes(Ints a, Ints b) {
    return swap_middle_quarters(
        floats_as_bits(_mm256_shuffle_ps(bits_as_floats(a), bits_as_floats(b), _MM_SHUFFLE(3, 1, 3, 1))));
}
COLORMATRIX_VECTOR Ints zip_first(Ints even, Ints odd) {
    return _mm256_unpacklo_epi32(swap_middle_quarters(even), swap_middle_quarters(odd));
}
COLORMATRIX_VECTOR Ints zip_second(Ints even, Ints odd) {
    return _mm256_unpackhi_epi32(swap_middle_quarters(even), swap_middle_quarters(odd));
}

COLORMATRIX_VECTOR RawFloats if_less(RawFloats a, RawFloats b, RawFloats yes, RawFloats no) {
    return _mm256_blendv_ps(no, yes, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}
COLORMATRIX_VECTOR RawDoubles if_less(RawDoubles a, RawDoubles b, RawDoubles yes, RawDoubles no) {
    return _mm256_blendv_pd(no, yes, _mm256_cmp_pd(a, b, _CMP_LT_OQ));
}

#include "composed.inl"

}  // namespace COLORMATRIX_DETAIL::avx2

#undef COLORMATRIX_MM
#undef COLORMATRIX_ISA
