// The vector layer on WebAssembly SIMD128. plain.hpp defines the operations.
#pragma once

#include <wasm_simd128.h>

#include "lanes_in_memory.hpp"

#define COLORMATRIX_ISA wasm

namespace COLORMATRIX_DETAIL::wasm {

struct Isa {};

// The intrinsics have one type for everything. Overloading needs three, which also brings their operators.
using Ints = v128_t;
using RawFloats = float __attribute__((vector_size(16)));
using RawDoubles = double __attribute__((vector_size(16)));
constexpr unsigned lanes = 4;
constexpr unsigned block_lanes = 4;
constexpr bool pairs_are_apart = false;
constexpr bool multiplies_high = false;

template <class To, class From>
COLORMATRIX_VECTOR To as(From a) {
    return __builtin_bit_cast(To, a);
}

/// For a value that a loop does not change. Clang would hoist part of an operation on it, and then no longer see the
/// one instruction that does it all.
template <class T>
COLORMATRIX_VECTOR T unhoisted(T a) {
    __asm__ volatile("" : "+r"(a));
    return a;
}

COLORMATRIX_VECTOR Ints load(const Byte* from) { return wasm_v128_load(from); }
COLORMATRIX_VECTOR void store(Byte* to, Ints a) { wasm_v128_store(to, a); }
COLORMATRIX_VECTOR Ints load_first(const Byte* from, unsigned count) {
    const Words words = read_lanes(from, count);
    return wasm_u64x2_make(words.first, words.second);
}
COLORMATRIX_VECTOR void store_first(Byte* to, Ints a, unsigned count) {
    write_lanes(to, {wasm_u64x2_extract_lane(a, 0), wasm_u64x2_extract_lane(a, 1)}, count);
}
COLORMATRIX_VECTOR Ints load_triples(const Byte* from) { return load(from); }
COLORMATRIX_VECTOR void store_triples(Byte* to, Ints a) { store_first(to, a, 3); }
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { store(to, a); }
COLORMATRIX_VECTOR void end_streaming() {}

COLORMATRIX_VECTOR Ints splat(std::uint32_t value) { return wasm_u32x4_splat(value); }
COLORMATRIX_VECTOR Ints block(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return wasm_u32x4_make(a, b, c, d);
}
COLORMATRIX_VECTOR Ints bit_and(Ints a, Ints b) { return wasm_v128_and(a, b); }
COLORMATRIX_VECTOR Ints bit_or(Ints a, Ints b) { return wasm_v128_or(a, b); }
COLORMATRIX_VECTOR Ints bit_xor(Ints a, Ints b) { return wasm_v128_xor(a, b); }
COLORMATRIX_VECTOR bool has_none(Ints a, Ints mask) { return !wasm_v128_any_true(bit_and(a, mask)); }
COLORMATRIX_VECTOR Ints equal_32(Ints a, Ints b) { return wasm_i32x4_eq(a, b); }
COLORMATRIX_VECTOR Ints less_i32(Ints a, Ints b) { return wasm_i32x4_lt(a, b); }
COLORMATRIX_VECTOR Ints select_bytes(Ints mask, Ints yes, Ints no) { return wasm_v128_bitselect(yes, no, mask); }
COLORMATRIX_VECTOR Ints add_32(Ints a, Ints b) { return wasm_i32x4_add(a, b); }
COLORMATRIX_VECTOR Ints min_i32(Ints a, Ints b) { return wasm_i32x4_min(a, b); }
COLORMATRIX_VECTOR Ints max_i32(Ints a, Ints b) { return wasm_i32x4_max(a, b); }
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_left_32(Ints a) {
    return wasm_i32x4_shl(a, Bits);
}
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u32(Ints a) {
    return wasm_u32x4_shr(a, Bits);
}
COLORMATRIX_VECTOR Ints paired(Ints a) { return a; }
COLORMATRIX_VECTOR Ints products(Ints a, Ints b) { return wasm_i32x4_dot_i16x8(a, b); }
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) { return add_32(sum, products(a, b)); }
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) {
    const std::uint32_t bits = wasm_u32x4_extract_lane(count, 0);
    return wasm_i32x4_shr(a, __builtin_constant_p(bits) ? bits : unhoisted(bits));
}
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return splat(bits); }

template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u16(Ints a) {
    return wasm_u16x8_shr(a, Bits);
}
COLORMATRIX_VECTOR Ints subtract_16(Ints a, Ints b) { return wasm_i16x8_sub(a, b); }
COLORMATRIX_VECTOR Ints min_u16(Ints a, Ints b) { return wasm_u16x8_min(a, b); }
COLORMATRIX_VECTOR Ints add_saturated_u16(Ints a, Ints b) { return wasm_u16x8_add_sat(a, b); }
COLORMATRIX_VECTOR Ints add_saturated_i16(Ints a, Ints b) { return wasm_i16x8_add_sat(a, b); }
COLORMATRIX_VECTOR Ints multiply_low_16(Ints a, Ints b) { return wasm_i16x8_mul(a, b); }
COLORMATRIX_VECTOR Ints multiply_high_u16(Ints a, Ints b) {
    b = unhoisted(b);
    return wasm_i16x8_shuffle(wasm_u32x4_extmul_low_u16x8(a, b), wasm_u32x4_extmul_high_u16x8(a, b), 1, 3, 5, 7, 9, 11,
                              13, 15);
}
COLORMATRIX_VECTOR Ints multiply_q15(Ints a, Ints b) { return wasm_i16x8_q15mulr_sat(a, b); }
COLORMATRIX_VECTOR Ints min_u8(Ints a, Ints b) { return wasm_u8x16_min(a, b); }

COLORMATRIX_VECTOR Ints pack_u16(Ints a, Ints b) { return wasm_u16x8_narrow_i32x4(a, b); }
COLORMATRIX_VECTOR Ints pack_i16(Ints a, Ints b) { return wasm_i16x8_narrow_i32x4(a, b); }
COLORMATRIX_VECTOR Ints join_bytes(Ints even, Ints odd) { return wasm_v128_or(even, wasm_i16x8_shl(odd, 8)); }
COLORMATRIX_VECTOR Ints pack_u8(Ints a, Ints b) { return wasm_u8x16_narrow_i16x8(a, b); }
COLORMATRIX_VECTOR Ints first_bytes(Ints a) { return wasm_u16x8_extend_low_u8x16(a); }
COLORMATRIX_VECTOR Ints second_bytes(Ints a) { return wasm_u16x8_extend_high_u8x16(a); }
COLORMATRIX_VECTOR Ints shuffle(Ints a, Ints indices) { return wasm_i8x16_swizzle(a, indices); }
COLORMATRIX_VECTOR Ints move_between_blocks(Ints a, Ints /*indices*/) { return a; }
COLORMATRIX_VECTOR Ints even_lanes(Ints a, Ints b) { return wasm_i32x4_shuffle(a, b, 0, 2, 4, 6); }
COLORMATRIX_VECTOR Ints odd_lanes(Ints a, Ints b) { return wasm_i32x4_shuffle(a, b, 1, 3, 5, 7); }
COLORMATRIX_VECTOR Ints zip_first(Ints even, Ints odd) { return wasm_i32x4_shuffle(even, odd, 0, 4, 1, 5); }
COLORMATRIX_VECTOR Ints zip_second(Ints even, Ints odd) { return wasm_i32x4_shuffle(even, odd, 2, 6, 3, 7); }

COLORMATRIX_VECTOR RawFloats bits_as_floats(Ints a) { return as<RawFloats>(a); }
COLORMATRIX_VECTOR Ints floats_as_bits(RawFloats a) { return as<Ints>(a); }
COLORMATRIX_VECTOR RawFloats to_floats(Ints a) { return as<RawFloats>(wasm_f32x4_convert_i32x4(a)); }
COLORMATRIX_VECTOR Ints nearest(RawFloats a) { return wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_nearest(as<Ints>(a))); }
COLORMATRIX_VECTOR void load_reals(const Byte* from, RawFloats& a) { a = as<RawFloats>(load(from)); }
COLORMATRIX_VECTOR void load_reals(const Byte* from, RawDoubles& a) { a = as<RawDoubles>(load(from)); }
COLORMATRIX_VECTOR void store_reals(Byte* to, RawFloats a) { store(to, as<Ints>(a)); }
COLORMATRIX_VECTOR void store_reals(Byte* to, RawDoubles a) { store(to, as<Ints>(a)); }
COLORMATRIX_VECTOR RawDoubles widen_first(RawFloats a) {
    return as<RawDoubles>(wasm_f64x2_promote_low_f32x4(as<Ints>(a)));
}
COLORMATRIX_VECTOR RawDoubles widen_second(RawFloats a) {
    return widen_first(__builtin_shufflevector(a, a, 2, 3, 2, 3));
}
COLORMATRIX_VECTOR RawFloats narrow(RawDoubles first, RawDoubles second) {
    return as<RawFloats>(wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(as<Ints>(first)),
                                            wasm_f32x4_demote_f64x2_zero(as<Ints>(second)), 0, 2));
}

COLORMATRIX_VECTOR RawFloats splat_real(float value) { return as<RawFloats>(wasm_f32x4_splat(value)); }
COLORMATRIX_VECTOR RawDoubles splat_real(double value) { return as<RawDoubles>(wasm_f64x2_splat(value)); }
COLORMATRIX_VECTOR RawFloats root(RawFloats a) { return as<RawFloats>(wasm_f32x4_sqrt(as<Ints>(a))); }
COLORMATRIX_VECTOR RawDoubles root(RawDoubles a) { return as<RawDoubles>(wasm_f64x2_sqrt(as<Ints>(a))); }

// clang-format off
template <class Raw> COLORMATRIX_VECTOR Raw pinned(Raw a) { COLORMATRIX_PIN("+r", a); return a; }
template <class Raw> COLORMATRIX_VECTOR Raw sum(Raw a, Raw b) { return a + b; }
template <class Raw> COLORMATRIX_VECTOR Raw difference(Raw a, Raw b) { return a - b; }
template <class Raw> COLORMATRIX_VECTOR Raw product(Raw a, Raw b) { return a * b; }
template <class Raw> COLORMATRIX_VECTOR Raw quotient(Raw a, Raw b) { return a / b; }
template <class Raw> COLORMATRIX_VECTOR Raw minimum(Raw a, Raw b) { return a < b ? a : b; }
template <class Raw> COLORMATRIX_VECTOR Raw maximum(Raw a, Raw b) { return a > b ? a : b; }
template <class Raw> COLORMATRIX_VECTOR Raw if_less(Raw a, Raw b, Raw yes, Raw no) { return a < b ? yes : no; }
// clang-format on

#include "composed.inl"
#include "software_halves.inl"

}  // namespace COLORMATRIX_DETAIL::wasm

#undef COLORMATRIX_ISA
