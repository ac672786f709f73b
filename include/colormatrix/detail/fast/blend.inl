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

/// S and the result are in 128ths of a code, and D is in 65535ths.
COLORMATRIX_VECTOR Halves blended(Blend blend, const Halves& s, const Halves& d) {
    const Ints full = splat_halves(blend_full);
    const Ints uncovered = subtract_16(full, alpha_of(s));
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
        const Ints bare = bit_xor(alpha_of(d), splat_halves(0xffff));
        own = scaled(s, bare, bare);
    }
    return {add_saturated_i16(own.red_green, showing.red_green), add_saturated_i16(own.blue_alpha, showing.blue_alpha)};
}

template <bool HasMatrix, bool Draws>
class BlendKernel {
public:
    static constexpr bool reads_mask = false, overlaps = true;

    COLORMATRIX_VECTOR BlendKernel(const BlendJob<Draws>& job, const Rows& rows)
        : red_(HasMatrix ? by_byte(job.plan.weights[0], rows.source.format) : Weights{}),
          green_(HasMatrix ? by_byte(job.plan.weights[1], rows.source.format) : Weights{}),
          blue_(HasMatrix ? by_byte(job.plan.weights[2], rows.source.format) : Weights{}),
          alpha_(HasMatrix ? by_byte(job.plan.weights[3], rows.source.format) : Weights{}),
          shift_(shift_count(HasMatrix ? job.plan.shift : 0)),
          source_{reading(rows.source.format, widening(0, 1)), reading(rows.source.format, widening(2, 3))},
          target_{reading(rows.target.format, widening(0, 1)), reading(rows.target.format, widening(2, 3))},
          factors_{two_channels(job.plan.factors[0], job.plan.factors[1]),
                   two_channels(job.plan.factors[2], job.plan.factors[3])},
          source_alpha_(reading(rows.source.format, widening(3, 3))),
          interleaving_(writing(rows.target.format, from_planes())),
          matters_(splat(placed(job.plan.matters, rows.source.format))),
          target_alpha_bits_(splat(255U << (8U * rows.target.format.position[3]))),
          left_some_(job.left_some),
          blend_(job.blend),
          premultiplied_(job.source_is_premultiplied),
          mixes_alpha_(job.plan.mixes_alpha),
          has_constants_(HasMatrix && job.plan.has_constants),
          padded_(!rows.target.format.has_alpha) {}

    struct Work {
        Ints pixels;
        Halves sprite;
    };

    COLORMATRIX_VECTOR Work start(const Span<4>& span) const {
        const Ints pixels = span.source();
        return {pixels, recolored(pixels)};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span<4>& span) const {
        if constexpr (!Draws) return span.set_target(to_pixels(work.sprite));
        const Ints target = span.target();
        const Ints below = COLORMATRIX_RARELY(padded_) ? pinned(bit_or(target, target_alpha_bits_)) : target;
        Ints result = to_pixels(
            blended(blend_, work.sprite, {shuffle(below, target_.red_green), shuffle(below, target_.blue_alpha)}));
        if (COLORMATRIX_RARELY(padded_)) {
            result = select_bytes(equal_32(bit_and(work.pixels, matters_), splat(0)), target, result);
        } else if (COLORMATRIX_RARELY(left_some_ != nullptr)) {
            const Ints is_opaque = equal_32(target, bit_or(target, target_alpha_bits_));
            if (!has_none(select_bytes(is_opaque, splat(0), work.pixels), matters_)) *left_some_ = true;
            result = select_bytes(is_opaque, result, target);
        }
        span.set_target(result);
    }

private:
    /// Premultiplied, in 128ths of a code.
    COLORMATRIX_VECTOR Halves recolored(Ints pixels) const {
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
                return {min_u16(colors.red_green, alpha), min_u16(colors.blue_alpha, alpha)};
            return scaled(colors, alpha, alpha);
        } else {
            Halves colors{shuffle(pixels, source_.red_green), shuffle(pixels, source_.blue_alpha)};
            if (COLORMATRIX_USUALLY(premultiplied_)) return scaled(colors, factors_.red_green, factors_.blue_alpha);
            const Ints alpha = shuffle(pixels, source_alpha_);
            colors.blue_alpha = bit_or(colors.blue_alpha, two_channels(0, 0xffff));
            Halves factors = scaled(factors_, alpha, alpha);
            return scaled(colors, factors.red_green, factors.blue_alpha);
        }
    }

    COLORMATRIX_VECTOR Ints shifted(Ints sums) const { return shift_right_i32(sums, shift_); }

    COLORMATRIX_VECTOR Ints to_pixels(const Halves& in) const {
        const Ints over_128 = splat_halves(32768 / 128);
        return shuffle(pack_u8(multiply_q15(in.red_green, over_128), multiply_q15(in.blue_alpha, over_128)),
                       interleaving_);
    }

    WeightedSum<> red_, green_, blue_, alpha_;
    Ints shift_;
    Halves source_, target_, factors_;  ///< the first two are shuffle indices
    Ints source_alpha_, interleaving_, matters_, target_alpha_bits_;
    bool* left_some_;
    Blend blend_;
    bool premultiplied_, mixes_alpha_, has_constants_, padded_;
};

template <bool HasMatrix, class Job>
void draw_places(const void* job, const Rows& rows, const Places* places) {
    sweep_whole<BlendKernel<HasMatrix, true>, PlaceWalk>(*static_cast<const Job*>(job), rows, places);
}

template <class Job>
void draw_rows(const void* job, const Rows& rows) {
    const BlendPlan& plan = static_cast<const Job*>(job)->plan;
    sweep_showing(plan.has_matrix ? draw_places<true, Job> : draw_places<false, Job>, job, rows,
                  placed(plan.matters, rows.source.format));
}

template <bool Draws>
COLORMATRIX_KERNEL void run(Isa /*isa*/, const BlendJob<Draws>& job, const Rows& rows, PixelSize<4> /*size*/) {
    if constexpr (Draws) {
        sweep_any_width<4>(draw_rows<BlendJob<Draws>>, &job, rows, false);
    } else {
        job.plan.has_matrix ? sweep<BlendKernel<true, Draws>, 4>(job, rows)
                            : sweep<BlendKernel<false, Draws>, 4>(job, rows);
    }
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
