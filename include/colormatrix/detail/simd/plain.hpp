// The vector layer in plain C++, one pixel wide. It is the fallback, and the definition of every operation.
//
// Ints holds `lanes` 32-bit lanes, which some operations see as 16-bit halves or as bytes. Packs and shuffles act
// within blocks of `block_lanes` lanes.
#pragma once

#include "../base/math.hpp"
#include "lanes_in_memory.hpp"

#define COLORMATRIX_ISA plain

namespace COLORMATRIX_DETAIL::plain {

struct Isa {};

using Ints = std::uint32_t;
using RawFloats = float;
using RawDoubles = double;  ///< half as many lanes, wherever there are several
constexpr unsigned lanes = 1;
constexpr unsigned block_lanes = 1;
constexpr bool pairs_are_apart = false;  ///< whether `paired` does anything
constexpr bool multiplies_high = true;   ///< whether `multiply_high_u16` is one step

COLORMATRIX_VECTOR std::int32_t as_signed(Ints a) { return static_cast<std::int32_t>(a); }
COLORMATRIX_VECTOR Ints low(Ints a) { return a & 0xffffU; }
COLORMATRIX_VECTOR Ints high(Ints a) { return a >> 16U; }
COLORMATRIX_VECTOR std::int32_t signed_low(Ints a) { return static_cast<std::int16_t>(a); }
COLORMATRIX_VECTOR std::int32_t signed_high(Ints a) { return signed_low(high(a)); }
COLORMATRIX_VECTOR Ints halves(Ints first, Ints second) { return low(first) | second << 16U; }
COLORMATRIX_VECTOR Ints saturated_signed(std::int32_t value) {
    return static_cast<Ints>(clamp(value, -0x8000, 0x7fff));
}
COLORMATRIX_VECTOR Ints saturated(std::int32_t value, std::int32_t top) {
    return static_cast<Ints>(clamp(value, 0, top));
}

// Memory, at any alignment.
COLORMATRIX_VECTOR Ints load(const Byte* from) {
    Ints a = 0;
    std::memcpy(&a, from, sizeof a);
    return a;
}
COLORMATRIX_VECTOR void store(Byte* to, Ints a) { std::memcpy(to, &a, sizeof a); }
/// From one lane up to all but one. The rest load as zero.
COLORMATRIX_VECTOR Ints load_first(const Byte* from, unsigned /*count*/) { return load(from); }
COLORMATRIX_VECTOR void store_first(Byte* to, Ints a, unsigned /*count*/) { store(to, a); }
/// Three-byte pixels, in the first three quarters of each block. The load reads a whole vector; the store is exact.
COLORMATRIX_VECTOR Ints load_triples(const Byte* from) { return load(from); }
COLORMATRIX_VECTOR void store_triples(Byte* to, Ints a) { std::memcpy(to, &a, 3); }
/// Stores a whole, aligned vector past the cache. `end_streaming` orders such stores before later ones.
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { store(to, a); }
COLORMATRIX_VECTOR void end_streaming() {}

// Whole lanes.
COLORMATRIX_VECTOR Ints splat(std::uint32_t value) { return value; }
/// The first `block_lanes` of these values, in every block.
COLORMATRIX_VECTOR Ints block(std::uint32_t a, std::uint32_t /*b*/, std::uint32_t /*c*/, std::uint32_t /*d*/) {
    return a;
}
COLORMATRIX_VECTOR Ints bit_and(Ints a, Ints b) { return a & b; }
COLORMATRIX_VECTOR Ints bit_or(Ints a, Ints b) { return a | b; }
COLORMATRIX_VECTOR Ints bit_xor(Ints a, Ints b) { return a ^ b; }
COLORMATRIX_VECTOR bool has_none(Ints a, Ints mask) { return (a & mask) == 0; }
/// Comparisons give lanes of all ones or all zeros.
COLORMATRIX_VECTOR Ints equal_32(Ints a, Ints b) { return a == b ? UINT32_MAX : 0; }
COLORMATRIX_VECTOR Ints less_i32(Ints a, Ints b) { return as_signed(a) < as_signed(b) ? UINT32_MAX : 0; }
/// Requires each byte of `mask` to be all ones or all zeros.
COLORMATRIX_VECTOR Ints select_bytes(Ints mask, Ints yes, Ints no) { return (mask & yes) | (~mask & no); }
COLORMATRIX_VECTOR Ints add_32(Ints a, Ints b) { return a + b; }
COLORMATRIX_VECTOR Ints min_i32(Ints a, Ints b) { return as_signed(a) < as_signed(b) ? a : b; }
COLORMATRIX_VECTOR Ints max_i32(Ints a, Ints b) { return as_signed(a) < as_signed(b) ? b : a; }
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_left_32(Ints a) {
    return a << Bits;
}
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u32(Ints a) {
    return a >> Bits;
}
/// Takes its count from `shift_count`.
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) { return static_cast<Ints>(as_signed(a) >> count); }
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return bits; }
/// Moves each lane's two halves to where `products` wants them.
COLORMATRIX_VECTOR Ints paired(Ints a) { return a; }
/// In each lane a.low * b.low + a.high * b.high, with signed halves that are `paired`.
COLORMATRIX_VECTOR Ints products(Ints a, Ints b) {
    return static_cast<Ints>(signed_low(a) * signed_low(b) + signed_high(a) * signed_high(b));
}
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) { return sum + products(a, b); }

// Halves and bytes.
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u16(Ints a) {
    return halves(low(a) >> Bits, high(a) >> Bits);
}
COLORMATRIX_VECTOR Ints subtract_16(Ints a, Ints b) { return halves(a - b, high(a) - high(b)); }
COLORMATRIX_VECTOR Ints min_u16(Ints a, Ints b) { return halves(smaller(low(a), low(b)), smaller(high(a), high(b))); }
COLORMATRIX_VECTOR Ints add_saturated_u16(Ints a, Ints b) {
    return halves(smaller<Ints>(low(a) + low(b), 0xffff), smaller<Ints>(high(a) + high(b), 0xffff));
}
COLORMATRIX_VECTOR Ints add_saturated_i16(Ints a, Ints b) {
    return halves(saturated_signed(signed_low(a) + signed_low(b)), saturated_signed(signed_high(a) + signed_high(b)));
}
COLORMATRIX_VECTOR Ints multiply_low_16(Ints a, Ints b) { return halves(a * b, high(a) * high(b)); }
COLORMATRIX_VECTOR Ints multiply_high_u16(Ints a, Ints b) {
    return halves(high(low(a) * low(b)), high(high(a) * high(b)));
}
/// a * b / 32768, rounded half up, with signed halves.
COLORMATRIX_VECTOR Ints multiply_q15(Ints a, Ints b) {
    return halves(static_cast<Ints>((signed_low(a) * signed_low(b) + 0x4000) >> 15),
                  static_cast<Ints>((signed_high(a) * signed_high(b) + 0x4000) >> 15));
}
COLORMATRIX_VECTOR Ints min_u8(Ints a, Ints b) {
    return min_u16(a & 0x00ff00ffU, b & 0x00ff00ffU) | min_u16(a & 0xff00ff00U, b & 0xff00ff00U);
}

// Moving data about.
/// In each block: a's signed lanes and then b's, saturated to unsigned halves.
COLORMATRIX_VECTOR Ints pack_u16(Ints a, Ints b) {
    return halves(saturated(as_signed(a), 0xffff), saturated(as_signed(b), 0xffff));
}
/// The same, saturated to signed halves.
COLORMATRIX_VECTOR Ints pack_i16(Ints a, Ints b) {
    return halves(saturated_signed(as_signed(a)), saturated_signed(as_signed(b)));
}
/// Each half of `even`, and above it that of `odd`. Requires halves below 256.
COLORMATRIX_VECTOR Ints join_bytes(Ints even, Ints odd) { return even | odd << 8U; }
/// In each block: a's signed halves and then b's, saturated to unsigned bytes.
COLORMATRIX_VECTOR Ints pack_u8(Ints a, Ints b) {
    return halves(saturated(signed_low(a), 255) | saturated(signed_high(a), 255) << 8U,
                  saturated(signed_low(b), 255) | saturated(signed_high(b), 255) << 8U);
}
/// The first half of each block's bytes, or the second, as halves. `pack_u8` is the reverse.
COLORMATRIX_VECTOR Ints first_bytes(Ints a) { return halves(a & 255U, a >> 8U & 255U); }
COLORMATRIX_VECTOR Ints second_bytes(Ints a) { return first_bytes(high(a)); }
/// Each byte of `indices` picks one of its block's bytes, or zero if its top bit is set.
COLORMATRIX_VECTOR Ints shuffle(Ints a, Ints indices) {
    Byte bytes[8] = {};
    std::memcpy(bytes, &a, sizeof a);
    const Ints places = (indices & 0x03030303U) | (indices >> 5U & 0x04040404U);
    return bytes[places & 7U] | Ints{bytes[places >> 8U & 7U]} << 8U | Ints{bytes[places >> 16U & 7U]} << 16U |
           Ints{bytes[places >> 24U]} << 24U;
}
/// Each lane of `indices` picks any lane. With one block it does nothing: a shuffle does the rest.
COLORMATRIX_VECTOR Ints move_between_blocks(Ints a, Ints /*indices*/) { return a; }
/// The even or odd lanes of a followed by b, and the two halves of the reverse.
COLORMATRIX_VECTOR Ints even_lanes(Ints a, Ints /*b*/) { return a; }
COLORMATRIX_VECTOR Ints odd_lanes(Ints /*a*/, Ints b) { return b; }
COLORMATRIX_VECTOR Ints zip_first(Ints even, Ints /*odd*/) { return even; }
COLORMATRIX_VECTOR Ints zip_second(Ints /*even*/, Ints odd) { return odd; }

// Conversions.
COLORMATRIX_VECTOR float to_floats(Ints a) { return static_cast<float>(as_signed(a)); }
COLORMATRIX_VECTOR float bits_as_floats(Ints a) {
    float value = 0;
    std::memcpy(&value, &a, sizeof value);
    return value;
}
COLORMATRIX_VECTOR Ints floats_as_bits(float a) {
    Ints bits = 0;
    std::memcpy(&bits, &a, sizeof bits);
    return bits;
}
/// Ties go to even. Requires a size below 2^22, so that adding 1.5 * 2^23 leaves the integer in the low bits.
COLORMATRIX_VECTOR Ints nearest(float a) { return floats_as_bits(a + 0x1.8p23F) - floats_as_bits(0x1.8p23F); }
COLORMATRIX_VECTOR void load_reals(const Byte* from, float& a) { std::memcpy(&a, from, sizeof a); }
COLORMATRIX_VECTOR void load_reals(const Byte* from, double& a) { std::memcpy(&a, from, sizeof a); }
COLORMATRIX_VECTOR void store_reals(Byte* to, float a) { std::memcpy(to, &a, sizeof a); }
COLORMATRIX_VECTOR void store_reals(Byte* to, double a) { std::memcpy(to, &a, sizeof a); }
COLORMATRIX_VECTOR double widen_first(float a) { return static_cast<double>(a); }
COLORMATRIX_VECTOR double widen_second(float a) { return static_cast<double>(a); }
COLORMATRIX_VECTOR float narrow(double first, double /*second*/) { return static_cast<float>(first); }

// Floats and doubles, each operation correctly rounded.
// clang-format off
COLORMATRIX_VECTOR Ints pinned(Ints a) { return a; }
template <class Raw> COLORMATRIX_VECTOR Raw pinned(Raw a) { COLORMATRIX_PIN(COLORMATRIX_FLOAT_PLACE, a); return a; }
template <class Raw> COLORMATRIX_VECTOR Raw splat_real(Raw value) { return value; }
template <class Raw> COLORMATRIX_VECTOR Raw sum(Raw a, Raw b) { return a + b; }
template <class Raw> COLORMATRIX_VECTOR Raw difference(Raw a, Raw b) { return a - b; }
template <class Raw> COLORMATRIX_VECTOR Raw product(Raw a, Raw b) { return a * b; }
template <class Raw> COLORMATRIX_VECTOR Raw quotient(Raw a, Raw b) { return a / b; }
template <class Raw> COLORMATRIX_VECTOR Raw root(Raw a) { return static_cast<Raw>(COLORMATRIX_SQRT(static_cast<double>(a))); }
/// Both give b where a is NaN.
template <class Raw> COLORMATRIX_VECTOR Raw minimum(Raw a, Raw b) { return a < b ? a : b; }
template <class Raw> COLORMATRIX_VECTOR Raw maximum(Raw a, Raw b) { return a > b ? a : b; }
template <class Raw> COLORMATRIX_VECTOR Raw if_less(Raw a, Raw b, Raw yes, Raw no) { return a < b ? yes : no; }
// clang-format on

// `from_half_floats` and `to_half_floats` have one half float in the low bits of each lane, and round ties to even.
#include "composed.inl"
#include "software_halves.inl"

}  // namespace COLORMATRIX_DETAIL::plain

#undef COLORMATRIX_ISA
