// Any dyes on any format, in floating point: out = texel + sum(weight * (dyed - texel)).
namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <unsigned Size, class Scalar>
COLORMATRIX_VECTOR Planes<Scalar> toned(const Tone<Scalar>& t, const Planes<Scalar>& p) {
    Reals<Scalar> top = constant<Scalar>(top_of(Size));
    Reals<Scalar> light = p.r * all(t.luminosity[0]) + p.g * all(t.luminosity[1]) + p.b * all(t.luminosity[2]);
    // Rounding can take `light` just past full, where a steep fall would go far below zero.
    Reals<Scalar> strength = clamp_channel<Size>(minimum(light * all(t.rise), (top - light) * all(t.fall)));
    return {light + strength * all(t.tone[0]), light + strength * all(t.tone[1]), light + strength * all(t.tone[2]),
            p.a};
}

template <unsigned Size, unsigned MaskSize, bool Premultiplied, class Scalar>
class DyeKernel {
    using Real = Reals<Scalar>;

public:
    COLORMATRIX_VECTOR DyeKernel(const DyePlan<Scalar>& plan, const Rows& rows)
        : texture_(rows.order), mask_(rows.mask_order), plan_(plan), count_(plan.count) {}

    struct Work {
        Packed<Size> texels;
        Planes<Scalar> weights;
        Real dyed_share;  ///< zero exactly where every weight is
    };

    COLORMATRIX_VECTOR Work start(const Span& span) const {
        Planes<Scalar> mask = mask_.load(span.mask, span);
        Real total = mask.r;
        if (count_ > 1) total = total + mask.g;
        if (count_ > 2) total = total + mask.b;
        if (count_ > 3) total = total + mask.a;

        constexpr double mask_top = top_of(MaskSize);
        Real scale = count_ > 3 ? constant<Scalar>(1 / mask_top) : mask.a * constant<Scalar>(1 / mask_top / mask_top);
        Real dyed_share = total * scale;
        Packed<Size> texels = Packed<Size>::load(span.source, span);
        if (count_ == 1) return {texels, {dyed_share, dyed_share, dyed_share, dyed_share}, dyed_share};
        scale = minimum(scale, constant<Scalar>(1) / maximum(total, constant<Scalar>(nearly_nothing)));
        return {texels, {mask.r * scale, mask.g * scale, mask.b * scale, mask.a * scale}, dyed_share};
    }

    COLORMATRIX_VECTOR void finish(const Work& work, const Span& span) const {
        // Most of a real sprite lies outside its mask.
        if (all_zero(floats_as_bits(narrowed(work.dyed_share).raw))) return work.texels.store(span);

        Planes<Scalar> stored = texture_.unpack(work.texels);
        Planes<Scalar> texel = Premultiplied ? unpremultiply<Size>(stored) : stored;
        Planes<Scalar> out = texel;
        Planes<Scalar> weights = work.weights;
        for (int i = 0; i < count_; ++i) {
            const auto& region = plan_.regions[i];
            Real weight = weights.r;
            weights = {weights.g, weights.b, weights.a,
                       weights.a};  // a queue stays in registers, and an array would not
            Planes<Scalar> dyed =
                region.is_tone ? toned<Size>(region.tone, texel) : transform<Size>(region.matrix, texel);
            out.r = out.r + (dyed.r - texel.r) * weight;
            out.g = out.g + (dyed.g - texel.g) * weight;
            out.b = out.b + (dyed.b - texel.b) * weight;
            if (!region.is_tone) out.a = out.a + (dyed.a - texel.a) * weight;
        }
        if constexpr (Premultiplied) {
            // The clamp is for a stored colour above its alpha, which would otherwise overflow the format.
            out = scale_colors(Size == float_size ? out : clamp_colors<Size>(out), coverage<Size>(out));
        }
        if constexpr (Premultiplied || Size == float_size) {
            out = if_less(constant<Scalar>(0), work.dyed_share, out, stored);
        }
        texture_.store(span, out);
    }

private:
    Codec<Size, Scalar> texture_;
    Codec<MaskSize, Scalar> mask_;
    const DyePlan<Scalar>& plan_;
    int count_;
};

template <unsigned Size, unsigned MaskSize, bool Premultiplied, class Scalar>
void run(Isa /*isa*/, const DyeJob<Size, MaskSize, Premultiplied, Scalar>& job) {
    sweep<DyeKernel<Size, MaskSize, Premultiplied, Scalar>, Size, MaskSize>(job.plan, job.rows);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
