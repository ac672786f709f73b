// Judges each region on its own evidence. A cover over a whole region fits as well as a dye does, so it must be caught
// where it ends: on the region's neighbours, on the rest of the region, or on the background beside it.
#pragma once

#include <map>

#include "shadow.hpp"
#include "tones.hpp"

namespace COLORMATRIX_DETAIL {

class RegionEvidence {
public:
    RegionEvidence(const Evidence& all, int region)
        : all_(all),
          region_(region),
          layer_(all.regions[static_cast<std::size_t>(region)]),
          tone_error_(ToneFit(all, region).error()) {}

    /// Whether the model is right for it. Three codes by the tones leave room for their own error, within the 5 that a
    /// fit aims at. A poor JPEG of a tiny sprite leaves up to 8 codes of noise.
    bool follows_model() const { return tone_error_ <= 3 * one_code && error() <= 8 * one_code; }

    /// The doubt errs on the high side, so 3.5 codes of it keep a fit within 5. It cannot know how wrong the guess at
    /// the background is, so most of the region must be clear of that, or else fit as well as rounding allows.
    bool is_certain() const { return doubt() <= 3.5F * one_code && (clear_share() > 0.6F || error() < rounding_noise); }

    bool is_covered() const {
        const float outliers = share_of([](const Pixel& pixel) { return pixel.is_outlier; });
        // With many, the cover may be the majority that was fitted. With fewer, it may still hide the darks or lights.
        if (outliers > 0.3F || (outliers > 0.1F && !follows_model())) return true;
        // A label is far from the sprite's colours. What is only a little off is a faint cover, or a tone that the
        // model misses.
        if (share_of([](const Pixel& pixel) {
                return pixel.is_outlier && energy(pixel.miss()) < square(40 * one_code);
            }) > 0.1F)
            return true;
        // Misplaced edges give a stray pixel or two, and a label beside the region touches only part of its border.
        if (share_of(is_brighter_alike) > 0.03F || covered_border() > 0.3F) return true;
        return unevenness() > most_unevenness() || is_in_shadow(shadow_pixels(), layer_.width, layer_.height);
    }

private:
    using Pixel = Evidence::Pixel;

    /// JPEG smears chroma, and shrinking may have mixed texels in linear light.
    float most_unevenness() const {
        const bool is_shrunk = all_.solution.place.scale < 0.9;
        return (3.5F + larger(2.5F * smaller(all_.solution.smear(), 1.0F), is_shrunk ? 0.5F : 0.0F)) * one_code;
    }

    float share(std::size_t i) const { return layer_[i].a; }

    /// Whether a pixel shows mostly the rest of the sprite.
    bool is_other(std::size_t i) const { return all_.pixels[i].expected.a - share(i) > 0.6F; }
    /// Black cannot show a shadow.
    static bool is_light(const Pixel& pixel) { return lightness(pixel.expected) >= 24 * one_code; }

    template <class Value>
    Mean<> mean_of(const Value& value) const {
        Mean<> mean;
        for (std::size_t i = 0; i < layer_.size(); ++i) mean.add(value(i), share(i) * all_.pixels[i].inlier_say());
        return mean;
    }

    template <class Predicate>
    float share_of(const Predicate& holds) const {
        Mean<> mean;
        for (std::size_t i = 0; i < layer_.size(); ++i)
            mean.add(holds(all_.pixels[i]) ? 1 : 0, share(i) * all_.pixels[i].say());
        return mean.value();
    }

    float error() const {
        return std::sqrt(mean_of([&](std::size_t i) { return energy(all_.smooth_misses[i]); }).value());
    }

    /// The solver's standard error, and more where neighbours miss alike, as JPEG's do.
    float doubt() const {
        constexpr float white = 0.375F;  // what smoothing leaves of white noise
        const float sharp = std::sqrt(mean_of([&](std::size_t i) { return energy(all_.pixels[i].miss()); }).value());
        const float likeness = all_.scene.is_copy ? 1 : larger(error() / (white * sharp + 1e-9F), 1.0F);
        return std::hypot(static_cast<float>(all_.solution.doubts[region_]) * likeness, smear_doubt(), bias_doubt());
    }

    /// A bias is more of the colour, the darker the texture is. Much of it cancels between tones.
    float bias_doubt() const {
        const float level =
            mean_of([&](std::size_t i) { return energy(layer_[i]) / (square(share(i)) + 1e-9F); }).value();
        return 0.2F * tone_error_ / (std::sqrt(level) + one_code);
    }

    /// JPEG drops fine detail of chroma without a trace. That costs a region of a pixel or two about 8 codes, and any
    /// other half a code. A translucent region magnifies both.
    float smear_doubt() const {
        const Raster smeared = blurred(layer_, smear_reach(all_.scene));
        const float purity =
            mean_of([&](std::size_t i) { return smaller(smeared[i].a / (share(i) + 1e-9F), 1.0F); }).value();
        const float opacity = mean_of([&](std::size_t i) { return all_.pixels[i].expected.a; }).value();
        return (8 * (1 - purity) + 0.5F) * one_code * all_.solution.smear() / (opacity + 1e-9F);
    }

    /// How much of the region does not blend into an unknown background.
    float clear_share() const {
        Mean<> trust;
        for (std::size_t i = 0; i < layer_.size(); ++i) trust.add(all_.pixels[i].trust, share(i));
        return trust.value();
    }

    /// A faint cover leaves no outliers, but one part of the region darker than another. This is the root mean square
    /// of the parts' median misses, less what chance explains.
    float unevenness() const {
        struct Part {
            std::vector<float> misses[3];
            float say = 0;
        };
        std::map<std::pair<int, int>, Part> parts;
        const int band = larger(layer_.height, layer_.width) / 6 + 1;
        // Faint edges count where the picture's resampling is matched exactly.
        const float least_share = all_.solution.noise.edges < 0.02F ? 0.15F : 0.5F;
        for (std::size_t i = 0; i < layer_.size(); ++i) {
            const Pixel& pixel = all_.pixels[i];
            const bool shows_region = smaller(share(i), pixel.expected.a) >= larger(least_share, pixel.expected.a / 2);
            if (!shows_region || pixel.inlier_say() < 0.05F) continue;
            Part& part = parts[{pixel.y / band, pixel.x / (2 * band)}];  // wide, as strips are
            for (int c = 0; c < 3; ++c) part.misses[c].push_back(pixel.miss()[c] / pixel.expected.a);
            part.say += smaller(pixel.say() / pixel.expected.a, 1.0F);
        }
        Mean<> squares;
        for (const auto& entry : parts) {
            for (std::vector<float> misses : entry.second.misses) {
                const float middle = median(misses), count = static_cast<float>(misses.size());
                if (count < 5) continue;
                for (float& miss : misses) miss = square(miss - middle);
                // A median's variance is 3.5 times the median squared deviation, over the count.
                squares.add(square(middle) - 3.5F * median(misses) / count, entry.second.say);
            }
        }
        return std::sqrt(larger(squares.value(), 0.0F));
    }

    /// What the rest of a region looks like when most of it lies under a dark, translucent strip. Such a strip passes a
    /// fifth of the light or more, and changes no hue. White is a label.
    static bool is_brighter_alike(const Pixel& pixel) {
        const float gain = lightness(pixel.seen) / (lightness(pixel.expected) + one_code);
        return pixel.is_outlier && gain > 1 && gain < 5 && lightness(pixel.seen) < 0.95F &&
               energy(pixel.seen - pixel.expected * gain) < square(0.4F) * energy(pixel.miss());
    }

    /// The share of outliers in the rest of the sprite, next to the region.
    float covered_border() const {
        const Raster nearby = blurred(layer_, 3);
        Mean<> outliers;
        outliers.add(0, static_cast<float>(larger(all_.solution.place.scale, 1.0)));  // one stray texel is no cover
        for (std::size_t i = 0; i < layer_.size(); ++i) {
            const Pixel& pixel = all_.pixels[i];
            if (!is_other(i) || (!pixel.is_outlier && !is_light(pixel))) continue;
            outliers.add(pixel.is_outlier ? 1 : 0, pixel.say() * nearby[i].a);
        }
        return outliers.value();
    }

    std::vector<ShadowPixel> shadow_pixels() const {
        std::vector<ShadowPixel> pixels(layer_.size());
        for (std::size_t i = 0; i < layer_.size(); ++i) {
            const Pixel& pixel = all_.pixels[i];
            pixels[i] = {share(i) > 0.5F, is_other(i) && is_light(pixel) && !pixel.is_outlier,
                         magnitude(pixel.expected.a) <= 0.03F, lightness(pixel.seen)};
        }
        return pixels;
    }

    const Evidence& all_;
    int region_;
    const Raster& layer_;
    float tone_error_;
};

}  // namespace COLORMATRIX_DETAIL
