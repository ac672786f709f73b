// The vector layer in plain C++, one pixel wide. It is the fallback, and the definition of every operation.
//
// Ints holds `lanes` 32-bit lanes, which some operations see as 16-bit halves or as bytes. Packs and shuffles act
// within blocks of `block_lanes` lanes.
#pragma once

#include "../math.hpp"
#include "short_memory.hpp"

#define COLORMATRIX_ISA plain

namespace COLORMATRIX_DETAIL::plain {

struct Isa {};

using Ints = std::uint32_t;
using RawFloats = float;
using RawDoubles = double;  ///< half as many lanes, wherever there are several
constexpr unsigned lanes = 1;
constexpr unsigned block_lanes = 1;

COLORMATRIX_VECTOR std::int32_t as_signed(Ints a) { return static_cast<std::int32_t>(a); }
COLORMATRIX_VECTOR Ints low(Ints a) { return a & 0xffffU; }
COLORMATRIX_VECTOR Ints high(Ints a) { return a >> 16U; }
COLORMATRIX_VECTOR std::int32_t signed_low(Ints a) { return static_cast<std::int16_t>(a); }
COLORMATRIX_VECTOR std::int32_t signed_high(Ints a) { return signed_low(high(a)); }
COLORMATRIX_VECTOR Ints halves(Ints first, Ints second) { return low(first) | second << 16U; }
COLORMATRIX_VECTOR Ints saturated(std::int32_t value, std::int32_t top) {
    return static_cast<Ints>(clamp(value, 0, top));
}

// Memory. `count` is in bytes, up to a whole vector; a short load gives zeros after them.
COLORMATRIX_VECTOR Ints load(const Byte* from, unsigned count) { return static_cast<Ints>(read_short(from, count)); }
COLORMATRIX_VECTOR void store(Byte* to, Ints a, unsigned count) { write_short(to, a, count); }
/// Stores a whole, aligned vector past the cache. `end_streaming` orders such stores before later ones.
COLORMATRIX_VECTOR void stream(Byte* to, Ints a) { store(to, a, 4); }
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
COLORMATRIX_VECTOR bool all_zero(Ints a) { return a == 0; }
COLORMATRIX_VECTOR Ints add_32(Ints a, Ints b) { return a + b; }
COLORMATRIX_VECTOR Ints min_i32(Ints a, Ints b) { return as_signed(a) < as_signed(b) ? a : b; }
COLORMATRIX_VECTOR Ints max_i32(Ints a, Ints b) { return as_signed(a) < as_signed(b) ? b : a; }
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_left_32(Ints a) {
    return a << Bits;
}
/// Takes its count from `shift_count`.
COLORMATRIX_VECTOR Ints shift_right_i32(Ints a, Ints count) { return static_cast<Ints>(as_signed(a) >> count); }
COLORMATRIX_VECTOR Ints shift_count(std::uint32_t bits) { return bits; }
/// sum + a.low * b.low + a.high * b.high, with signed halves.
COLORMATRIX_VECTOR Ints add_products(Ints sum, Ints a, Ints b) {
    return sum + static_cast<Ints>(signed_low(a) * signed_low(b) + signed_high(a) * signed_high(b));
}

// Halves and bytes.
template <unsigned Bits>
COLORMATRIX_VECTOR Ints shift_right_u16(Ints a) {
    return halves(low(a) >> Bits, high(a) >> Bits);
}
COLORMATRIX_VECTOR Ints subtract_16(Ints a, Ints b) { return halves(a - b, high(a) - high(b)); }
COLORMATRIX_VECTOR Ints min_u16(Ints a, Ints b) { return halves(smaller(low(a), low(b)), smaller(high(a), high(b))); }
COLORMATRIX_VECTOR Ints max_u16(Ints a, Ints b) { return halves(larger(low(a), low(b)), larger(high(a), high(b))); }
COLORMATRIX_VECTOR Ints add_saturated_u16(Ints a, Ints b) {
    return halves(smaller<Ints>(low(a) + low(b), 0xffff), smaller<Ints>(high(a) + high(b), 0xffff));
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
/// In each block: a's signed halves and then b's, saturated to unsigned bytes.
COLORMATRIX_VECTOR Ints pack_u8(Ints a, Ints b) {
    return halves(saturated(signed_low(a), 255) | saturated(signed_high(a), 255) << 8U,
                  saturated(signed_low(b), 255) | saturated(signed_high(b), 255) << 8U);
}
/// Each byte of `indices` picks one of its block's bytes, or zero if its top bit is set.
COLORMATRIX_VECTOR Ints shuffle(Ints a, Ints indices) {
    Ints picked = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const Ints index = indices >> shift & 255U;
        picked |= (index < 4 ? a >> (8 * index) & 255U : 0) << shift;
    }
    return picked;
}
/// The first `lanes` bytes, one in each lane.
COLORMATRIX_VECTOR Ints widen_bytes(Ints a) { return a & 255U; }
/// Moves packed three-byte pixels to the start of their blocks, and back.
COLORMATRIX_VECTOR Ints spread_triples(Ints a) { return a; }
COLORMATRIX_VECTOR Ints gather_triples(Ints a) { return a; }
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

}  // namespace COLORMATRIX_DETAIL::plain

#undef COLORMATRIX_ISA
