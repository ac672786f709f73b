// The sRGB curve and its inverse. Floats get polynomials that serve 8-bit pixels. Doubles get the true powers.
#pragma once

#include "program.hpp"
#include "srgb_polynomials.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double encoded_knee = 0.04045, linear_knee = 0.0031308;
constexpr double steepest_decode = 2.28, steepest_encode = 12.92;

struct FloatTerms {
    float at[8];
};

/// For an input that is full at `unit`, and a result in codes.
template <std::size_t Count>
constexpr FloatTerms in_codes(const double (&terms)[Count], double unit) {
    FloatTerms scaled{};
    double factor = 255;
    for (std::size_t power = 0; power < Count; ++power, factor /= unit)
        scaled.at[power] = static_cast<float>(terms[power] * factor);
    return scaled;
}

inline constexpr FloatTerms decode_terms_in_codes = in_codes(decode_terms, 255);
inline constexpr FloatTerms encode_terms_in_codes = in_codes(encode_terms, 16 * square_root(255.0 / 256));

/// On one plane.
template <bool Encodes>
struct Curve {
    Plane in, out;
    double top;
    std::int64_t refinements;  ///< of a root: HDR values start further off
};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/srgb.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

template <bool Encodes>
void add_curve(Program& program, Pixels& pixels, const Planes& out) {
    for (int channel = 0; channel < 3; ++channel) {
        program.add(Curve<Encodes>{pixels.planes[channel], out[channel], program.top, pixels.in_range ? 3 : 5});
    }
    pixels.planes = {out.r, out.g, out.b, pixels.planes.a};
    // The terms' sizes add up to about 3 and 7, and each is rounded a few times.
    const double own_error = Encodes ? encode_fit_error + 32 * float_rounding : decode_fit_error + 16 * float_rounding;
    pixels.add_color_error(Encodes ? steepest_encode : steepest_decode, own_error);
    // However little a later stage leaves of their error, the polynomials are for bytes.
    if (program.top != 255 || !pixels.finite) program.uses_doubles = true;
}

}  // namespace COLORMATRIX_DETAIL
