namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

class ToneKernel {
public:
    static constexpr bool reads_mask = true, overlaps = true;

    COLORMATRIX_VECTOR ToneKernel(const TonePlan& plan, const Rows& rows)
        : red_green_(pair_pattern(rows.source.format, 0, 1)),
          blue_(pair_pattern(rows.source.format, 2, no_byte)),
          texel_{picking(rows.source, 0), picking(rows.source, 1), picking(rows.source, 2), picking(rows.source, 3)},
          mask_{picking(rows.mask, 0), picking(rows.mask, 1), picking(rows.mask, 2), picking(rows.mask, 3)},
          red_green_weights_(paired(splat(plan.luminosity.red_green))),
          blue_weights_(paired(splat(plan.luminosity.blue_alpha))),
          regions_bits_(splat(region_bits(plan.count, rows.mask.format))),
          reordering_(writing(rows.target.format, each_lane(four_bytes(rows.source.format.position)))),
          interleaving_(writing(rows.target.format, from_planes())),
          plan_(plan),
          count_(plan.count) {}

    struct Work {
        Ints texels, mask;
        Floats light, scale, total;
        bool is_dyed;
    };

    COLORMATRIX_VECTOR Work start(const Span<4>& span) const {
        const Ints texels = span.source(), mask = span.mask();
        Floats nothing = all(0.0F);
        if (has_none(mask, regions_bits_))
            return {texels, mask, nothing, nothing, nothing, false};  // as most of a real mask has
        Ints total = shuffle(mask, mask_[0]);
        if (count_ > 1) total = add_32(total, shuffle(mask, mask_[1]));
        if (count_ > 2) total = add_32(total, shuffle(mask, mask_[2]));
        if (count_ > 3) total = add_32(total, shuffle(mask, mask_[3]));
        Floats scale = count_ > 3 ? all(1.0F / 255) : channel(mask, mask_[3]) * all(1.0F / (255 * 255));
        Floats sum{to_floats(total)};
        if (count_ > 1) scale = at_most(scale, all(1.0F) / at_least(sum, all(1.0F)));
        const Ints light = add_products(products(shuffle(texels, red_green_), red_green_weights_),
                                        shuffle(texels, blue_), blue_weights_);
        return {texels, mask, {to_floats(light)}, scale, sum, true};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span<4>& span) const {
        if (!work.is_dyed) return span.set_target(shuffle(work.texels, reordering_));
        Floats full = all(255.0F * TonePlan::luminosity_steps), dark = full - work.light;
        Floats dyed = work.total * work.scale, kept = all(1.0F) - dyed;
        Floats grey = work.light * all(1.0F / TonePlan::luminosity_steps) * dyed;
        Floats r = channel(work.texels, texel_[0]) * kept + grey, g = channel(work.texels, texel_[1]) * kept + grey,
               b = channel(work.texels, texel_[2]) * kept + grey;
        for (int i = 0; i < count_; ++i) {
            const TonePlan::Region& region = plan_.regions[i];
            Floats weight = count_ == 1 ? dyed : channel(work.mask, mask_[i]) * work.scale;
            Floats strength = at_most(at_most(work.light * all(region.rise), dark * all(region.fall)), full) * weight;
            r = r + strength * all(region.red), g = g + strength * all(region.green),
            b = b + strength * all(region.blue);
        }
        const Ints red_green = pack_u16(nearest(r.raw), nearest(g.raw)),
                   blue_alpha = pack_u16(nearest(b.raw), shuffle(work.texels, texel_[3]));
        span.set_target(shuffle(pack_u8(red_green, blue_alpha), interleaving_));
    }

private:
    COLORMATRIX_VECTOR static Ints picking(const Strip& image, std::uint32_t channel) {
        return each_lane(four_bytes(image.format.position[channel], no_byte, no_byte, no_byte));
    }
    COLORMATRIX_VECTOR static Floats channel(Ints pixels, Ints pick) { return {to_floats(shuffle(pixels, pick))}; }

    Ints red_green_, blue_, texel_[4], mask_[4];  ///< shuffle indices
    Ints red_green_weights_, blue_weights_, regions_bits_, reordering_, interleaving_;
    const TonePlan& plan_;
    int count_;
};

template <unsigned Size>
void run(Isa /*isa*/, const TonePlan& plan, const Rows& rows, PixelSize<Size> /*size*/) {
    sweep<ToneKernel, Size>(plan, rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
