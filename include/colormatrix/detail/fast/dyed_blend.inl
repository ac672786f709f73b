namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA {

template <unsigned Size>
class DyedBlendKernel : public BlendKernel<false, true> {
public:
    static constexpr bool reads_mask = true;

    COLORMATRIX_VECTOR DyedBlendKernel(const DyedBlendJob& job, const Rows& rows)
        : BlendKernel(job.blend, job.blend.plan.weights, rows),
          keystones_(job.keystones, pixel_format<Rgba8>, rows.mask.format),
          alphas_(alpha_everywhere(rows.source.format)),
          clamps_(job.keystones.premultiplied) {}

    COLORMATRIX_VECTOR Sprite start(const Span<Size>& span) const {
        const Ints mask = span.mask(), scale = keystones_.weight_scale(mask);
        Ints pixels = span.source();
        if (clamps_) pixels = keystones_.clamped(pixels, shuffle(pixels, alphas_), mask, scale);
        // The even bytes are red and blue, and the odd ones green and alpha. 32767 becomes one more than full.
        Shares shares = keystones_.shares(mask, scale);
        const Ints unit = splat_halves(blend_full + 2), low = splat(0xffff);
        const Ints even = multiply_q15(shares.even, unit), odd = multiply_q15(shares.odd, unit);
        return tinted(pixels, {pack_u16(bit_and(even, low), bit_and(odd, low)),
                               pack_u16(shift_right_u32<16>(even), shift_right_u32<16>(odd))});
    }

private:
    Keystones<4> keystones_;
    Ints alphas_;
    bool clamps_;
};

template <unsigned Size>
void run(Isa /*isa*/, const DyedBlendJob& job, const Rows& rows, PixelSize<Size> /*size*/) {
    sweep_any_width(sweep_showing<DyedBlendKernel<Size>, DyedBlendJob>, &job, rows, false);
}

}  // namespace COLORMATRIX_DETAIL::COLORMATRIX_ISA
