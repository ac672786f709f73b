namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

struct Sums {
    Ints r, g, b, a;  ///< where alpha is kept, `a` is the pixels themselves
};

/// One output's weighted sum. `Level` is Isa, or one derived from it with a quicker `add_products`.
template <class Level = Isa>
struct WeightedSum {
    Ints even, odd, constant;

    COLORMATRIX_VECTOR explicit WeightedSum(const Weights& weights)
        : even(paired(splat(weights.red_green))),
          odd(paired(splat(weights.blue_alpha))),
          constant(splat(weights.constant)) {}

    COLORMATRIX_VECTOR Ints operator()(const Pairs& in) const {
        return add_products(Level(), add_products(Level(), constant, in.even, even), in.odd, odd);
    }
    COLORMATRIX_VECTOR Ints without_constant(const Pairs& in) const {
        return add_products(Level(), products(in.even, even), in.odd, odd);
    }
};

using Division = Denominator::Kind;

/// Divides sums, saturates them, and puts them in the target's order. Without a `Kind`, it serves any denominator.
template <Division... Kind>
class Divider {
public:
    COLORMATRIX_VECTOR Divider(const Denominator& denominator, Ints interleaving)
        : shift_(shift_count(denominator.shift)),
          reciprocal_(splat_halves(rounds ? (denominator.reciprocal - 1) / 2 : denominator.reciprocal)),
          interleaving_(interleaving) {}

    COLORMATRIX_VECTOR Ints operator()(Ints r, Ints g, Ints b, Ints a) const {
        return shuffle(planes(r, g, b, a), interleaving_);
    }

private:
    template <Division Wanted>
    static constexpr bool is = ((Kind == Wanted) || ...);
    /// Where a rounding multiply is quicker. Its reciprocal is 0.22 or 0.52 units of 2^-21 too small, which costs up to
    /// 13,400 of them by 256 * divisor. The rounding adds 16,384: more than that, and less than one step.
    static constexpr bool rounds = is<Division::decimal> && !multiplies_high;

    COLORMATRIX_VECTOR Ints planes(Ints r, Ints g, Ints b, Ints a) const {
        if constexpr (is<Division::color>) return pack_over_255(pack_u16(r, g), pack_u16(b, a));
        if constexpr (is<Division::binary>) return pack_u8(pack_shifted_i16<13>(r, g), pack_shifted_i16<13>(b, a));
        return pack_shifted_u8<22 - 16>(in_64ths(r, g), in_64ths(b, a));
    }

    COLORMATRIX_VECTOR Ints in_64ths(Ints first, Ints second) const {
        const Ints halves = pack_u16(shift_right_i32(first, shift_), shift_right_i32(second, shift_));
        if constexpr (rounds) return multiply_q15(min_u16(halves, splat_halves(INT16_MAX)), reciprocal_);
        return multiply_high_u16(halves, reciprocal_);
    }

    Ints shift_, reciprocal_, interleaving_;
};

/// Three sums, and the pixel's own alpha, which must have the same place in the target. The constants ride in alpha's
/// place, unless they are in color steps.
template <class Level, Division Kind, unsigned Size>
class ColorsKernel {
    static constexpr bool rides = Kind != Division::color;

public:
    static constexpr bool reads_mask = false, overlaps = true;

    COLORMATRIX_VECTOR ColorsKernel(const MatrixPlan& plan, const Rows& rows)
        : red_(plan.colors[0]),
          green_(plan.colors[1]),
          blue_(plan.colors[2]),
          divider_(plan.denominator, Size == 3 ? shuffle(writing(rows.target.format, from_planes()), closing_up())
                                               : writing(rows.target.format, from_planes())),
          alpha_bits_(splat(255U << (8U * rows.target.format.position[3]))) {}

    COLORMATRIX_VECTOR Sums start(const Span<Size>& span) const {
        const Ints pixels = span.source();
        if constexpr (!rides) {
            Pairs in = pairs_of<Size>(pixels);
            return {red_(in), green_(in), blue_(in), pixels};
        }
        Pairs in = with_rider(pixels);
        return {red_.without_constant(in), green_.without_constant(in), blue_.without_constant(in), pixels};
    }

    COLORMATRIX_VECTOR void finish(const Sums& sums, const Span<Size>& span) const {
        const Ints colors = divider_(sums.r, sums.g, sums.b, sums.b);
        span.set_target(Size == 3 ? colors : select_bytes(alpha_bits_, sums.a, colors));
    }

private:
    COLORMATRIX_VECTOR Pairs with_rider(Ints pixels) const {
        constexpr std::uint32_t rider = rider_of(Kind);
        if constexpr (Size == 3) {
            Pairs in = pairs_of<3>(pixels);
            return {in.even, bit_or(in.odd, paired(splat(two_halves(0, rider))))};
        }
        const Ints opaque = bit_or(pixels, alpha_bits_);
        return pairs_of(rider == 255 ? opaque
                                     : bit_xor(opaque, bit_and(alpha_bits_, splat(0x01010101U * (255 - rider)))));
    }

    WeightedSum<Level> red_, green_, blue_;
    Divider<Kind> divider_;
    Ints alpha_bits_;
};

/// Four sums, each in two parts if `Wide`.
template <class Level, bool Wide>
class FullKernel {
public:
    static constexpr bool reads_mask = false, overlaps = true;

    COLORMATRIX_VECTOR FullKernel(const MatrixPlan& plan, const Rows& rows)
        : red_(plan, 0),
          green_(plan, 1),
          blue_(plan, 2),
          alpha_(plan, 3),
          divider_(plan.denominator, writing(rows.target.format, from_planes())),
          may_overflow_(plan.may_overflow) {}

    COLORMATRIX_VECTOR Sums start(const Span<4>& span) const {
        Pairs in = pairs_of(span.source());
        return {sum_of(red_, in), sum_of(green_, in), sum_of(blue_, in), sum_of(alpha_, in)};
    }

    COLORMATRIX_VECTOR void finish(const Sums& sums, const Span<4>& span) const {
        span.set_target(divider_(sums.r, sums.g, sums.b, sums.a));
    }

private:
    struct Output {
        WeightedSum<Level> low, high;

        COLORMATRIX_VECTOR Output(const MatrixPlan& plan, int channel)
            : low(plan.low[channel]), high(Wide ? plan.high[channel] : Weights{}) {}
    };

    COLORMATRIX_VECTOR Ints sum_of(const Output& output, const Pairs& in) const {
        if constexpr (!Wide) return output.low(in);
        Ints upper = output.high(in);
        // The low part is below 2^25, so limiting the high one to 2^29 changes only totals that saturate anyway.
        constexpr std::uint32_t reach = 1U << (29 - high_shift);
        if (may_overflow_) upper = min_i32(max_i32(upper, splat(0 - reach)), splat(reach));
        return add_32(output.low(in), shift_left_32<high_shift>(upper));
    }

    Output red_, green_, blue_, alpha_;
    Divider<> divider_;
    bool may_overflow_;
};

/// Three-byte pixels require the shape `colors`.
template <class Level, unsigned Size>
void run(Level /*isa*/, const MatrixPlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    const bool alpha_stays = rows.source.format.position[3] == rows.target.format.position[3];
    // The full kernel gives the same bytes. One pixel at a time, the others would gain too little for their compile
    // time.
    if constexpr (lanes > 1 || Size == 3) {
        if (plan.shape == MatrixPlan::Shape::colors && alpha_stays) {
            if (plan.denominator.kind == Division::color)
                return sweep<ColorsKernel<Level, Division::color, Size>, Size>(plan, rows);
            if (plan.denominator.kind == Division::decimal)
                return sweep<ColorsKernel<Level, Division::decimal, Size>, Size>(plan, rows);
            return sweep<ColorsKernel<Level, Division::binary, Size>, Size>(plan, rows);
        }
    }
    if constexpr (Size == 4)
        plan.shape == MatrixPlan::Shape::wide ? sweep<FullKernel<Isa, true>, 4>(plan, rows)
                                              : sweep<FullKernel<Level, false>, 4>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
