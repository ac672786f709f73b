// Floating-point lanes that give the same bits everywhere. Every result is pinned, so no compiler fuses a multiply
// with an add or reorders a sum.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

struct Floats {
    using Scalar = float;
    RawFloats raw;
};

struct Doubles {
    using Scalar = double;
    RawDoubles raw;
};

COLORMATRIX_VECTOR Floats all(float value) { return {splat_real(value)}; }
COLORMATRIX_VECTOR Doubles all(double value) { return {splat_real(value)}; }

// Lookup by argument finds these for Floats and Doubles alone.
// clang-format off
template <class Reals, class = typename Reals::Scalar> COLORMATRIX_VECTOR Reals operator+(Reals a, Reals b) { return {pinned(sum(a.raw, b.raw))}; }
template <class Reals, class = typename Reals::Scalar> COLORMATRIX_VECTOR Reals operator-(Reals a, Reals b) { return {pinned(difference(a.raw, b.raw))}; }
template <class Reals, class = typename Reals::Scalar> COLORMATRIX_VECTOR Reals operator*(Reals a, Reals b) { return {pinned(product(a.raw, b.raw))}; }
/// Both give b where a is NaN.
template <class Reals> COLORMATRIX_VECTOR Reals lesser(Reals a, Reals b) { return {minimum(a.raw, b.raw)}; }
template <class Reals> COLORMATRIX_VECTOR Reals greater(Reals a, Reals b) { return {maximum(a.raw, b.raw)}; }
template <class Reals> COLORMATRIX_VECTOR Reals where_less(Reals a, Reals b, Reals yes, Reals no) { return {if_less(a.raw, b.raw, yes.raw, no.raw)}; }
// clang-format on

COLORMATRIX_VECTOR Doubles operator/(Doubles a, Doubles b) { return {pinned(quotient(a.raw, b.raw))}; }
COLORMATRIX_VECTOR Doubles square_root(Doubles a) { return {pinned(root(a.raw))}; }

// -ffast-math turns these two into estimates on floats, but not on doubles, which round to the same float.
#if defined(__FAST_MATH__) || defined(__RECIPROCAL_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
COLORMATRIX_VECTOR Doubles first_half(Floats a) { return {pinned(widen_first(a.raw))}; }
COLORMATRIX_VECTOR Doubles second_half(Floats a) { return {pinned(widen_second(a.raw))}; }
COLORMATRIX_VECTOR Floats operator/(Floats a, Floats b) {
    return {pinned(narrow((first_half(a) / first_half(b)).raw, (second_half(a) / second_half(b)).raw))};
}
COLORMATRIX_VECTOR Floats square_root(Floats a) {
    return {pinned(narrow(square_root(first_half(a)).raw, square_root(second_half(a)).raw))};
}
#else
COLORMATRIX_VECTOR Floats operator/(Floats a, Floats b) { return {pinned(quotient(a.raw, b.raw))}; }
COLORMATRIX_VECTOR Floats square_root(Floats a) { return {pinned(root(a.raw))}; }
#endif

/// For numbers, not NaN, and a limit that is not negative. Such floats order as their bits do, and CPUs have more units
/// that compare integers.
COLORMATRIX_VECTOR Floats at_most(Floats a, Floats limit) {
    return {bits_as_floats(min_i32(floats_as_bits(a.raw), floats_as_bits(limit.raw)))};
}
COLORMATRIX_VECTOR Floats at_least(Floats a, Floats limit) {
    return {bits_as_floats(max_i32(floats_as_bits(a.raw), floats_as_bits(limit.raw)))};
}
COLORMATRIX_VECTOR Doubles at_most(Doubles a, Doubles limit) { return lesser(a, limit); }
COLORMATRIX_VECTOR Doubles at_least(Doubles a, Doubles limit) { return greater(a, limit); }

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
