// The sRGB curve and its inverse, on values where `top_of(Size)` is full. Floats get minimax polynomials that serve
// 8-bit pixels. Doubles get the true powers, for HDR values too.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

constexpr double encoded_knee = 0.04045, linear_knee = 0.0031308;

/// Two neighbouring terms of a polynomial that was fitted on 0..1, rescaled to 8-bit codes.
template <int Degree>
COLORMATRIX_VECTOR Floats two_terms(Floats x, double first, double second) {
    constexpr double unit = 255.0 / (Degree == 0   ? 1.0
                                     : Degree == 2 ? 255.0 * 255
                                     : Degree == 4 ? 65025.0 * 65025
                                                   : 65025.0 * 65025 * 65025);
    return x * constant<float>(second * unit / 255) + constant<float>(first * unit);
}

template <unsigned Size>
COLORMATRIX_VECTOR Floats decode_srgb(Floats x) {
    Floats square = x * x;
    Floats curve = two_terms<6>(x, -0.277593422, 0.062172701);
    curve = curve * square + two_terms<4>(x, -0.663287107, 0.544319128);
    curve = curve * square + two_terms<2>(x, 0.494245951, 0.804610304);
    curve = curve * square + two_terms<0>(x, 0.000870130942, 0.0346640182);
    return if_less(x, constant<float>(encoded_knee * 255), x * constant<float>(1 / 12.92), curve);
}

/// A polynomial in the square root. Requires x >= 0.
template <unsigned Size>
COLORMATRIX_VECTOR Floats encode_srgb(Floats x) {
    constexpr double root_255 = 15.968719422671311;
    Floats square = x * x;
    Floats even = two_terms<0>(x, -0.0401095736, -1.4027349) + square * constant<float>(-1.62365998 / 255);
    Floats odd = two_terms<0>(x, 1.51795032 / root_255, 2.03157385 / root_255) +
                 square * constant<float>(0.517304077 / root_255 / 255);
    return if_less(x, constant<float>(linear_knee * 255), x * constant<float>(12.92), even + odd * root(x));
}

/// The cube or fifth root of `power`, by Halley's method. HDR values start further off, and take more steps.
template <int Degree, unsigned Size>
COLORMATRIX_VECTOR Doubles refine_root(Doubles power, Doubles guess) {
    Doubles less = all(Degree - 1.0);
    Doubles more = all(Degree + 1.0);
    for (int step = 0; step < (Size == float_size ? 5 : 3); ++step) {
        Doubles square = guess * guess;
        Doubles reached = (Degree == 3 ? square : square * square) * guess;
        guess = guess * ((less * reached + more * power) / (more * reached + less * power));
    }
    return guess;
}

/// Near enough to both x^(1/3) and x^(2/5) to start from.
COLORMATRIX_VECTOR Doubles three_eighths_power(Doubles x) {
    Doubles fourth_root = root(root(x));
    return fourth_root * root(fourth_root);
}

template <unsigned Size>
COLORMATRIX_VECTOR Doubles decode_srgb(Doubles x) {
    constexpr double top = top_of(Size);
    Doubles knee = all(encoded_knee * top);
    Doubles base = (maximum(x, knee) + all(0.055 * top)) * all(1 / (1.055 * top));
    Doubles square = base * base;
    return if_less(knee, x, square * refine_root<5, Size>(square, three_eighths_power(base)) * all(top),
                   x * all(1 / 12.92));
}

template <unsigned Size>
COLORMATRIX_VECTOR Doubles encode_srgb(Doubles x) {
    constexpr double top = top_of(Size);
    Doubles knee = all(linear_knee * top);
    Doubles base = maximum(x, knee) * all(1 / top);
    Doubles third = refine_root<3, Size>(base, three_eighths_power(base));
    return if_less(knee, x, third * root(root(third)) * all(1.055 * top) - all(0.055 * top), x * all(12.92));
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
