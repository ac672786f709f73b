// The vector layer on SSSE3 and SSE4.1. plain.hpp defines the operations.
#pragma once

#include "x86_intrinsics.hpp"

#define COLORMATRIX_ISA sse41
#define COLORMATRIX_MM(name) _mm_##name

namespace COLORMATRIX_DETAIL::sse41 {

struct Isa {};

using Ints = __m128i;
using RawFloats = __m128;
using RawDoubles = __m128d;
constexpr unsigned lanes = 4;

#include "x86_common.inl"

COLORMATRIX_VECTOR Ints load(const Byte* from) {
    return _mm_loadu_si128(static_cast<const Ints*>(static_cast<const void*>(from)));
}
COLORMATRIX_VECTOR void store(Byte* to, Ints a) { _mm_storeu_si128(static_cast<Ints*>(static_cast<void*>(to)), a); }
COLORMATRIX_VECTOR Ints load_first(const Byte* from, unsigned count) {
    const Words words = read_lanes(from, count);
    return _mm_set_epi64x(static_cast<long long>(words.second), static_cast<long long>(words.first));
}
COLORMATRIX_VECTOR void store_first(Byte* to, Ints a, unsigned count) {
    write_lanes(to,
                {static_cast<std::uint64_t>(_mm_cvtsi128_si64(a)), static_cast<std::uint64_t>(_mm_extract_epi64(a, 1))},
                count);
}
COLORMATRIX_VECTOR Ints load_triples(const Byte* from) { return load(from); }
COLORMATRIX_VECTOR void store_triples(Byte* to, Ints a) {
    _mm_storel_epi64(static_cast<Ints*>(static_cast<void*>(to)), a);
    const int last = _mm_extract_epi32(a, 2);
    std::memcpy(to + 8, &last, 4);
}
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { _mm_stream_si128(static_cast<Ints*>(static_cast<void*>(to)), a); }

COLORMATRIX_VECTOR Ints block(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return _mm_setr_epi32(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c), static_cast<int>(d));
}
COLORMATRIX_VECTOR Ints bit_and(Ints a, Ints b) { return _mm_and_si128(a, b); }
COLORMATRIX_VECTOR Ints bit_or(Ints a, Ints b) { return _mm_or_si128(a, b); }
COLORMATRIX_VECTOR Ints bit_xor(Ints a, Ints b) { return _mm_xor_si128(a, b); }
COLORMATRIX_VECTOR bool has_none(Ints a, Ints mask) { return _mm_testz_si128(a, mask) != 0; }
COLORMATRIX_VECTOR Ints equal_32(Ints a, Ints b) { return _mm_cmpeq_epi32(a, b); }
COLORMATRIX_VECTOR Ints less_i32(Ints a, Ints b) { return _mm_cmpgt_epi32(b, a); }
COLORMATRIX_VECTOR Ints select_bytes(Ints mask, Ints yes, Ints no) { return _mm_blendv_epi8(no, yes, mask); }
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) { return add_32(sum, products(a, b)); }
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) { return _mm_sra_epi32(a, count); }
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return block(bits, 0, 0, 0); }

COLORMATRIX_VECTOR RawFloats bits_as_floats(Ints a) { return _mm_castsi128_ps(a); }
COLORMATRIX_VECTOR Ints floats_as_bits(RawFloats a) { return _mm_castps_si128(a); }
COLORMATRIX_VECTOR RawDoubles widen_first(RawFloats a) { return _mm_cvtps_pd(a); }
COLORMATRIX_VECTOR RawDoubles widen_second(RawFloats a) { return _mm_cvtps_pd(_mm_movehl_ps(a, a)); }
COLORMATRIX_VECTOR RawFloats narrow(RawDoubles first, RawDoubles second) {
    return _mm_movelh_ps(_mm_cvtpd_ps(first), _mm_cvtpd_ps(second));
}

COLORMATRIX_VECTOR Ints move_between_blocks(Ints a, Ints /*indices*/) { return a; }
COLORMATRIX_VECTOR Ints even_lanes(Ints a, Ints b) {
    return floats_as_bits(_mm_shuffle_ps(bits_as_floats(a), bits_as_floats(b), _MM_SHUFFLE(2, 0, 2, 0)));
}
COLORMATRIX_VECTOR Ints odd_lanes(Ints a, Ints b) {
    return floats_as_bits(_mm_shuffle_ps(bits_as_floats(a), bits_as_floats(b), _MM_SHUFFLE(3, 1, 3, 1)));
}
COLORMATRIX_VECTOR Ints zip_first(Ints even, Ints odd) { return _mm_unpacklo_epi32(even, odd); }
COLORMATRIX_VECTOR Ints zip_second(Ints even, Ints odd) { return _mm_unpackhi_epi32(even, odd); }

COLORMATRIX_VECTOR RawFloats if_less(RawFloats a, RawFloats b, RawFloats yes, RawFloats no) {
    return _mm_blendv_ps(no, yes, _mm_cmplt_ps(a, b));
}
COLORMATRIX_VECTOR RawDoubles if_less(RawDoubles a, RawDoubles b, RawDoubles yes, RawDoubles no) {
    return _mm_blendv_pd(no, yes, _mm_cmplt_pd(a, b));
}

#include "composed.inl"
#include "software_halves.inl"

}  // namespace COLORMATRIX_DETAIL::sse41

#undef COLORMATRIX_MM
#undef COLORMATRIX_ISA
