// The images of one dye fit. Pictures are held as their difference from the background, so "nothing there" is zero.
#pragma once

#include "../../mask.hpp"
#include "raster.hpp"

namespace COLORMATRIX_DETAIL {

template <class Texel>
void dye_in_place(const Dyes& dyes, const ImageView<Texel>& texture, const ImageView<const Rgba8>& mask) {
    colormatrix::dye(dyes, texture, mask).or_abort();
}

/// A texture and its mask.
struct Sprite {
    Raster texture;
    ImageView<const Rgba8> mask;
    /// The public functions are templates that pass this in, so only a file that fits anything compiles its kernels.
    void (*dye)(const Dyes&, const ImageView<RgbaF32>&, const ImageView<const Rgba8>&);

    /// The dyed sprite, as its difference from `background`. Its alpha stays as it is.
    Raster drawn(const Dyes& dyes, const Quad& background) const {
        Raster image = texture;
        dye(dyes, image.view(), mask);
        for (Quad& p : image.pixels) {
            p = {(p[0] - background[0]) * p[3], (p[1] - background[1]) * p[3], (p[2] - background[2]) * p[3], p[3]};
        }
        return image;
    }

    /// One region's weight, in red, when the mask is read as `regions` regions.
    Raster weights(int region, int regions) const {
        Dyes dyes;
        for (int i = 0; i < regions; ++i) dyes.push_back(i == region ? Dye(add({1, 0, 0})) : Dye());
        Raster image(texture.width, texture.height);
        dye(dyes, image.view(), mask);
        return image;
    }
};

/// Up to the last of red, green and blue that a mask uses; 1 for a grey mask, 4 for one whose colours all lie where its
/// alpha is not, and 0 for a blank one.
inline int regions_used(const ImageView<const Rgba8>& mask) {
    int regions = 0;
    bool grey = true;
    bool colors_without_alpha = false;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const Rgba8& p = mask(x, y);
            colors_without_alpha = colors_without_alpha || (p.a == 0 && (p.r | p.g | p.b) != 0);
            if (p.a == 0) continue;
            regions = larger(regions, p.b != 0 ? 3 : p.g != 0 ? 2 : p.r != 0 ? 1 : 0);
            grey = grey && p.r == p.g && p.g == p.b;
        }
    }
    if (regions == 0 && colors_without_alpha) return 4;
    return grey ? smaller(regions, 1) : regions;
}

/// What stands behind a picture's transparent pixels.
constexpr Quad backdrop{0.5F, 0.5F, 0.5F, 1};

struct Picture {
    Raster difference;
    Quad background = backdrop;

    /// The background of an opaque picture is the median of its border.
    explicit Picture(const ImageView<const Rgba8>& image) : difference(image) {
        std::vector<Quad>& pixels = difference.pixels;
        if (std::all_of(pixels.begin(), pixels.end(), [](const Quad& p) { return p[3] == 1; })) {
            for (std::size_t c = 0; c < 3; ++c) background[c] = border_median(c);
        }
        for (Quad& p : pixels) {
            p = {(p[0] - background[0]) * p[3], (p[1] - background[1]) * p[3], (p[2] - background[2]) * p[3], 0};
        }
    }

    /// The box around all that differs from the background by more than JPEG's ringing.
    Box foreground() const {
        constexpr double least = 10.0 / 255;
        return bounds_of(difference.width, difference.height,
                         [this](int x, int y) { return energy(difference.at(x, y)) > least * least; });
    }

private:
    float border_median(std::size_t channel) const {
        const Raster& image = difference;
        std::vector<float> border;
        for (int x = 0; x < image.width; ++x) {
            border.insert(border.end(), {image.at(x, 0)[channel], image.at(x, image.height - 1)[channel]});
        }
        for (int y = 0; y < image.height; ++y) {
            border.insert(border.end(), {image.at(0, y)[channel], image.at(image.width - 1, y)[channel]});
        }
        return median(border);
    }
};

/// Cauchy's loss, which grows slowly for misses beyond `scale`, and the weight that minimises it.
inline double robust_loss(double squared_miss, double scale) { return std::log1p(squared_miss / (scale * scale)); }
inline double robust_weight(double squared_miss, double scale) { return 1 / (1 + squared_miss / (scale * scale)); }

}  // namespace COLORMATRIX_DETAIL
