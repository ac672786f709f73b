namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Pairs of terms make shorter chains than Horner's rule does.
COLORMATRIX_VECTOR Floats decoded(Floats x, const Curve<false>& /*op*/) {
    const auto& t = decode_terms_in_codes.at;
    Floats square = x * x;
    Floats curve = x * all(t[7]) + all(t[6]);
    curve = curve * square + (x * all(t[5]) + all(t[4]));
    curve = curve * square + (x * all(t[3]) + all(t[2]));
    curve = curve * square + (x * all(t[1]) + all(t[0]));
    return where_less(x, constant<Floats>(encoded_knee * 255), x * constant<Floats>(1 / 12.92), curve);
}

/// The even terms of the polynomial in the square root are a polynomial in x itself, and so are the odd ones.
COLORMATRIX_VECTOR Floats encoded(Floats x, const Curve<true>& /*op*/) {
    const auto& t = encode_terms_in_codes.at;
    Floats even = (x * all(t[4]) + all(t[2])) * x + all(t[0]);
    Floats odd = (x * all(t[5]) + all(t[3])) * x + all(t[1]);
    return where_less(x, constant<Floats>(linear_knee * 255), x * all(12.92F), even + odd * square_root(x));
}

/// The cube or fifth root of `power`, by Halley's method. It starts from x^(3/8), which is near both x^(1/3) and
/// x^(2/5).
template <int Degree>
COLORMATRIX_VECTOR Doubles refined_root(Doubles power, Doubles x, std::int64_t steps) {
    Doubles fourth_root = square_root(square_root(x));
    Doubles guess = fourth_root * square_root(fourth_root);
    Doubles less = all(Degree - 1.0), more = all(Degree + 1.0);
    for (; steps > 0; --steps) {
        Doubles square = guess * guess;
        Doubles reached = (Degree == 3 ? square : square * square) * guess;
        guess = guess * ((less * reached + more * power) / (more * reached + less * power));
    }
    return guess;
}

/// x^2.4 is x^2 times the fifth root of that.
COLORMATRIX_VECTOR Doubles decoded(Doubles x, const Curve<false>& op) {
    Doubles top = all(op.top), knee = top * all(encoded_knee);
    Doubles base = (greater(x, knee) + top * all(0.055)) / (top * all(1.055));
    Doubles square = base * base;
    return where_less(knee, x, square * refined_root<5>(square, base, op.refinements) * top, x * all(1 / 12.92));
}

/// x^(1/2.4) is the cube root times the fourth root of that.
COLORMATRIX_VECTOR Doubles encoded(Doubles x, const Curve<true>& op) {
    Doubles top = all(op.top), knee = top * all(linear_knee);
    Doubles base = greater(x, knee) / top;
    Doubles third = refined_root<3>(base, base, op.refinements);
    return where_less(knee, x, (third * square_root(square_root(third)) * all(1.055) - all(0.055)) * top,
                      x * all(12.92));
}

template <bool Encodes, class Scalar>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const Curve<Encodes>& given, const Block& block, Scalar /*precision*/) {
    Curve<Encodes> op = given;
    for (Place<RealsOf<Scalar>> at(block); at; ++at) {
        if constexpr (Encodes) {
            at.set(op.out, encoded(at.get(op.in), op));
        } else {
            at.set(op.out, decoded(at.get(op.in), op));
        }
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
