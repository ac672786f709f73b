namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

class TintKernel {
public:
    static constexpr bool reads_mask = false;

    COLORMATRIX_VECTOR TintKernel(const TintPlan& plan, const Rows& rows)
        : bytes_(rows),
          even_factors_(splat(by_byte(plan.factors, rows.target.format).even)),
          odd_factors_(splat(by_byte(plan.factors, rows.target.format).odd)) {}

    template <class Pixels>
    COLORMATRIX_VECTOR void operator()(const Pixels& span) const {
        const Ints pixels = span.source();
        span.set_target(join_bytes(multiply_q15(bytes_.even(pixels), even_factors_),
                                   multiply_q15(bytes_.odd(pixels), odd_factors_)));
    }

private:
    ByteSplitter bytes_;
    Ints even_factors_, odd_factors_;
};

inline void run(Isa /*isa*/, const TintPlan& plan, const Rows& rows) { sweep<TintKernel>(plan, rows); }

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
