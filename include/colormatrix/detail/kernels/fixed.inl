// A matrix on 8-bit pixels, in integers.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// One output's weighted sum of a pixel's bytes.
struct WeightedSum {
    Ints even_weights, odd_weights, constant;

    COLORMATRIX_VECTOR explicit WeightedSum(const Weights& weights)
        : even_weights(splat(weights.even)), odd_weights(splat(weights.odd)), constant(splat(weights.constant)) {}

    COLORMATRIX_VECTOR Ints operator()(Ints even, Ints odd) const {
        return add_products(add_products(constant, even, even_weights), odd, odd_weights);
    }
};

/// One output, in the plan's steps.
template <bool Wide>
struct Output {
    WeightedSum low, high;

    COLORMATRIX_VECTOR Output(const FixedPlan& plan, int channel)
        : low(plan.low[channel]), high(Wide ? plan.high[channel] : Weights{}) {}

    COLORMATRIX_VECTOR Ints operator()(Ints even, Ints odd, bool may_overflow) const {
        if constexpr (!Wide) return low(even, odd);
        Ints upper = high(even, odd);
        // Limiting the high part changes only totals that saturate anyway.
        if (may_overflow) upper = min_i32(max_i32(upper, splat(0 - 0x4000U)), splat(0x4000));
        return add_32(low(even, odd), shift_left_32<high_shift>(upper));
    }
};

/// (n - 1) / 255, rounded down, for every half n from 1 up.
COLORMATRIX_VECTOR Ints divide_by_255(Ints halves) { return multiply_high_u16(halves, splat(two_halves(257, 257))); }

/// Shuffle indices that widen two of a block's channels to halves, in the order that `pack_u16` gives.
COLORMATRIX_VECTOR Ints channel_halves(std::uint32_t first, std::uint32_t second) {
    if constexpr (block_lanes == 1) return splat(four_bytes(first, no_byte, second, no_byte));
    return block(four_bytes(first, no_byte, first + 4, no_byte), four_bytes(first + 8, no_byte, first + 12, no_byte),
                 four_bytes(second, no_byte, second + 4, no_byte),
                 four_bytes(second + 8, no_byte, second + 12, no_byte));
}

/// Premultiplied source-over on halves in units of 1/divisor, so that the result is rounded only once.
template <bool InColorSteps>
class OverTarget {
public:
    COLORMATRIX_VECTOR OverTarget(Denominator denominator, ChannelOrder order)
        : red_green_(channel_halves(order.position[0], order.position[1])),
          blue_alpha_(channel_halves(order.position[2], order.position[3])),
          alpha_alpha_(channel_halves(order.position[3], order.position[3])),
          divisor_(splat(denominator.divisor * 0x10001U)),
          half_(splat((denominator.divisor + 1) / 2 * 0x10001U)),
          rescale_(splat(denominator.divisor * 257 * 0x10001U)) {}

    COLORMATRIX_VECTOR void operator()(Ints sprite, Ints target, Ints& red_green, Ints& blue_alpha) const {
        const Ints alpha = shuffle(sprite, alpha_alpha_);
        const Ints cap = add_saturated_u16(multiply_low_16(alpha, divisor_), half_);
        const Ints uncovered = bit_xor(alpha, splat(0x00ff00ff));
        red_green = blend(red_green, cap, shuffle(target, red_green_), uncovered);
        blue_alpha = blend(blue_alpha, cap, shuffle(target, blue_alpha_), uncovered);
    }

private:
    /// The sums carry half a step for rounding, so they are clamped between that and the cap.
    COLORMATRIX_VECTOR Ints blend(Ints sums, Ints cap, Ints target, Ints uncovered) const {
        const Ints showing = multiply_low_16(target, uncovered);
        return add_saturated_u16(min_u16(max_u16(sums, half_), cap),
                                 InColorSteps ? showing : multiply_high_u16(showing, rescale_));
    }

    Ints red_green_, blue_alpha_, alpha_alpha_, divisor_, half_, rescale_;
};

/// `InColorSteps` promises that denominator, which needs no shifts.
template <unsigned Size, Ending End, bool InColorSteps, bool Wide>
class MatrixKernel {
public:
    struct Work {
        Ints red, green, blue, alpha, pixels, target;
    };

    COLORMATRIX_VECTOR MatrixKernel(const FixedPlan& plan, const Rows& rows)
        : red_(plan, 0),
          green_(plan, 1),
          blue_(plan, 2),
          alpha_(plan, 3),
          over_(plan.denominator, rows.order),
          shift_(shift_count(plan.denominator.shift)),
          reciprocal_(splat(plan.denominator.reciprocal * 0x10001U)),
          interleave_(interleaving<Size>(rows.order, End != Ending::keep_alpha)),
          alpha_bits_(splat(255U << (8U * rows.order.position[3]))),
          alpha_everywhere_(alpha_everywhere(rows.order)),
          may_overflow_(plan.may_overflow) {}

    COLORMATRIX_VECTOR Work start(const Span& span) const {
        const Ints pixels = load_pixels<Size>(span.source, span);
        const Ints even = even_bytes<Size>(pixels);
        const Ints odd = odd_bytes<Size>(pixels);
        return {red_(even, odd, may_overflow_),
                green_(even, odd, may_overflow_),
                blue_(even, odd, may_overflow_),
                End == Ending::all_channels ? alpha_(even, odd, may_overflow_) : pixels,
                pixels,
                End == Ending::over_target ? load_pixels<Size>(span.target, span) : pixels};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span& span) const {
        Ints red_green = pack_u16(shifted(work.red), shifted(work.green));
        // Where alpha is not computed it starts full, and a cap brings it down to the pixel's own.
        Ints blue_alpha =
            pack_u16(shifted(work.blue), End == Ending::all_channels ? shifted(work.alpha) : splat(0xffff));
        if constexpr (End == Ending::over_target) over_(work.pixels, work.target, red_green, blue_alpha);
        Ints result = shuffle(pack_u8(divided(red_green), divided(blue_alpha)), interleave_);
        if constexpr (End == Ending::keep_alpha && Size == rgba8_size) {
            result = bit_or(result, bit_and(work.pixels, alpha_bits_));
        }
        if constexpr (End == Ending::cap_at_alpha) result = min_u8(result, shuffle(work.pixels, alpha_everywhere_));
        store_pixels<Size>(span, result);
    }

private:
    COLORMATRIX_VECTOR Ints shifted(Ints sums) const { return InColorSteps ? sums : shift_right_i32(sums, shift_); }
    COLORMATRIX_VECTOR Ints divided(Ints halves) const {
        return InColorSteps ? divide_by_255(halves) : shift_right_u16<6>(multiply_high_u16(halves, reciprocal_));
    }

    Output<Wide> red_, green_, blue_, alpha_;
    OverTarget<InColorSteps> over_;
    Ints shift_, reciprocal_, interleave_, alpha_bits_, alpha_everywhere_;
    bool may_overflow_;
};

/// Tints and their kin, where each byte needs one 16-bit product.
template <unsigned Size, bool CapAtAlpha>
class DiagonalKernel {
public:
    COLORMATRIX_VECTOR DiagonalKernel(const DiagonalWeights& weights, const Rows& rows)
        : flips_(shuffle(splat(weights.flips), closing_up<Size>())),
          even_factors_(splat(weights.factors[0])),
          odd_factors_(splat(weights.factors[1])),
          even_offsets_(splat(weights.offsets[0])),
          odd_offsets_(splat(weights.offsets[1])),
          alpha_everywhere_(alpha_everywhere(rows.order)) {}

    COLORMATRIX_VECTOR Ints start(const Span& span) const { return load_pixels<Size>(span.source, span); }

    COLORMATRIX_VECTOR void finish(Ints pixels, const Span& span) const {
        const Ints flipped = bit_xor(pixels, flips_);
        const Ints even = add_saturated_u16(multiply_low_16(even_bytes<Size>(flipped), even_factors_), even_offsets_);
        const Ints odd = add_saturated_u16(multiply_low_16(odd_bytes<Size>(flipped), odd_factors_), odd_offsets_);
        const Ints result = join_bytes<Size>(divide_by_255(even), divide_by_255(odd));
        store_pixels<Size>(span, CapAtAlpha ? min_u8(result, shuffle(pixels, alpha_everywhere_)) : result);
    }

private:
    Ints flips_, even_factors_, odd_factors_, even_offsets_, odd_offsets_, alpha_everywhere_;
};

template <unsigned Size, Ending End>
void sweep_narrow(const FixedPlan& plan, const Rows& rows) {
    if (plan.denominator.divisor == color_steps.divisor) {
        return sweep<MatrixKernel<Size, End, true, false>, Size>(plan, rows);
    }
    sweep<MatrixKernel<Size, End, false, false>, Size>(plan, rows);
}

template <unsigned Size, Ending End>
void run(Isa /*isa*/, const FixedJob<Size, End>& job) {
    using Shape = FixedPlan::Shape;
    const auto& [plan, rows] = job;
    // One pixel at a time, the special cases would gain little and cost every user compile time.
    if constexpr (lanes > 1) {
        if constexpr (End != Ending::over_target) {
            using Diagonal = DiagonalKernel<Size, End == Ending::cap_at_alpha>;
            if (plan.shape == Shape::diagonal) return sweep<Diagonal, Size>(plan.diagonal, rows);
        }
        if constexpr (End == Ending::all_channels) {
            if (plan.shape == Shape::keeps_alpha) return sweep_narrow<Size, Ending::keep_alpha>(plan, rows);
        }
    }
    // Compositing is not exact, so there every instruction set must take the same steps.
    if constexpr (lanes > 1 || End == Ending::over_target) {
        if (plan.shape != Shape::wide) return sweep_narrow<Size, End>(plan, rows);
    }
    sweep<MatrixKernel<Size, End, false, true>, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
