namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// `pack_u8` of (n - 1) / 255, rounded down, for every half n from 1 up. That is n * 257 / 65536.
COLORMATRIX_VECTOR Ints pack_over_255(Ints a, Ints b) {
    if constexpr (multiplies_high)
        return pack_u8(multiply_high_u16(a, splat_halves(257)), multiply_high_u16(b, splat_halves(257)));
    return pack_shifted_u8<8>(add_saturated_u16(a, shift_right_u16<8>(a)), add_saturated_u16(b, shift_right_u16<8>(b)));
}

/// Requires the source in the target's order.
class DiagonalKernel {
public:
    static constexpr bool reads_mask = false, overlaps = false;
    static constexpr int spans_a_turn = 2;

    COLORMATRIX_VECTOR DiagonalKernel(const DiagonalPlan& plan, const Rows& rows)
        : flips_(splat(placed(plan.flips, rows.source.format))),
          even_factors_(splat(by_byte(plan.factors, rows.target.format).even)),
          odd_factors_(splat(by_byte(plan.factors, rows.target.format).odd)),
          even_offsets_(splat(by_byte(plan.offsets, rows.target.format).even)),
          odd_offsets_(splat(by_byte(plan.offsets, rows.target.format).odd)) {}

    COLORMATRIX_VECTOR static Ints start(const Span<4>& span) { return span.source(); }

    COLORMATRIX_VECTOR void finish(Ints pixels, const Span<4>& span) const {
        const Ints flipped = bit_xor(pixels, flips_);
        const Ints even = add_saturated_u16(multiply_low_16(even_bytes(flipped), even_factors_), even_offsets_);
        const Ints odd = add_saturated_u16(multiply_low_16(odd_bytes(flipped), odd_factors_), odd_offsets_);
        const Ints interleaving = each_lane(four_bytes(0, 2 * block_lanes, 1, 2 * block_lanes + 1), 2);
        span.set_target(shuffle(pack_over_255(even, odd), interleaving));
    }

private:
    Ints flips_;
    Ints even_factors_, odd_factors_, even_offsets_, odd_offsets_;
};

template <unsigned Size>
void run(Isa /*isa*/, const DiagonalPlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    sweep<DiagonalKernel, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
