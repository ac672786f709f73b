// Keystones within 0..1 on 8-bit pixels: out = texel * (1 - sum(weight * (1 - keystone))), in 16-bit lanes.
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <unsigned Size, unsigned MaskSize, bool Premultiplied, int Count>
class KeystoneKernel {
    /// Whether the mask's alpha scales the other channels.
    static constexpr bool has_coverage = MaskSize == rgba8_size && Count < 4;

    /// Where a region's weight stands in the mask, and what it takes off each byte.
    struct Region {
        Ints pick, even_losses, odd_losses;

        /// A lone region needs its mask byte as it is; several need it times 256.
        COLORMATRIX_VECTOR Region(const KeystonePlan& plan, const Rows& rows, int region)
            : pick(Count == 1
                       ? pair(rows.mask_order.position[region], rows.mask_order.position[region])
                       : each_pixel<MaskSize>(four_bytes(no_byte, rows.mask_order.position[region], 0, 0) * 0x10001U)),
              even_losses(splat(plan.losses[region][0])),
              odd_losses(splat(plan.losses[region][1])) {}
    };

    struct Shares {
        Ints even, odd;  ///< how much of each byte stays, in 32768ths
        Ints any_weight;
    };

public:
    struct Work {
        Ints texels, mask, scale;
    };

    COLORMATRIX_VECTOR KeystoneKernel(const KeystonePlan& plan, const Rows& rows)
        : regions_{{plan, rows, 0}, {plan, rows, 1}, {plan, rows, 2}, {plan, rows, 3}},
          pick_alpha_(Count == 1 ? pair(rows.mask_order.position[3], rows.mask_order.position[3])
                                 : each_lane(four_bytes(no_byte, rows.mask_order.position[3], no_byte, no_byte))),
          first_pair_(pair(rows.mask_order.position[0], rows.mask_order.position[1])),
          second_pair_(pair(rows.mask_order.position[2], Count == 4 ? rows.mask_order.position[3] : no_byte)),
          alpha_everywhere_(alpha_everywhere(rows.order)) {}

    COLORMATRIX_VECTOR Work start(const Span& span) const {
        const Ints mask = load_pixels<MaskSize>(span.mask, span);
        return {load_pixels<Size>(span.source, span), mask, weight_scale(mask)};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span& span) const {
        Shares shares{splat(two_halves(32767, 32767)), splat(two_halves(32767, 32767)), splat(0)};
        darken(regions_[0], work, shares);
        if constexpr (Count > 1) darken(regions_[1], work, shares);
        if constexpr (Count > 2) darken(regions_[2], work, shares);
        if constexpr (Count > 3) darken(regions_[3], work, shares);
        Ints result = join_bytes<Size>(multiply_q15(even_bytes<Size>(work.texels), shares.even),
                                       multiply_q15(odd_bytes<Size>(work.texels), shares.odd));
        if constexpr (Premultiplied) {
            const Ints ones = splat(two_halves(1, 1));
            const Ints unmasked = subtract_16(min_u16(shares.any_weight, ones), ones);
            result = min_u8(result, bit_or(shuffle(work.texels, alpha_everywhere_), unmasked));
        }
        store_pixels<Size>(span, result);
    }

private:
    COLORMATRIX_VECTOR static Ints pair(std::uint32_t first, std::uint32_t second) {
        return each_pixel<MaskSize>(four_bytes(first, no_byte, second, no_byte));
    }

    /// What takes a mask byte to a weight where 255 * 255 is full: the mask's alpha, or less where the weights would
    /// sum above 1. With several regions it is in 256ths.
    COLORMATRIX_VECTOR Ints weight_scale(Ints mask) const {
        if constexpr (Count == 1) return has_coverage ? shuffle(mask, pick_alpha_) : splat(two_halves(255, 255));
        const Ints ones = splat(two_halves(1, 1));
        Ints total = add_products(splat(0), shuffle(mask, first_pair_), ones);
        if constexpr (Count > 2) total = add_products(total, shuffle(mask, second_pair_), ones);
        Ints scale = nearest((all(255.0F * 255 * 256) / Floats{to_floats(max_i32(total, splat(255)))}).raw);
        if constexpr (has_coverage) scale = min_i32(scale, shuffle(mask, pick_alpha_));
        return shuffle(scale, each_lane(four_bytes(0, 1, 0, 1)));
    }

    COLORMATRIX_VECTOR static void darken(const Region& region, const Work& work, Shares& shares) {
        const Ints value = shuffle(work.mask, region.pick);
        const Ints weight = Count == 1 ? multiply_low_16(value, work.scale) : multiply_high_u16(value, work.scale);
        shares = {subtract_16(shares.even, multiply_high_u16(weight, region.even_losses)),
                  subtract_16(shares.odd, multiply_high_u16(weight, region.odd_losses)),
                  bit_or(shares.any_weight, weight)};
    }

    Region regions_[Dyes::max_regions];
    Ints pick_alpha_, first_pair_, second_pair_, alpha_everywhere_;
};

template <unsigned Size, unsigned MaskSize, bool Premultiplied, int Count = MaskSize>
void run(Isa isa, const KeystoneJob<Size, MaskSize, Premultiplied>& job) {
    if constexpr (Count > 1) {
        if (job.plan.count < Count) return run<Size, MaskSize, Premultiplied, Count - 1>(isa, job);
    }
    sweep<KeystoneKernel<Size, MaskSize, Premultiplied, Count>, Size, MaskSize>(job.plan, job.rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
