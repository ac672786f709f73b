namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// A pixel's channels, as `products` takes them.
struct Pairs {
    Ints red_green, blue_alpha;
};

/// One output's weighted sum.
struct WeightedSum {
    Ints red_green, blue_alpha, constant;

    COLORMATRIX_VECTOR explicit WeightedSum(const Weights& weights)
        : red_green(paired(splat(weights.red_green))),
          blue_alpha(paired(splat(weights.blue_alpha))),
          constant(splat(weights.constant)) {}

    COLORMATRIX_VECTOR Ints operator()(const Pairs& in) const {
        return add_products(add_products(constant, in.red_green, red_green), in.blue_alpha, blue_alpha);
    }
    COLORMATRIX_VECTOR Ints without_constant(const Pairs& in) const {
        return add_products(products(in.red_green, red_green), in.blue_alpha, blue_alpha);
    }
};

/// Divides four sums, saturates them, and puts them in the target's order.
class Divider {
public:
    COLORMATRIX_VECTOR Divider(const Denominator& denominator, const Format& target)
        : shift_(shift_count(denominator.shift)),
          reciprocal_(splat_halves(denominator.reciprocal)),
          interleaving_(writing(target, from_planes())),
          kind_(denominator.kind) {}

    /// Without `WithAlpha`, alpha is left undefined.
    template <bool WithAlpha>
    COLORMATRIX_VECTOR Ints to_pixels(Ints r, Ints g, Ints b, Ints a) const {
        if (kind_ == Denominator::Kind::color)
            return joined(divide_by_255(pack_u16(r, g)), divide_by_255(pack_u16(b, WithAlpha ? a : b)));
        r = shift_right_i32(r, shift_);
        g = shift_right_i32(g, shift_);
        b = shift_right_i32(b, shift_);
        a = WithAlpha ? shift_right_i32(a, shift_) : b;
        if (kind_ == Denominator::Kind::binary) return joined(pack_i16(r, g), pack_i16(b, a));
        return joined(by_reciprocal(pack_u16(r, g)), by_reciprocal(pack_u16(b, a)));
    }

private:
    COLORMATRIX_VECTOR Ints by_reciprocal(Ints halves) const {
        return shift_right_u16<22 - 16>(multiply_high_u16(halves, reciprocal_));
    }
    COLORMATRIX_VECTOR Ints joined(Ints red_green, Ints blue_alpha) const {
        return shuffle(pack_u8(red_green, blue_alpha), interleaving_);
    }

    Ints shift_, reciprocal_, interleaving_;
    Denominator::Kind kind_;
};

/// Three sums, and the pixel's own alpha.
class ColorsKernel {
public:
    static constexpr bool reads_mask = false;

    COLORMATRIX_VECTOR ColorsKernel(const MatrixPlan& plan, const Rows& rows)
        : red_(plan.low[0]),
          green_(plan.low[1]),
          blue_(plan.low[2]),
          divider_(plan.denominator, rows.target.format),
          red_green_(pair_pattern(rows.source.format, 0, 1)),
          blue_alpha_(pair_pattern(rows.source.format, 2, plan.rider != 0 ? no_byte : 3)),
          rider_(paired(splat(two_halves(0, plan.rider)))),
          alpha_bits_(splat(255U << (8U * rows.target.format.position[3]))),
          own_alpha_(each_lane(0x01010101U * rows.source.format.position[3])),
          rides_(plan.rider != 0),
          alpha_moves_(rows.source.format.position[3] != rows.target.format.position[3]) {}

    template <class Pixels>
    COLORMATRIX_VECTOR void operator()(const Pixels& span) const {
        Ints pixels = span.source();
        Pairs in{shuffle(pixels, red_green_), shuffle(pixels, blue_alpha_)};
        Ints r, g, b;
        if (rides_) {
            in.blue_alpha = bit_or(in.blue_alpha, rider_);
            r = red_.without_constant(in), g = green_.without_constant(in), b = blue_.without_constant(in);
        } else {
            r = red_(in), g = green_(in), b = blue_(in);
        }
        if (COLORMATRIX_RARELY(alpha_moves_)) pixels = pinned(shuffle(pixels, own_alpha_));
        span.set_target(select_bytes(alpha_bits_, pixels, divider_.to_pixels<false>(r, g, b, b)));
    }

private:
    WeightedSum red_, green_, blue_;
    Divider divider_;
    Ints red_green_, blue_alpha_, rider_, alpha_bits_, own_alpha_;
    bool rides_, alpha_moves_;
};

/// Four sums, each in two parts if `Wide`.
template <bool Wide>
class FullKernel {
public:
    static constexpr bool reads_mask = false;

    COLORMATRIX_VECTOR FullKernel(const MatrixPlan& plan, const Rows& rows)
        : red_(plan, 0),
          green_(plan, 1),
          blue_(plan, 2),
          alpha_(plan, 3),
          divider_(plan.denominator, rows.target.format),
          red_green_(pair_pattern(rows.source.format, 0, 1)),
          blue_alpha_(pair_pattern(rows.source.format, 2, 3)),
          may_overflow_(plan.may_overflow) {}

    template <class Pixels>
    COLORMATRIX_VECTOR void operator()(const Pixels& span) const {
        const Ints pixels = span.source();
        Pairs in{shuffle(pixels, red_green_), shuffle(pixels, blue_alpha_)};
        span.set_target(
            divider_.to_pixels<true>(sum_of(red_, in), sum_of(green_, in), sum_of(blue_, in), sum_of(alpha_, in)));
    }

private:
    struct Output {
        WeightedSum low, high;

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
    Divider divider_;
    Ints red_green_, blue_alpha_;
    bool may_overflow_;
};

inline void run(Isa /*isa*/, const MatrixPlan& plan, const Rows& rows) {
    if (plan.shape == MatrixPlan::Shape::colors) return sweep<ColorsKernel>(plan, rows);
    if (plan.shape == MatrixPlan::Shape::full) return sweep<FullKernel<false>>(plan, rows);
    sweep<FullKernel<true>>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
