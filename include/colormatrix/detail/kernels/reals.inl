// Floating-point lanes that give the same bits everywhere. Every result is pinned, so no compiler fuses a multiply
// with an add or reorders a sum.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Scalar>
struct Reals;

template <>
struct Reals<float> {
    RawFloats raw;
};

/// As many lanes as Floats, in two vectors.
template <>
struct Reals<double> {
    RawDoubles first, second;
};

using Floats = Reals<float>;
using Doubles = Reals<double>;

COLORMATRIX_VECTOR Floats all(float value) { return {splat_real(value)}; }
COLORMATRIX_VECTOR Doubles all(double value) { return {splat_real(value), splat_real(value)}; }

template <class Scalar>
COLORMATRIX_VECTOR Reals<Scalar> constant(double value) {
    return all(static_cast<Scalar>(value));
}

COLORMATRIX_VECTOR Doubles to_doubles(Floats a) { return {pinned(widen_first(a.raw)), pinned(widen_second(a.raw))}; }
COLORMATRIX_VECTOR Floats narrowed(Doubles a) { return {pinned(narrow(a.first, a.second))}; }
COLORMATRIX_VECTOR Floats narrowed(Floats a) { return a; }

template <class Scalar>
COLORMATRIX_VECTOR Reals<Scalar> widened(Floats a) {
    if constexpr (std::is_same_v<Scalar, double>) {
        return to_doubles(a);
    } else {
        return a;
    }
}

COLORMATRIX_VECTOR Doubles operator+(Doubles a, Doubles b) {
    return {pinned(sum(a.first, b.first)), pinned(sum(a.second, b.second))};
}
COLORMATRIX_VECTOR Doubles operator-(Doubles a, Doubles b) {
    return {pinned(difference(a.first, b.first)), pinned(difference(a.second, b.second))};
}
COLORMATRIX_VECTOR Doubles operator*(Doubles a, Doubles b) {
    return {pinned(product(a.first, b.first)), pinned(product(a.second, b.second))};
}
COLORMATRIX_VECTOR Doubles operator/(Doubles a, Doubles b) {
    return {pinned(quotient(a.first, b.first)), pinned(quotient(a.second, b.second))};
}
COLORMATRIX_VECTOR Doubles root(Doubles a) { return {pinned(root(a.first)), pinned(root(a.second))}; }
COLORMATRIX_VECTOR Doubles minimum(Doubles a, Doubles b) {
    return {minimum(a.first, b.first), minimum(a.second, b.second)};
}
COLORMATRIX_VECTOR Doubles maximum(Doubles a, Doubles b) {
    return {maximum(a.first, b.first), maximum(a.second, b.second)};
}
COLORMATRIX_VECTOR Doubles if_less(Doubles a, Doubles b, Doubles yes, Doubles no) {
    return {if_less(a.first, b.first, yes.first, no.first), if_less(a.second, b.second, yes.second, no.second)};
}

COLORMATRIX_VECTOR Floats operator+(Floats a, Floats b) { return {pinned(sum(a.raw, b.raw))}; }
COLORMATRIX_VECTOR Floats operator-(Floats a, Floats b) { return {pinned(difference(a.raw, b.raw))}; }
COLORMATRIX_VECTOR Floats operator*(Floats a, Floats b) { return {pinned(product(a.raw, b.raw))}; }
COLORMATRIX_VECTOR Floats minimum(Floats a, Floats b) { return {minimum(a.raw, b.raw)}; }
COLORMATRIX_VECTOR Floats maximum(Floats a, Floats b) { return {maximum(a.raw, b.raw)}; }
COLORMATRIX_VECTOR Floats if_less(Floats a, Floats b, Floats yes, Floats no) {
    return {if_less(a.raw, b.raw, yes.raw, no.raw)};
}

// -ffast-math turns these two into estimates on floats, but not on doubles, which round to the same float.
#if defined(__FAST_MATH__) || defined(__RECIPROCAL_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
COLORMATRIX_VECTOR Floats operator/(Floats a, Floats b) { return narrowed(to_doubles(a) / to_doubles(b)); }
COLORMATRIX_VECTOR Floats root(Floats a) { return narrowed(root(to_doubles(a))); }
#else
COLORMATRIX_VECTOR Floats operator/(Floats a, Floats b) { return {pinned(quotient(a.raw, b.raw))}; }
COLORMATRIX_VECTOR Floats root(Floats a) { return {pinned(root(a.raw))}; }
#endif

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
