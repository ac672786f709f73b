namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// Pixels as 16-bit halves. Each block has its pixels' first channel and then their second, as `pack_u16` leaves them.
struct Halves {
    Ints red_green, blue_alpha;
};

/// A value for each of the two channels.
COLORMATRIX_VECTOR Ints two_channels(std::uint32_t first, std::uint32_t second) {
    return pack_u16(splat(first), splat(second));
}

/// Shuffle indices that widen two of RGBA's channels to 65535ths, which is each byte twice.
COLORMATRIX_VECTOR Ints widening(std::uint32_t first, std::uint32_t second) {
    return pack_u16(bit_and(each_lane(0x0101 * first), splat(0xffff)),
                    bit_and(each_lane(0x0101 * second), splat(0xffff)));
}

/// Alpha, in the places of both channels.
COLORMATRIX_VECTOR Ints alpha_of(const Halves& pixels) {
    const Ints second_channel = bit_and(each_lane(0x0100 + 0x0202 * block_lanes, 2), splat(0xffff));
    return shuffle(pixels.blue_alpha, pack_u16(second_channel, second_channel));
}

COLORMATRIX_VECTOR Halves scaled(const Halves& pixels, Ints red_green_factors, Ints blue_alpha_factors) {
    return {multiply_high_u16(pixels.red_green, red_green_factors),
            multiply_high_u16(pixels.blue_alpha, blue_alpha_factors)};
}

/// Premultiplied, in 128ths of a code.
struct Sprite {
    Halves pixels;
    Ints alpha;  ///< in the places of both channels
};

/// The target's pixels, `d`, are in 65535ths, and the result is in 128ths of a code. `padding` is all ones if their
/// alpha is to count as full.
COLORMATRIX_VECTOR Halves blended(Blend blend, const Sprite& sprite, const Halves& d, Ints full, const Ints& padding) {
    const Halves& s = sprite.pixels;
    const Ints uncovered = subtract_16(full, sprite.alpha);
    Halves own = s, showing;
    if (COLORMATRIX_USUALLY(blend == Blend::over)) {
        showing = scaled(d, uncovered, uncovered);
    } else if (blend == Blend::add) {
        showing = scaled(d, full, full);
    } else if (blend == Blend::screen) {
        showing = scaled(d, subtract_16(full, s.red_green), subtract_16(full, s.blue_alpha));
    } else if (blend == Blend::subtract) {
        showing = scaled(d, full, full);
        own = {subtract_16(splat(0), s.red_green),
               subtract_16(splat(0), bit_and(s.blue_alpha, two_channels(0xffff, 0)))};
    } else {
        // A glow can take D's share up to twice full.
        showing = scaled(d, add_saturated_u16(uncovered, s.red_green), add_saturated_u16(uncovered, s.blue_alpha));
        showing = {min_u16(showing.red_green, full), min_u16(showing.blue_alpha, full)};
        const Ints bare = bit_xor(bit_or(alpha_of(d), padding), splat_halves(0xffff));
        own = scaled(s, bare, bare);
    }
    return {add_saturated_i16(own.red_green, showing.red_green), add_saturated_i16(own.blue_alpha, showing.blue_alpha)};
}

template <bool HasMatrix, bool Draws>
class BlendKernel {
public:
    static constexpr bool reads_mask = false, overlaps = true;

    COLORMATRIX_VECTOR BlendKernel(const OrderedBlendJob<Draws>& ordered, const Rows& rows)
        : BlendKernel(ordered.job, ordered.weights, rows) {}
    COLORMATRIX_VECTOR BlendKernel(const BlendJob<Draws>& job, const Weights (&weights)[4], const Rows& rows)
        : red_(HasMatrix ? weights[0] : Weights{}),
          green_(HasMatrix ? weights[1] : Weights{}),
          blue_(HasMatrix ? weights[2] : Weights{}),
          alpha_(HasMatrix ? weights[3] : Weights{}),
          shift_(shift_count(HasMatrix ? job.plan.shift : 0)),
          source_{reading(rows.source.format, widening(0, 1)), reading(rows.source.format, widening(2, 3))},
          target_{reading(rows.target.format, widening(0, 1)), reading(rows.target.format, widening(2, 3))},
          factors_{two_channels(job.plan.factors[0], job.plan.factors[1]),
                   two_channels(job.plan.factors[2], job.plan.factors[3])},
          source_alpha_(reading(rows.source.format, widening(3, 3))),
          interleaving_(writing(rows.target.format, from_planes())),
          matters_(writing(rows.source.format, splat(job.plan.matters))),
          target_alpha_bits_(splat(255U << (8U * rows.target.format.position[3]))),
          padding_(splat(rows.target.format.has_alpha ? 0 : UINT32_MAX)),
          full_(pinned(splat_halves(blend_full))),
          over_128_(pinned(splat_halves(32768 / 128))),
          left_some_(job.left_some),
          blend_(job.blend),
          premultiplied_(job.source_is_premultiplied),
          mixes_alpha_(job.plan.mixes_alpha),
          has_constants_(HasMatrix && job.plan.has_constants),
          needs_no_alpha_(!rows.target.format.has_alpha || job.left_some != nullptr) {}

    COLORMATRIX_VECTOR Ints matters() const { return matters_; }

    COLORMATRIX_VECTOR Sprite start(const Span<4>& span) const { return recolored(span.source()); }

    COLORMATRIX_VECTOR void finish(const Sprite& sprite, const Span<4>& span) const {
        if constexpr (!Draws) return span.set_target(to_pixels(sprite.pixels));
        const Ints target = span.target();
        Halves below{shuffle(target, target_.red_green), shuffle(target, target_.blue_alpha)};
        Ints result = to_pixels(blended(blend_, sprite, below, full_, padding_));
        if (needs_no_alpha_) {
            // Padding becomes 255 where the sprite shows. A straight pixel that is not opaque is left for later.
            const Ints clear = equal_32(bit_and(span.source(), matters_), splat(0));
            const Ints opaque = bit_or(result, target_alpha_bits_);
            Ints kept = clear;
            if (COLORMATRIX_RARELY(left_some_ != nullptr)) {
                kept = bit_xor(equal_32(target, bit_or(target, target_alpha_bits_)), splat(UINT32_MAX));
                if (!has_none(bit_xor(clear, kept), kept)) *left_some_ = true;
            }
            result = select_bytes(kept, target, opaque);
        }
        span.set_target(result);
    }

protected:
    COLORMATRIX_VECTOR Sprite tinted(Ints pixels, const Halves& tint) const {
        Halves factors = tint;
        Halves colors{shuffle(pixels, source_.red_green), shuffle(pixels, source_.blue_alpha)};
        if (!premultiplied_) {
            const Ints alpha = shuffle(pixels, source_alpha_);
            colors.blue_alpha = bit_or(colors.blue_alpha, two_channels(0, 0xffff));
            factors = scaled(factors, alpha, alpha);
        }
        colors = scaled(colors, factors.red_green, factors.blue_alpha);
        return {colors, alpha_of(colors)};
    }

private:
    COLORMATRIX_VECTOR Sprite recolored(Ints pixels) const {
        if constexpr (HasMatrix) {
            Pairs in = pairs_of(pixels);
            Ints r = red_.without_constant(in), g = green_.without_constant(in), b = blue_.without_constant(in);
            if (COLORMATRIX_RARELY(has_constants_))
                r = add_32(r, red_.constant), g = add_32(g, green_.constant), b = add_32(b, blue_.constant);
            // Saturating clamps at 0, and on straight pixels at full too. Alpha starts full, and what follows brings it
            // down.
            Halves colors{pack_u16(shifted(r), shifted(g)), pack_u16(shifted(b), splat(0xffff))};
            Ints alpha = shuffle(pixels, source_alpha_);
            if (!Draws && COLORMATRIX_RARELY(mixes_alpha_)) {
                const Ints sum = shifted(alpha_(in));
                alpha = pack_u16(sum, sum);
            }
            alpha = multiply_high_u16(alpha, factors_.red_green);
            if (COLORMATRIX_USUALLY(premultiplied_))
                return {{min_u16(colors.red_green, alpha), min_u16(colors.blue_alpha, alpha)}, alpha};
            return {scaled(colors, alpha, alpha), alpha};
        } else {
            return tinted(pixels, factors_);
        }
    }

    COLORMATRIX_VECTOR Ints shifted(Ints sums) const { return shift_right_i32(sums, shift_); }

    COLORMATRIX_VECTOR Ints to_pixels(const Halves& in) const {
        return shuffle(pack_u8(multiply_q15(in.red_green, over_128_), multiply_q15(in.blue_alpha, over_128_)),
                       interleaving_);
    }

    WeightedSum<> red_, green_, blue_, alpha_;
    Ints shift_;
    Halves source_, target_, factors_;  ///< the first two are shuffle indices
    Ints source_alpha_, interleaving_, matters_, target_alpha_bits_, padding_;
    Ints full_, over_128_;  ///< pinned, or GCC would build them again for each span
    bool* left_some_;
    Blend blend_;
    bool premultiplied_, mixes_alpha_, has_constants_;
    bool needs_no_alpha_;  ///< whether only opaque results are written
};

template <bool Draws>
void run(Isa /*isa*/, const OrderedBlendJob<Draws>& ordered, const Rows& rows, PixelSize<4> /*size*/) {
    using Job = OrderedBlendJob<Draws>;
    using WithMatrix = BlendKernel<true, Draws>;
    using WithTint = BlendKernel<false, Draws>;
    const bool has_matrix = ordered.job.plan.has_matrix;
    if constexpr (Draws) {
        sweep_any_width(has_matrix ? sweep_showing<WithMatrix, Job> : sweep_showing<WithTint, Job>, &ordered, rows,
                        false);
    } else {
        has_matrix ? sweep<WithMatrix, 4>(ordered, rows) : sweep<WithTint, 4>(ordered, rows);
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
