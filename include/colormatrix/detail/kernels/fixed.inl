// A matrix on 8-bit pixels, in integers.
namespace colormatrix::detail::COLORMATRIX_ISA {

/// One output's weighted sum of a pixel's bytes.
struct WeightedSum {
    Ints even_weights, odd_weights, constant;

    COLORMATRIX_VECTOR explicit WeightedSum(const Weights& weights)
        : even_weights(splat(weights.even)), odd_weights(splat(weights.odd)), constant(splat(weights.constant)) {}

    COLORMATRIX_VECTOR Ints operator()(Ints even, Ints odd) const {
        return add_products(add_products(constant, even, even_weights), odd, odd_weights);
    }
};

/// One output, in units of 1/divisor.
template <bool InColorSteps, bool Wide>
struct Output {
    WeightedSum low, high;
    Ints shift;

    COLORMATRIX_VECTOR Output(const FixedPlan& plan, int channel)
        : low(plan.low[channel]), high(plan.high[channel]), shift(shift_count(plan.denominator.shift)) {}

    COLORMATRIX_VECTOR Ints operator()(Ints even, Ints odd) const {
        Ints total = low(even, odd);
        if constexpr (Wide) {
            // Limiting the high part prevents overflow, and changes only totals that saturate anyway.
            const Ints limited = min_i32(max_i32(high(even, odd), splat(0 - 0x4000U)), splat(0x4000));
            total = add_32(total, shift_left_32<high_shift>(limited));
        }
        return InColorSteps ? total : shift_right_i32(total, shift);
    }
};

/// (n - 1) / 255, rounded down, for every half n from 1 up.
COLORMATRIX_VECTOR Ints divide_by_255(Ints halves) { return multiply_high_u16(halves, splat(two_halves(257, 257))); }

/// Shuffle indices that copy a pixel's alpha to all its bytes.
COLORMATRIX_VECTOR Ints alpha_everywhere(ChannelOrder order) { return each_lane(0x01010101U * order.position[3]); }

/// Shuffle indices that widen two of a block's channels to halves, in the order that `pack_u16` gives.
COLORMATRIX_VECTOR Ints channel_halves(std::uint32_t first, std::uint32_t second) {
    if constexpr (block_lanes == 1) return splat(four_bytes(first, no_byte, second, no_byte));
    return block(four_bytes(first, no_byte, first + 4, no_byte), four_bytes(first + 8, no_byte, first + 12, no_byte),
                 four_bytes(second, no_byte, second + 4, no_byte), four_bytes(second + 8, no_byte, second + 12, no_byte));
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
        return add_saturated_u16(min_u16(max_u16(sums, half_), cap), InColorSteps ? showing : multiply_high_u16(showing, rescale_));
    }

    Ints red_green_, blue_alpha_, alpha_alpha_, divisor_, half_, rescale_;
};

template <unsigned Size, Ending End, bool InColorSteps, bool Wide>
class MatrixKernel {
public:
    COLORMATRIX_VECTOR MatrixKernel(const FixedPlan& plan, const Rows& rows)
        : red_(plan, 0),
          green_(plan, 1),
          blue_(plan, 2),
          alpha_(plan, 3),
          over_(plan.denominator, rows.order),
          // Exact for the sums below 256 * divisor; larger ones saturate.
          reciprocal_(splat(((1U << 22U) / plan.denominator.divisor + 1) * 0x10001U)),
          interleave_(interleaving(rows.order, End != Ending::keep_alpha)),
          alpha_bits_(splat(255U << (8U * rows.order.position[3]))),
          alpha_everywhere_(alpha_everywhere(rows.order)) {}

    COLORMATRIX_VECTOR void operator()(const Span& span) const {
        const Ints pixels = load_pixels<Size>(span.source, span.count);
        const Ints even = even_bytes(pixels);
        const Ints odd = odd_bytes(pixels);
        Ints red_green = pack_u16(red_(even, odd), green_(even, odd));
        // Where alpha is not computed it starts full, and a cap brings it down to the pixel's own.
        Ints blue_alpha = pack_u16(blue_(even, odd), End == Ending::all_channels ? alpha_(even, odd) : splat(0xffff));
        if constexpr (End == Ending::over_target) {
            over_(pixels, load_pixels<Size>(span.target, span.count), red_green, blue_alpha);
        }
        Ints result = shuffle(pack_u8(divide(red_green), divide(blue_alpha)), interleave_);
        if constexpr (End == Ending::keep_alpha && Size == rgba8_size) result = bit_or(result, bit_and(pixels, alpha_bits_));
        if constexpr (End == Ending::cap_at_alpha) result = min_u8(result, shuffle(pixels, alpha_everywhere_));
        store_pixels<Size>(span, result);
    }

private:
    COLORMATRIX_VECTOR Ints divide(Ints halves) const {
        return InColorSteps ? divide_by_255(halves) : shift_right_u16<6>(multiply_high_u16(halves, reciprocal_));
    }

    Output<InColorSteps, Wide> red_, green_, blue_, alpha_;
    OverTarget<InColorSteps> over_;
    Ints reciprocal_, interleave_, alpha_bits_, alpha_everywhere_;
};

/// Tints and their kin, where each byte needs one 16-bit product.
template <unsigned Size, bool CapAtAlpha>
class DiagonalKernel {
public:
    COLORMATRIX_VECTOR DiagonalKernel(const DiagonalWeights& weights, const Rows& rows)
        : flips_(splat(weights.flips)),
          even_factors_(splat(weights.factors[0])),
          odd_factors_(splat(weights.factors[1])),
          even_offsets_(splat(weights.offsets[0])),
          odd_offsets_(splat(weights.offsets[1])),
          alpha_everywhere_(alpha_everywhere(rows.order)) {}

    COLORMATRIX_VECTOR void operator()(const Span& span) const {
        const Ints pixels = load_pixels<Size>(span.source, span.count);
        const Ints flipped = bit_xor(pixels, flips_);
        const Ints even = add_saturated_u16(multiply_low_16(even_bytes(flipped), even_factors_), even_offsets_);
        const Ints odd = add_saturated_u16(multiply_low_16(odd_bytes(flipped), odd_factors_), odd_offsets_);
        const Ints result = join_bytes(divide_by_255(even), divide_by_255(odd));
        store_pixels<Size>(span, CapAtAlpha ? min_u8(result, shuffle(pixels, alpha_everywhere_)) : result);
    }

private:
    Ints flips_, even_factors_, odd_factors_, even_offsets_, odd_offsets_, alpha_everywhere_;
};

template <unsigned Size, Ending End, bool Wide>
void sweep_matrix(const FixedPlan& plan, const Rows& rows) {
    if (plan.denominator.divisor == color_steps.divisor) return sweep<MatrixKernel<Size, End, true, Wide>, Size>(plan, rows);
    sweep<MatrixKernel<Size, End, false, Wide>, Size>(plan, rows);
}

template <unsigned Size, Ending End>
void run(Isa /*isa*/, const FixedJob<Size, End>& job) {
    using Shape = FixedPlan::Shape;
    const auto& [plan, rows] = job;
    if constexpr (End != Ending::over_target) {
        using Diagonal = DiagonalKernel<Size, End == Ending::cap_at_alpha>;
        if (plan.shape == Shape::diagonal) return sweep<Diagonal, Size>(plan.diagonal, rows);
    }
    if constexpr (End == Ending::all_channels) {
        if (plan.shape == Shape::keeps_alpha) return sweep_matrix<Size, Ending::keep_alpha, false>(plan, rows);
    }
    if (plan.shape == Shape::wide) return sweep_matrix<Size, End, true>(plan, rows);
    sweep_matrix<Size, End, false>(plan, rows);
}

}  // namespace colormatrix::detail::COLORMATRIX_ISA
