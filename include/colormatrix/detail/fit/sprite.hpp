// The texture and mask that a dye fit looks for.
#pragma once

#include "../../mask.hpp"
#include "resample.hpp"

namespace COLORMATRIX_DETAIL {

template <class Texel>
void dye_in_place(const Dyes& dyes, const ImageView<Texel>& texture, const ImageView<const Rgba8>& mask) {
    colormatrix::dye(dyes, texture, mask).or_abort();
}

/// The public functions are templates that pass this in, so only a file that fits anything compiles its kernels.
using DyeFunction = void (*)(const Dyes&, const ImageView<RgbaF32>&, const ImageView<const Rgba8>&);

/// The part of a texture that shows. A large one is sampled, so the work does not grow with it. Averages would not do,
/// as a dye of an average is not the average of the dyed texels.
class Sprite {
public:
    Sprite(const ImageView<const Rgba8>& texture, const ImageView<const Rgba8>& mask, const Box& part, DyeFunction dye,
           int longest_side = 400)
        : part_(part),
          stride_(larger(steps_to_cover(larger(part.width(), part.height()), longest_side), 1)),
          dye_(dye),
          mask_(samples_of(mask)) {
        const std::vector<Rgba8> texels = samples_of(texture);
        texels_ = raster_like({width(), height()}, [&](std::size_t i) { return quad_of(texels[i]); });
    }

    int width() const { return steps_to_cover(part_.width(), stride_); }
    int height() const { return steps_to_cover(part_.height(), stride_); }
    const Raster& texels() const { return texels_; }

    /// Where the sprite stands in its texture.
    Placement in_texture() const { return {1.0 * stride_, 1.0 * part_.left, 1.0 * part_.top}; }

    /// The same pixels of any image of the texture's size. Their places are irregular, so dithering does not bias them.
    std::vector<Rgba8> samples_of(const ImageView<const Rgba8>& image) const {
        std::vector<Rgba8> samples;
        std::uint32_t random = 1;
        const auto jitter = [&] {
            random = random * 1664525U + 1013904223U;
            return static_cast<int>(random >> 8U) % stride_;
        };
        for (int top = part_.top; top < part_.bottom; top += stride_) {
            for (int left = part_.left; left < part_.right; left += stride_) {
                const int x = left + jitter(), y = top + jitter();
                samples.push_back(image(smaller(x, part_.right - 1), smaller(y, part_.bottom - 1)));
            }
        }
        return samples;
    }

    /// Dyed, and premultiplied.
    Raster drawn(const Dyes& dyes) const {
        Raster image = dyed(dyes, texels_);
        for (Quad& p : image.pixels) p = with_alpha(p * p.a, p.a);
        return image;
    }

    /// How much of each pixel one of `regions` regions gives: in alpha, and times the texel in the other channels.
    Raster region(int region, int regions) const {
        Dyes dyes;
        for (int i = 0; i < regions; ++i) dyes.push_back(i == region ? Dye(add({1, 0, 0})) : Dye());
        const Raster weights = dyed(dyes, {width(), height()});
        return raster_like(texels_,
                           [&](std::size_t i) { return with_alpha(texels_[i], 1) * weights[i].r * texels_[i].a; });
    }

private:
    Raster dyed(const Dyes& dyes, Raster image) const {
        dye_(dyes, image.view(), {mask_.data(), width(), height()});
        return image;
    }

    Box part_;
    int stride_;
    DyeFunction dye_;
    std::vector<Rgba8> mask_;
    Raster texels_;
};

}  // namespace COLORMATRIX_DETAIL
