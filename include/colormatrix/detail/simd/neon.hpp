// The vector layer on AArch64 NEON. plain.hpp defines the operations.
#pragma once

#include <arm_neon.h>

#include "lanes_in_memory.hpp"

#define COLORMATRIX_ISA neon

namespace COLORMATRIX_DETAIL::neon {

struct Isa {};

using Ints = int32x4_t;
// To MSVC, all vectors of one size are one type, so overloads need these to tell them apart.
struct RawFloats {
    float32x4_t v;
};
struct RawDoubles {
    float64x2_t v;
};
constexpr unsigned lanes = 4;
constexpr unsigned block_lanes = 4;
constexpr bool pairs_are_apart = true;
constexpr bool multiplies_high = false;

COLORMATRIX_VECTOR uint8x16_t u8(Ints a) { return vreinterpretq_u8_s32(a); }
COLORMATRIX_VECTOR uint16x8_t u16(Ints a) { return vreinterpretq_u16_s32(a); }
COLORMATRIX_VECTOR int16x8_t i16(Ints a) { return vreinterpretq_s16_s32(a); }
COLORMATRIX_VECTOR Ints from_u8(uint8x16_t a) { return vreinterpretq_s32_u8(a); }
COLORMATRIX_VECTOR Ints from_u16(uint16x8_t a) { return vreinterpretq_s32_u16(a); }
COLORMATRIX_VECTOR Ints from_u64(std::uint64_t first, std::uint64_t second) {
    return vcombine_s32(vcreate_s32(first), vcreate_s32(second));
}

COLORMATRIX_VECTOR Ints load(const Byte* from) { return from_u8(vld1q_u8(from)); }
COLORMATRIX_VECTOR void store(Byte* to, Ints a) { vst1q_u8(to, u8(a)); }
COLORMATRIX_VECTOR Ints load_first(const Byte* from, unsigned count) {
    const Words words = read_lanes(from, count);
    return from_u64(words.first, words.second);
}
COLORMATRIX_VECTOR void store_first(Byte* to, Ints a, unsigned count) {
    write_lanes(to, {vgetq_lane_u64(vreinterpretq_u64_s32(a), 0), vgetq_lane_u64(vreinterpretq_u64_s32(a), 1)}, count);
}
COLORMATRIX_VECTOR Ints load_triples(const Byte* from) { return load(from); }
COLORMATRIX_VECTOR void store_triples(Byte* to, Ints a) { store_first(to, a, 3); }
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { store(to, a); }
COLORMATRIX_VECTOR void end_streaming() {}

COLORMATRIX_VECTOR Ints splat(std::uint32_t value) { return vdupq_n_s32(static_cast<std::int32_t>(value)); }
COLORMATRIX_VECTOR Ints block(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return from_u64(a | std::uint64_t{b} << 32U, c | std::uint64_t{d} << 32U);
}
COLORMATRIX_VECTOR Ints bit_and(Ints a, Ints b) { return vandq_s32(a, b); }
COLORMATRIX_VECTOR Ints bit_or(Ints a, Ints b) { return vorrq_s32(a, b); }
COLORMATRIX_VECTOR Ints bit_xor(Ints a, Ints b) { return veorq_s32(a, b); }
COLORMATRIX_VECTOR bool has_none(Ints a, Ints mask) { return vmaxvq_u32(vreinterpretq_u32_s32(bit_and(a, mask))) == 0; }
COLORMATRIX_VECTOR Ints equal_32(Ints a, Ints b) { return vreinterpretq_s32_u32(vceqq_s32(a, b)); }
COLORMATRIX_VECTOR Ints less_i32(Ints a, Ints b) { return vreinterpretq_s32_u32(vcltq_s32(a, b)); }
COLORMATRIX_VECTOR Ints select_bytes(Ints mask, Ints yes, Ints no) {
    return vbslq_s32(vreinterpretq_u32_s32(mask), yes, no);
}
COLORMATRIX_VECTOR Ints add_32(Ints a, Ints b) { return vaddq_s32(a, b); }
COLORMATRIX_VECTOR Ints min_i32(Ints a, Ints b) { return vminq_s32(a, b); }
COLORMATRIX_VECTOR Ints max_i32(Ints a, Ints b) { return vmaxq_s32(a, b); }
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_left_32(Ints a) {
    return vreinterpretq_s32_u32(vshlq_n_u32(vreinterpretq_u32_s32(a), Bits));
}
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u32(Ints a) {
    return vreinterpretq_s32_u32(vshrq_n_u32(vreinterpretq_u32_s32(a), Bits));
}
/// All the low halves and then all the high ones, as the widening multiplies take them.
COLORMATRIX_VECTOR Ints paired(Ints a) { return vreinterpretq_s32_s16(vshrn_high_n_s32(vmovn_s32(a), a, 16)); }
COLORMATRIX_VECTOR Ints products(Ints a, Ints b) {
    return vmlal_high_s16(vmull_s16(vget_low_s16(i16(a)), vget_low_s16(i16(b))), i16(a), i16(b));
}
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) {
    return vmlal_high_s16(vmlal_s16(sum, vget_low_s16(i16(a)), vget_low_s16(i16(b))), i16(a), i16(b));
}
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) { return vshlq_s32(a, count); }
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return vnegq_s32(splat(bits)); }

template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u16(Ints a) {
    return from_u16(vshrq_n_u16(u16(a), Bits));
}
COLORMATRIX_VECTOR Ints subtract_16(Ints a, Ints b) { return from_u16(vsubq_u16(u16(a), u16(b))); }
COLORMATRIX_VECTOR Ints min_u16(Ints a, Ints b) { return from_u16(vminq_u16(u16(a), u16(b))); }
COLORMATRIX_VECTOR Ints add_saturated_u16(Ints a, Ints b) { return from_u16(vqaddq_u16(u16(a), u16(b))); }
COLORMATRIX_VECTOR Ints add_saturated_i16(Ints a, Ints b) { return vreinterpretq_s32_s16(vqaddq_s16(i16(a), i16(b))); }
COLORMATRIX_VECTOR Ints multiply_low_16(Ints a, Ints b) { return from_u16(vmulq_u16(u16(a), u16(b))); }
COLORMATRIX_VECTOR Ints multiply_high_u16(Ints a, Ints b) {
    COLORMATRIX_PIN("+w", a);  // or GCC would keep a copy of a pack's low half
    return from_u16(vuzp2q_u16(vreinterpretq_u16_u32(vmull_u16(vget_low_u16(u16(a)), vget_low_u16(u16(b)))),
                               vreinterpretq_u16_u32(vmull_high_u16(u16(a), u16(b)))));
}
COLORMATRIX_VECTOR Ints multiply_q15(Ints a, Ints b) { return vreinterpretq_s32_s16(vqrdmulhq_s16(i16(a), i16(b))); }
COLORMATRIX_VECTOR Ints min_u8(Ints a, Ints b) { return from_u8(vminq_u8(u8(a), u8(b))); }

COLORMATRIX_VECTOR Ints pack_u16(Ints a, Ints b) { return from_u16(vqmovun_high_s32(vqmovun_s32(a), b)); }
COLORMATRIX_VECTOR Ints pack_i16(Ints a, Ints b) { return vreinterpretq_s32_s16(vqmovn_high_s32(vqmovn_s32(a), b)); }
COLORMATRIX_VECTOR Ints even_bytes(Ints a) { return from_u8(vtrn1q_u8(u8(a), vdupq_n_u8(0))); }
COLORMATRIX_VECTOR Ints odd_bytes(Ints a) { return from_u8(vtrn2q_u8(u8(a), vdupq_n_u8(0))); }
COLORMATRIX_VECTOR Ints join_bytes(Ints even, Ints odd) { return from_u8(vtrn1q_u8(u8(even), u8(odd))); }
COLORMATRIX_VECTOR Ints pack_u8(Ints a, Ints b) { return from_u8(vqmovun_high_s16(vqmovun_s16(i16(a)), i16(b))); }
template <unsigned Bits>
COLORMATRIX_VECTOR Ints pack_shifted_i16(Ints a, Ints b) {
    return vreinterpretq_s32_s16(vqshrn_high_n_s32(vqshrn_n_s32(a, Bits), b, Bits));
}
template <unsigned Bits>
COLORMATRIX_VECTOR Ints pack_shifted_u8(Ints a, Ints b) {
    return from_u8(vqshrn_high_n_u16(vqshrn_n_u16(u16(a), Bits), u16(b), Bits));
}
COLORMATRIX_VECTOR Ints first_bytes(Ints a) { return from_u8(vzip1q_u8(u8(a), vdupq_n_u8(0))); }
COLORMATRIX_VECTOR Ints second_bytes(Ints a) { return from_u8(vzip2q_u8(u8(a), vdupq_n_u8(0))); }
COLORMATRIX_VECTOR Ints pack_small_u8(Ints a, Ints b) { return from_u8(vuzp1q_u8(u8(a), u8(b))); }
COLORMATRIX_VECTOR Ints shuffle(Ints a, Ints indices) { return from_u8(vqtbl1q_u8(u8(a), u8(indices))); }
COLORMATRIX_VECTOR Ints move_between_blocks(Ints a, Ints /*indices*/) { return a; }
COLORMATRIX_VECTOR Ints even_lanes(Ints a, Ints b) { return vuzp1q_s32(a, b); }
COLORMATRIX_VECTOR Ints odd_lanes(Ints a, Ints b) { return vuzp2q_s32(a, b); }
COLORMATRIX_VECTOR Ints zip_first(Ints even, Ints odd) { return vzip1q_s32(even, odd); }
COLORMATRIX_VECTOR Ints zip_second(Ints even, Ints odd) { return vzip2q_s32(even, odd); }

COLORMATRIX_VECTOR RawFloats to_floats(Ints a) { return {vcvtq_f32_s32(a)}; }
COLORMATRIX_VECTOR Ints nearest(RawFloats a) { return vcvtnq_s32_f32(a.v); }
COLORMATRIX_VECTOR RawFloats bits_as_floats(Ints a) { return {vreinterpretq_f32_s32(a)}; }
COLORMATRIX_VECTOR Ints floats_as_bits(RawFloats a) { return vreinterpretq_s32_f32(a.v); }
COLORMATRIX_VECTOR void load_reals(const Byte* from, RawFloats& a) { a.v = vreinterpretq_f32_u8(vld1q_u8(from)); }
COLORMATRIX_VECTOR void load_reals(const Byte* from, RawDoubles& a) { a.v = vreinterpretq_f64_u8(vld1q_u8(from)); }
COLORMATRIX_VECTOR void store_reals(Byte* to, RawFloats a) { vst1q_u8(to, vreinterpretq_u8_f32(a.v)); }
COLORMATRIX_VECTOR void store_reals(Byte* to, RawDoubles a) { vst1q_u8(to, vreinterpretq_u8_f64(a.v)); }
COLORMATRIX_VECTOR RawFloats from_half_floats(Ints a) { return {vcvt_f32_f16(vreinterpret_f16_s16(vmovn_s32(a)))}; }
COLORMATRIX_VECTOR Ints to_half_floats(RawFloats a) {
    return vreinterpretq_s32_u32(vmovl_u16(vreinterpret_u16_f16(vcvt_f16_f32(a.v))));
}
COLORMATRIX_VECTOR RawDoubles widen_first(RawFloats a) { return {vcvt_f64_f32(vget_low_f32(a.v))}; }
COLORMATRIX_VECTOR RawDoubles widen_second(RawFloats a) { return {vcvt_high_f64_f32(a.v)}; }
COLORMATRIX_VECTOR RawFloats narrow(RawDoubles first, RawDoubles second) {
    return {vcvt_high_f32_f64(vcvt_f32_f64(first.v), second.v)};
}

COLORMATRIX_VECTOR Ints pinned(Ints a) { return a; }
template <class Raw>
COLORMATRIX_VECTOR Raw pinned(Raw a) {
    COLORMATRIX_PIN("+w", a.v);
    return a;
}

COLORMATRIX_VECTOR RawFloats splat_real(float value) { return {vdupq_n_f32(value)}; }
COLORMATRIX_VECTOR RawFloats sum(RawFloats a, RawFloats b) { return {vaddq_f32(a.v, b.v)}; }
COLORMATRIX_VECTOR RawFloats difference(RawFloats a, RawFloats b) { return {vsubq_f32(a.v, b.v)}; }
COLORMATRIX_VECTOR RawFloats product(RawFloats a, RawFloats b) { return {vmulq_f32(a.v, b.v)}; }
COLORMATRIX_VECTOR RawFloats quotient(RawFloats a, RawFloats b) { return {vdivq_f32(a.v, b.v)}; }
COLORMATRIX_VECTOR RawFloats root(RawFloats a) { return {vsqrtq_f32(a.v)}; }
COLORMATRIX_VECTOR RawFloats minimum(RawFloats a, RawFloats b) { return {vminnmq_f32(a.v, b.v)}; }
COLORMATRIX_VECTOR RawFloats maximum(RawFloats a, RawFloats b) { return {vmaxnmq_f32(a.v, b.v)}; }
COLORMATRIX_VECTOR RawFloats if_less(RawFloats a, RawFloats b, RawFloats yes, RawFloats no) {
    return {vbslq_f32(vcltq_f32(a.v, b.v), yes.v, no.v)};
}

COLORMATRIX_VECTOR RawDoubles splat_real(double value) { return {vdupq_n_f64(value)}; }
COLORMATRIX_VECTOR RawDoubles sum(RawDoubles a, RawDoubles b) { return {vaddq_f64(a.v, b.v)}; }
COLORMATRIX_VECTOR RawDoubles difference(RawDoubles a, RawDoubles b) { return {vsubq_f64(a.v, b.v)}; }
COLORMATRIX_VECTOR RawDoubles product(RawDoubles a, RawDoubles b) { return {vmulq_f64(a.v, b.v)}; }
COLORMATRIX_VECTOR RawDoubles quotient(RawDoubles a, RawDoubles b) { return {vdivq_f64(a.v, b.v)}; }
COLORMATRIX_VECTOR RawDoubles root(RawDoubles a) { return {vsqrtq_f64(a.v)}; }
COLORMATRIX_VECTOR RawDoubles minimum(RawDoubles a, RawDoubles b) { return {vminnmq_f64(a.v, b.v)}; }
COLORMATRIX_VECTOR RawDoubles maximum(RawDoubles a, RawDoubles b) { return {vmaxnmq_f64(a.v, b.v)}; }
COLORMATRIX_VECTOR RawDoubles if_less(RawDoubles a, RawDoubles b, RawDoubles yes, RawDoubles no) {
    return {vbslq_f64(vcltq_f64(a.v, b.v), yes.v, no.v)};
}

}  // namespace COLORMATRIX_DETAIL::neon

#undef COLORMATRIX_ISA
