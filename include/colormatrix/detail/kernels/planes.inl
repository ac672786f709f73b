// Pixels of any format as four planes of reals, in the format's own units.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Scalar>
struct Planes {
    Reals<Scalar> r, g, b, a;
};

/// A span's pixels as `load_pixels` gives them. Formats use the first one, two or four vectors.
template <unsigned Size>
struct Packed {
    Ints first, second, third, fourth;

    COLORMATRIX_VECTOR static Packed load(const Byte* from, const Span& span) {
        const Ints start = load_pixels<Size>(from, span);
        if constexpr (Size <= rgba8_size) return {start, start, start, start};
        const Ints next = load_pixels<Size>(from, span, 1);
        if constexpr (Size == rgba16_size) return {start, next, next, next};
        return {start, next, load_pixels<Size>(from, span, 2), load_pixels<Size>(from, span, 3)};
    }

    COLORMATRIX_VECTOR void store(const Span& span) const {
        store_pixels<Size>(span, first);
        if constexpr (Size >= rgba16_size) store_pixels<Size>(span, second, 1);
        if constexpr (Size == float_size) {
            store_pixels<Size>(span, third, 2);
            store_pixels<Size>(span, fourth, 3);
        }
    }
};

/// Turns one format into planes and back.
template <unsigned Size, class Scalar>
class Codec {
public:
    COLORMATRIX_VECTOR explicit Codec(ChannelOrder order)
        : red_(picking(order, 0)),
          green_(picking(order, 1)),
          blue_(picking(order, 2)),
          alpha_(picking(order, 3)),
          interleave_(interleaving<Size>(order)) {}

    /// A missing alpha reads as full, and grey as red.
    COLORMATRIX_VECTOR Planes<Scalar> unpack(const Packed<Size>& p) const {
        if constexpr (Size <= rgba8_size) {
            return {real(shuffle(p.first, red_)), real(shuffle(p.first, green_)), real(shuffle(p.first, blue_)),
                    Size == rgba8_size ? real(shuffle(p.first, alpha_)) : constant<Scalar>(255)};
        } else {
            const Ints even = even_lanes(p.first, p.second);
            const Ints odd = odd_lanes(p.first, p.second);
            if constexpr (Size == rgba16_size) {
                const Ints high_half = each_lane(four_bytes(2, 3, no_byte, no_byte));
                return {real(bit_and(even, splat(0xffff))), real(shuffle(even, high_half)),
                        real(bit_and(odd, splat(0xffff))), real(shuffle(odd, high_half))};
            } else {
                const Ints later_even = even_lanes(p.third, p.fourth);
                const Ints later_odd = odd_lanes(p.third, p.fourth);
                return {real(even_lanes(even, later_even)), real(even_lanes(odd, later_odd)),
                        real(odd_lanes(even, later_even)), real(odd_lanes(odd, later_odd))};
            }
        }
    }

    COLORMATRIX_VECTOR Planes<Scalar> load(const Byte* from, const Span& span) const {
        return unpack(Packed<Size>::load(from, span));
    }

    /// Integer formats are rounded to nearest, and require values that round to within their range.
    COLORMATRIX_VECTOR void store(const Span& span, const Planes<Scalar>& planes) const {
        const Ints r = stored(planes.r);
        const Ints g = stored(planes.g);
        const Ints b = stored(planes.b);
        const Ints a = stored(planes.a);
        if constexpr (Size <= rgba8_size) {
            store_pixels<Size>(span, shuffle(pack_channels(r, g, b, a), interleave_));
        } else if constexpr (Size == rgba16_size) {
            store_zipped(span, bit_or(r, shift_left_32<16>(g)), bit_or(b, shift_left_32<16>(a)), 0);
        } else {
            store_zipped(span, zip_first(r, b), zip_first(g, a), 0);
            store_zipped(span, zip_second(r, b), zip_second(g, a), 2);
        }
    }

private:
    COLORMATRIX_VECTOR static Ints picking(ChannelOrder order, int channel) {
        return each_pixel<Size>(four_bytes(order.position[channel], no_byte, no_byte, no_byte));
    }

    COLORMATRIX_VECTOR static Reals<Scalar> real(Ints channel) {
        return widened<Scalar>({Size == float_size ? bits_as_floats(channel) : to_floats(channel)});
    }

    COLORMATRIX_VECTOR static Ints stored(Reals<Scalar> channel) {
        if constexpr (Size == float_size) return floats_as_bits(narrowed(channel).raw);
        return nearest(narrowed(channel).raw);
    }

    COLORMATRIX_VECTOR static void store_zipped(const Span& span, Ints even, Ints odd, unsigned index) {
        store_pixels<Size>(span, zip_first(even, odd), index);
        store_pixels<Size>(span, zip_second(even, odd), index + 1);
    }

    Ints red_, green_, blue_, alpha_, interleave_;
};

/// Far below one code of any format, and far above the floats whose reciprocal overflows.
constexpr double nearly_nothing = 1e-20;

template <class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> scale_colors(const Planes<Scalar>& p, Reals<Scalar> factor) {
    return {p.r * factor, p.g * factor, p.b * factor, p.a};
}

template <unsigned Size, class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> unpremultiply(const Planes<Scalar>& p) {
    Reals<Scalar> alpha = Size == float_size ? maximum(p.a, constant<Scalar>(0)) : p.a;
    Reals<Scalar> factor = constant<Scalar>(top_of(Size)) / (alpha + constant<Scalar>(nearly_nothing));
    // The second bound is zero where alpha is, and otherwise far above the first. It is quicker than a comparison.
    return scale_colors(p, minimum(factor, alpha * constant<Scalar>(1 / nearly_nothing)));
}

/// Alpha as a fraction of full.
template <unsigned Size, class Scalar>
COLORMATRIX_VECTOR Reals<Scalar> coverage(const Planes<Scalar>& p) {
    return p.a * constant<Scalar>(1 / top_of(Size));
}

template <unsigned Size, class Scalar>
COLORMATRIX_VECTOR Reals<Scalar> clamp_channel(Reals<Scalar> channel) {
    return minimum(maximum(channel, constant<Scalar>(0)), constant<Scalar>(top_of(Size)));
}

template <unsigned Size, class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> clamp_colors(const Planes<Scalar>& p) {
    return {clamp_channel<Size>(p.r), clamp_channel<Size>(p.g), clamp_channel<Size>(p.b), p.a};
}

template <class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> if_less(Reals<Scalar> a, Reals<Scalar> b, const Planes<Scalar>& yes,
                                          const Planes<Scalar>& no) {
    return {if_less(a, b, yes.r, no.r), if_less(a, b, yes.g, no.g), if_less(a, b, yes.b, no.b),
            if_less(a, b, yes.a, no.a)};
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
