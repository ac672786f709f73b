namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

class GreyKernel {
public:
    static constexpr bool reads_mask = false, overlaps = false;
    static constexpr int spans_a_turn = 2;

    COLORMATRIX_VECTOR GreyKernel(const GreyPlan& plan, const Rows& rows)
        : sum_(plan.weights),
          red_green_(pair_pattern(rows.source.format, 0, 1)),
          blue_repeated_(pair_pattern(rows.source.format, 2, plan.repeated_channel)),
          greys_(writing(rows.target.format, each_lane(four_bytes(2, 2, 2, no_byte)))),
          alpha_(writing(rows.target.format,
                         each_lane(four_bytes(no_byte, no_byte, no_byte, rows.source.format.position[3])))) {}

    COLORMATRIX_VECTOR static Ints start(const Span<4>& span) { return span.source(); }

    COLORMATRIX_VECTOR void finish(Ints pixels, const Span<4>& span) const {
        const Ints sums = sum_({shuffle(pixels, red_green_), shuffle(pixels, blue_repeated_)});
        span.set_target(bit_or(shuffle(sums, greys_), shuffle(pixels, alpha_)));
    }

private:
    WeightedSum<> sum_;
    Ints red_green_, blue_repeated_, greys_, alpha_;
};

template <unsigned Size>
void run(Isa /*isa*/, const GreyPlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    sweep<GreyKernel, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
