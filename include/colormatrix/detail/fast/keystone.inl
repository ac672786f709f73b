namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

/// How much of each of a pixel's even and odd bytes stays, in 32768ths.
struct Shares {
    Ints even, odd;
};

/// From a mask to the Shares of pixels in some `order`. It is quickest with `Most` at 1 for one region, or at 2 for
/// two. At 4 it takes any number.
template <int Most>
class Keystones {
public:
    COLORMATRIX_VECTOR Keystones(const KeystonePlan& plan, const Format& order, const Format& mask)
        : regions_{{plan, order, mask, 0}, {plan, order, mask, 1}, {plan, order, mask, 2}, {plan, order, mask, 3}},
          coverage_(
              picking(mask, Most == 1 ? four_bytes(3, no_byte, 3, no_byte) : four_bytes(no_byte, 3, no_byte, no_byte))),
          first_pair_(pair_pattern(mask, 0, plan.count > 1 ? 1 : no_byte)),
          second_pair_(pair_pattern(mask, plan.count > 2 ? 2 : no_byte, plan.count > 3 ? 3 : no_byte)),
          region_bits_(splat(region_bits(plan.count, mask))),
          has_coverage_(plan.count < 4) {}

    /// What takes a mask byte to a weight: the mask's alpha, or less where the weights would sum above 1. Unless `Most`
    /// is 1, it is in 256ths.
    COLORMATRIX_VECTOR Ints weight_scale(Ints mask) const {
        if constexpr (Most == 1) return shuffle(mask, coverage_);
        const Ints ones = splat_halves(1);
        Ints total = products(shuffle(mask, first_pair_), ones);
        if constexpr (Most > 2) total = add_products(total, shuffle(mask, second_pair_), ones);
        Ints scale = nearest((all(256.0F * full_weight) / Floats{to_floats(max_i32(total, splat(255)))}).raw);
        if (Most == 2 || has_coverage_) scale = min_i32(scale, shuffle(mask, coverage_));
        return shuffle(scale, each_lane(four_bytes(0, 1, 0, 1)));
    }

    COLORMATRIX_VECTOR Shares shares(Ints mask, Ints scale) const {
        Shares left = regions_[0].darkened({splat_halves(INT16_MAX), splat_halves(INT16_MAX)}, mask, scale);
        if constexpr (Most > 1) left = regions_[1].darkened(left, mask, scale);
        if constexpr (Most > 2) left = regions_[2].darkened(left, mask, scale);
        if (Most > 2 && !has_coverage_) left = regions_[3].darkened(left, mask, scale);
        return left;
    }

    /// Where there is any weight, the clamp keeps a premultiplied colour at or below its alpha.
    COLORMATRIX_VECTOR Ints clamped(Ints pixels, Ints alphas, Ints mask, Ints scale) const {
        const Ints unmasked = bit_or(equal_32(bit_and(mask, region_bits_), splat(0)), equal_32(scale, splat(0)));
        return min_u8(pixels, bit_or(alphas, unmasked));
    }

private:
    /// Where a region's weight stands in the mask, and what it takes off each byte.
    struct Region {
        Ints pick, even_losses, odd_losses;

        /// A lone region needs its mask byte as it is; several need it times 256.
        COLORMATRIX_VECTOR Region(const KeystonePlan& plan, const Format& order, const Format& mask,
                                  std::uint32_t region)
            : pick(picking(mask, Most == 1 ? four_bytes(region, no_byte, region, no_byte)
                                           : four_bytes(no_byte, region, no_byte, region))),
              even_losses(splat(by_byte(plan.losses[region], order).even)),
              odd_losses(splat(by_byte(plan.losses[region], order).odd)) {}

        COLORMATRIX_VECTOR Shares darkened(const Shares& shares, Ints mask, Ints scale) const {
            const Ints value = shuffle(mask, pick);
            const Ints weight = Most == 1 ? multiply_low_16(value, scale) : multiply_high_u16(value, scale);
            return {subtract_16(shares.even, multiply_high_u16(weight, even_losses)),
                    subtract_16(shares.odd, multiply_high_u16(weight, odd_losses))};
        }
    };

    COLORMATRIX_VECTOR static Ints picking(const Format& mask, std::uint32_t pattern) {
        return reading(mask, each_lane(pattern));
    }

    Region regions_[Dyes::max_regions];
    Ints coverage_, first_pair_, second_pair_, region_bits_;
    bool has_coverage_;  ///< whether the mask's alpha scales its other channels
};

/// Shuffle indices that give each of a pixel's bytes its alpha.
COLORMATRIX_VECTOR Ints alpha_everywhere(const Format& format) { return each_lane(0x01010101U * format.position[3]); }

/// Requires the source in the target's order.
template <int Most>
class KeystoneKernel {
public:
    static constexpr bool reads_mask = true, overlaps = Most > 1;
    static constexpr int spans_a_turn = 2;

    COLORMATRIX_VECTOR KeystoneKernel(const KeystonePlan& plan, const Rows& rows)
        : keystones_(plan, rows.target.format, rows.mask.format),
          alphas_(alpha_everywhere(rows.source.format)),
          premultiplied_(plan.premultiplied) {}

    struct Work {
        Ints texels, mask, scale;
    };

    COLORMATRIX_VECTOR Work start(const Span<4>& span) const {
        const Ints mask = span.mask();
        return {span.source(), mask, keystones_.weight_scale(mask)};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span<4>& span) const {
        Shares shares = keystones_.shares(work.mask, work.scale);
        Ints result = join_bytes(multiply_q15(even_bytes(work.texels), shares.even),
                                 multiply_q15(odd_bytes(work.texels), shares.odd));
        if (COLORMATRIX_RARELY(premultiplied_)) {
            result = keystones_.clamped(result, shuffle(work.texels, alphas_), work.mask, work.scale);
        }
        span.set_target(result);
    }

private:
    Keystones<Most> keystones_;
    Ints alphas_;
    bool premultiplied_;
};

template <unsigned Size>
void run(Isa /*isa*/, const KeystonePlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    if (plan.count == 1) return sweep<KeystoneKernel<1>, Size>(plan, rows);
    if (plan.count == 2) return sweep<KeystoneKernel<2>, Size>(plan, rows);
    sweep<KeystoneKernel<4>, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
