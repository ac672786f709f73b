namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Requires the source in the target's order.
class TintKernel {
public:
    static constexpr bool reads_mask = false, overlaps = false;

    COLORMATRIX_VECTOR TintKernel(const TintPlan& plan, const Rows& rows)
        : even_factors_(splat(by_byte(plan.factors, rows.target.format).even)),
          odd_factors_(splat(by_byte(plan.factors, rows.target.format).odd)) {}

    COLORMATRIX_VECTOR Ints start(const Span<4>& span) const { return span.source(); }

    COLORMATRIX_VECTOR void finish(Ints pixels, const Span<4>& span) const {
        span.set_target(
            join_bytes(multiply_q15(even_bytes(pixels), even_factors_), multiply_q15(odd_bytes(pixels), odd_factors_)));
    }

private:
    Ints even_factors_, odd_factors_;
};

template <unsigned Size>
void run(Isa /*isa*/, const TintPlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    sweep<TintKernel, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
