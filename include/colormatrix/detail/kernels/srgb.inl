// The sRGB curve and its inverse, on values where `top_of(Size)` is full. Floats get minimax polynomials that serve
// 8-bit pixels. Doubles get the true powers, for HDR values too.
namespace colormatrix::detail::COLORMATRIX_ISA {

constexpr double encoded_knee = 0.04045, linear_knee = 0.0031308;

template <unsigned Size>
COLORMATRIX_VECTOR Floats decode_srgb(Floats x) {
    constexpr double top = top_of(Size);
    constexpr double u = 1 / top;
    Floats x2 = x * x;
    Floats low = x * constant<float>(0.033245567) + constant<float>(0.000909604631 * top);
    Floats middle = x * constant<float>(0.719497524 * u * u) + constant<float>(0.510684951 * u);
    Floats high = x * constant<float>(0.229881938 * u * u * u * u) + constant<float>(-0.438605326 * u * u * u);
    Floats curve = ((x2 * constant<float>(-0.0556198924 * u * u * u * u * u) + high) * x2 + middle) * x2 + low;
    return if_less(x, constant<float>(encoded_knee * top), x * constant<float>(1 / 12.92), curve);
}

/// A polynomial in the square root. Requires x >= 0.
template <unsigned Size>
COLORMATRIX_VECTOR Floats encode_srgb(Floats x) {
    constexpr double top = top_of(Size);
    constexpr double root_top = 15.968719422671311;
    Floats even = (x * constant<float>(-0.309571883 / top) + constant<float>(-0.94486096)) * x + constant<float>(-0.0370046662 * top);
    Floats odd = x * constant<float>(0.842791189 / root_top) + constant<float>(1.44789935 * root_top);
    return if_less(x, constant<float>(linear_knee * top), x * constant<float>(12.92), even + odd * root(x));
}

/// The cube or fifth root of `power`, by Halley's method, from a guess within a factor of two.
template <int Degree>
COLORMATRIX_VECTOR Doubles refine_root(Doubles power, Doubles guess) {
    Doubles less = all(Degree - 1.0);
    Doubles more = all(Degree + 1.0);
    for (int step = 0; step < 3; ++step) {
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
    return if_less(knee, x, square * refine_root<5>(square, three_eighths_power(base)) * all(top), x * all(1 / 12.92));
}

template <unsigned Size>
COLORMATRIX_VECTOR Doubles encode_srgb(Doubles x) {
    constexpr double top = top_of(Size);
    Doubles knee = all(linear_knee * top);
    Doubles base = maximum(x, knee) * all(1 / top);
    Doubles third = refine_root<3>(base, three_eighths_power(base));
    return if_less(knee, x, third * root(root(third)) * all(1.055 * top) - all(0.055 * top), x * all(12.92));
}

}  // namespace colormatrix::detail::COLORMATRIX_ISA
