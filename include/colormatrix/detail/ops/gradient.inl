namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <class Reals>
class PixelFunction<Gradient, Reals> {
public:
    COLORMATRIX_VECTOR explicit PixelFunction(const Gradient& op) : count_(op.count) {
        const GradientStop black;
        for (int i = 0; i < op.count; ++i) {
            const GradientStop &from = i == 0 ? black : op.stops[i - 1], &to = op.stops[i];
            const double width = to.position - from.position;
            steps_[i] = {scaled(width > 0 ? from.position : from.position - edge_margin, op.top),
                         static_cast<Scalar>(1 / pinned_scalar(larger(width, 1e-12) * op.top)),
                         scaled(to.r - from.r, op.top), scaled(to.g - from.g, op.top), scaled(to.b - from.b, op.top)};
        }
    }

    COLORMATRIX_VECTOR Rgba<Reals> operator()(const Rgba<Reals>& p) const {
        Reals light = p.r * constant<Reals>(0.3) + p.g * constant<Reals>(0.59) + p.b * constant<Reals>(0.11);
        Rgba<Reals> out{all(steps_[0].r), all(steps_[0].g), all(steps_[0].b), p.a};
        for (const Step* step = steps_ + 1; step != steps_ + count_; ++step) {
            Reals share =
                at_most(at_least((light - all(step->start)) * all(step->rate), all(Scalar{0})), all(Scalar{1}));
            out = {out.r + share * all(step->r), out.g + share * all(step->g), out.b + share * all(step->b), p.a};
        }
        return out;
    }

private:
    using Scalar = typename Reals::Scalar;

    struct Step {
        Scalar start, rate, r, g, b;
    };

    /// Pinned, so that no flag can reorder the arithmetic.
    COLORMATRIX_VECTOR static double pinned_scalar(double value) {
        COLORMATRIX_PIN(COLORMATRIX_FLOAT_PLACE, value);
        return value;
    }
    COLORMATRIX_VECTOR static Scalar scaled(double value, double top) {
        return static_cast<Scalar>(pinned_scalar(value) * top);
    }

    Step steps_[Chain::max_stops / 2];
    int count_;
};

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
