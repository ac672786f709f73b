namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Reals>
class PixelFunction<HueMatrix, Reals> {
public:
    COLORMATRIX_VECTOR explicit PixelFunction(const HueMatrix& op)
        : hue_(op.entries, 0),
          saturation_(op.entries, 1),
          level_(op.entries, 2),
          alpha_(op.entries, 3),
          top_(all(static_cast<Scalar>(op.top))),
          unit_(all(1 / static_cast<Scalar>(op.top))),
          is_hsv_(op.is_hsv),
          only_turns_(op.only_turns),
          changes_alpha_(op.changes_alpha) {}

    COLORMATRIX_VECTOR Rgba<Reals> operator()(const Rgba<Reals>& p) const {
        Reals high = greater(greater(p.r, p.g), p.b), low = lesser(lesser(p.r, p.g), p.b), chroma = high - low;
        Reals hue = over(sixths_of_hue(p, high, chroma), chroma * number(6), chroma);
        if (only_turns_) return colored(hue + hue_.offset, high, chroma, p.a);

        Reals sum = high + low;
        Rgba<Reals> in{hue, over(chroma, is_hsv_ ? high : lesser(sum, top_ + top_ - sum), chroma),
                       (is_hsv_ ? high : sum * number(0.5)) * unit_, p.a * unit_};
        Reals saturation = fraction(output(saturation_, in)), level = fraction(output(level_, in)) * top_;
        Reals spread = saturation * (is_hsv_ ? level : lesser(level, top_ - level));
        return colored(output(hue_, in), is_hsv_ ? level : level + spread, is_hsv_ ? spread : spread + spread,
                       changes_alpha_ ? fraction(output(alpha_, in)) * top_ : p.a);
    }

private:
    using Scalar = typename Reals::Scalar;
    using FullColumn = Column<MatrixShape::full, Reals>;

    COLORMATRIX_VECTOR static Reals number(double value) { return all(static_cast<Scalar>(value)); }
    COLORMATRIX_VECTOR static Reals fraction(Reals value) { return at_most(at_least(value, number(0)), number(1)); }
    COLORMATRIX_VECTOR static Reals output(const FullColumn& column, const Rgba<Reals>& in) {
        return column.weigh(in, in.a) + column.offset;
    }

    /// The quotient, or 0 for a grey: one whose chroma is no more than the rounding of doubles could have made.
    COLORMATRIX_VECTOR Reals over(Reals dividend, Reals divisor, Reals chroma) const {
        Reals least = top_ * number(1e-10);
        return where_less(least, chroma, dividend / at_least(divisor, least), number(0));
    }

    /// Times the chroma.
    COLORMATRIX_VECTOR static Reals sixths_of_hue(const Rgba<Reals>& p, Reals high, Reals chroma) {
        Reals from_red = p.g - p.b + where_less(p.g + chroma * number(1e-9), p.b, chroma * number(6), number(0));
        Reals from_green = p.b - p.r + chroma * number(2), from_blue = p.r - p.g + chroma * number(4);
        return where_less(p.r, high, where_less(p.g, high, from_blue, from_green), from_red);
    }

    /// A channel is highest within a sixth of a turn of its own hue, and lowest beyond a third.
    COLORMATRIX_VECTOR static Reals channel(Reals turns, Reals high, Reals chroma) {
        Reals rounder = number(std::is_same_v<Scalar, float> ? 0x1.8p23 : 0x1.8p52);  // adding it leaves no fraction
        Reals sixths = (turns - (turns + rounder - rounder)) * number(6);
        return high - chroma * fraction(greater(sixths, number(0) - sixths) - number(1));
    }

    COLORMATRIX_VECTOR static Rgba<Reals> colored(Reals hue, Reals high, Reals chroma, Reals alpha) {
        return {channel(hue, high, chroma), channel(hue - number(1.0 / 3), high, chroma),
                channel(hue - number(2.0 / 3), high, chroma), alpha};
    }

    FullColumn hue_, saturation_, level_, alpha_;
    Reals top_, unit_;
    bool is_hsv_, only_turns_, changes_alpha_;
};

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
