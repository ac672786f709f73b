namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// `Most` is 1, 2 or 4: three regions are four, of which the last has no weight. Requires the source in the target's
/// order.
template <int Most>
class KeystoneKernel {
public:
    static constexpr bool reads_mask = true, overlaps = Most > 1;

    COLORMATRIX_VECTOR KeystoneKernel(const KeystonePlan& plan, const Rows& rows)
        : regions_{{plan, rows, 0}, {plan, rows, 1}, {plan, rows, 2}, {plan, rows, 3}},
          coverage_(
              picking(rows, Most == 1 ? four_bytes(3, no_byte, 3, no_byte) : four_bytes(no_byte, 3, no_byte, no_byte))),
          first_pair_(pair_pattern(rows.mask.format, 0, 1)),
          second_pair_(pair_pattern(rows.mask.format, 2, plan.count == 4 ? 3 : no_byte)),
          alpha_everywhere_(each_lane(0x01010101U * rows.source.format.position[3])),
          region_bits_(splat(region_bits(plan.count, rows.mask.format))),
          has_coverage_(plan.count < 4),
          premultiplied_(plan.premultiplied) {}

    struct Work {
        Ints texels, mask, scale;
    };

    COLORMATRIX_VECTOR Work start(const Span<4>& span) const {
        const Ints mask = span.mask();
        return {span.source(), mask, weight_scale(mask)};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span<4>& span) const {
        const Ints texels = work.texels, mask = work.mask, scale = work.scale;
        Shares shares{splat_halves(INT16_MAX), splat_halves(INT16_MAX)};
        shares = regions_[0].darkened(shares, mask, scale);
        if constexpr (Most > 1) shares = regions_[1].darkened(shares, mask, scale);
        if constexpr (Most > 2) shares = regions_[2].darkened(shares, mask, scale);
        if (Most > 2 && !has_coverage_) shares = regions_[3].darkened(shares, mask, scale);
        Ints result =
            join_bytes(multiply_q15(even_bytes(texels), shares.even), multiply_q15(odd_bytes(texels), shares.odd));
        if (COLORMATRIX_RARELY(premultiplied_)) {
            // Where there is any weight, the clamp keeps a colour at or below its alpha.
            const Ints unmasked = bit_or(equal_32(bit_and(mask, region_bits_), splat(0)), equal_32(scale, splat(0)));
            result = min_u8(result, bit_or(shuffle(texels, alpha_everywhere_), unmasked));
        }
        span.set_target(result);
    }

private:
    struct Shares {
        Ints even, odd;  ///< how much of each byte stays, in 32768ths
    };

    /// Where a region's weight stands in the mask, and what it takes off each byte.
    struct Region {
        Ints pick, even_losses, odd_losses;

        /// A lone region needs its mask byte as it is; several need it times 256.
        COLORMATRIX_VECTOR Region(const KeystonePlan& plan, const Rows& rows, std::uint32_t region)
            : pick(picking(rows, Most == 1 ? four_bytes(region, no_byte, region, no_byte)
                                           : four_bytes(no_byte, region, no_byte, region))),
              even_losses(splat(by_byte(plan.losses[region], rows.target.format).even)),
              odd_losses(splat(by_byte(plan.losses[region], rows.target.format).odd)) {}

        COLORMATRIX_VECTOR Shares darkened(const Shares& shares, Ints mask, Ints scale) const {
            const Ints value = shuffle(mask, pick);
            const Ints weight = Most == 1 ? multiply_low_16(value, scale) : multiply_high_u16(value, scale);
            return {subtract_16(shares.even, multiply_high_u16(weight, even_losses)),
                    subtract_16(shares.odd, multiply_high_u16(weight, odd_losses))};
        }
    };

    COLORMATRIX_VECTOR static Ints picking(const Rows& rows, std::uint32_t pattern) {
        return reading(rows.mask.format, each_lane(pattern));
    }

    /// What takes a mask byte to a weight: the mask's alpha, or less where the weights would sum above 1. With several
    /// regions it is in 256ths.
    COLORMATRIX_VECTOR Ints weight_scale(Ints mask) const {
        if constexpr (Most == 1) return shuffle(mask, coverage_);
        const Ints ones = splat_halves(1);
        Ints total = products(shuffle(mask, first_pair_), ones);
        if constexpr (Most > 2) total = add_products(total, shuffle(mask, second_pair_), ones);
        Ints scale = nearest((all(256.0F * full_weight) / Floats{to_floats(max_i32(total, splat(255)))}).raw);
        if (Most == 2 || has_coverage_) scale = min_i32(scale, shuffle(mask, coverage_));
        return shuffle(scale, each_lane(four_bytes(0, 1, 0, 1)));
    }

    Region regions_[Dyes::max_regions];
    Ints coverage_, first_pair_, second_pair_, alpha_everywhere_, region_bits_;
    bool has_coverage_;  ///< whether the mask's alpha scales its other channels
    bool premultiplied_;
};

template <unsigned Size>
void run(Isa /*isa*/, const KeystonePlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    if (plan.count == 1) return sweep<KeystoneKernel<1>, Size>(plan, rows);
    if (plan.count == 2) return sweep<KeystoneKernel<2>, Size>(plan, rows);
    sweep<KeystoneKernel<4>, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
