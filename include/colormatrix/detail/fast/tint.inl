namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Requires the source in the target's order.
class TintKernel {
public:
    static constexpr bool reads_mask = false, overlaps = false;
    static constexpr int spans_a_turn = 4;

    COLORMATRIX_VECTOR TintKernel(const TintPlan& plan, const Rows& rows) {
        const std::uint8_t* const channel = rows.target.format.channel_at;
        const std::uint32_t front = two_halves(plan.factors[channel[0]], plan.factors[channel[1]]);
        const std::uint32_t back = two_halves(plan.factors[channel[2]], plan.factors[channel[3]]);
        first_factors_ = block(front, back, front, back);
        second_factors_ = block_lanes > 1 ? first_factors_ : splat(back);
    }

    COLORMATRIX_VECTOR static Ints start(const Span<4>& span) { return span.source(); }

    COLORMATRIX_VECTOR void finish(Ints pixels, const Span<4>& span) const {
        span.set_target(pack_small_u8(multiply_q15(first_bytes(pixels), first_factors_),
                                      multiply_q15(second_bytes(pixels), second_factors_)));
    }

private:
    Ints first_factors_, second_factors_;
};

template <unsigned Size>
void run(Isa /*isa*/, const TintPlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    sweep<TintKernel, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
