// Measures how wrong a model is for a region, by letting each of the region's tones take any colour. The place and the
// softness are solved again too, because a sharper picture looks much like a texture with more contrast.
#pragma once

#include "evidence.hpp"

namespace COLORMATRIX_DETAIL {

class ToneFit {
public:
    ToneFit(const Evidence& evidence, int region)
        : evidence_(evidence),
          in_scene_(evidence.regions[static_cast<std::size_t>(region)]),
          in_sprite_(evidence.sprite.region(region, evidence.solution.regions)),
          tones_(tones_of(evidence.sprite.texels(), in_sprite_)) {
        const Slopes all_slopes = slopes();
        constexpr int rounds = 6;
        for (int round = 0; round < rounds; ++round) improve(all_slopes);
    }

    /// How far the picture asks the region's texels to move: the root mean square, less what chance explains. JPEG's
    /// chroma is biased at edges, so the more it is smeared, the less it counts, and chance with it, which is mostly in
    /// the chroma.
    float error() const {
        const float sureness = 1 / (1 + smaller(evidence_.solution.smear(), 1.0F));
        Mean<> squares;
        for (std::size_t i = 0; i < tones_.size(); ++i) {
            const Quad shift = at_texel(shifts_, i), of_luma = grey(dot(shift, luma)), doubt = at_texel(doubts_, i);
            const float squared = energy(of_luma) + square(sureness) * (energy(shift - of_luma) - energy(doubt));
            squares.add(larger(squared, 0.0F), in_sprite_[i].a);
        }
        return std::sqrt(squares.value());
    }

private:
    static constexpr int tone_count = 4;
    static_assert(ColorSolution::first_color + 3 * tone_count <= max_unknowns);

    /// Each texel's share in four evenly spaced tones, from the region's darkest to its lightest.
    static Raster tones_of(const Raster& texels, const Raster& region) {
        float low = 1, high = 0;
        for (std::size_t i = 0; i < texels.size(); ++i) {
            if (region[i].a < 0.01F) continue;
            low = smaller(low, lightness(texels[i]));
            high = larger(high, lightness(texels[i]));
        }
        return raster_like(texels, [&](std::size_t i) {
            const float tone = (tone_count - 1) * (lightness(texels[i]) - low) / larger(high - low, one_code);
            const auto share = [tone](float of) { return larger(1 - magnitude(tone - of), 0.0F); };
            return Quad{share(0), share(1), share(2), share(3)};
        });
    }

    Slopes slopes() const {
        const ColorSolution& solution = evidence_.solution;
        const Renderer renderer{evidence_.sprite, evidence_.scene};
        const Raster drawn = evidence_.sprite.drawn(solution.dyes());
        Slopes all(ColorSolution::first_color);
        for (std::size_t k = 0; k < all.size() && !evidence_.scene.is_copy; ++k)
            all[k] = renderer.slope(k, solution, drawn, solution.expected);
        for (int tone = 0; tone < tone_count; ++tone) {
            for (const Quad& channel : {Quad{1, 0, 0}, Quad{0, 1, 0}, Quad{0, 0, 1}}) {
                const auto shifted = [&](std::size_t i) {
                    return drawn[i] + channel * tones_[i][tone] * in_sprite_[i].a;
                };
                const Raster changed = renderer.render(raster_like(drawn, shifted), solution);
                all.push_back(raster_like(changed, [&](std::size_t i) { return changed[i] - solution.expected[i]; }));
            }
        }
        return all;
    }

    /// Toward the least absolute misses. So a label over some of a tone is ignored, but a whole tone is never given up.
    void improve(const Slopes& slopes) {
        LeastSquares squares(slopes.size());
        for (std::size_t i = 0; i < in_scene_.size(); ++i) {
            const Evidence::Pixel& pixel = evidence_.pixels[i];
            for (int channel = 0; channel < 3 && in_scene_[i].a > 0.02F; ++channel) {
                const Unknowns factors = factors_at(slopes, i, channel);
                const auto miss = static_cast<double>(pixel.miss()[channel]);
                const auto variance = static_cast<double>(pixel.variance);
                const double left = miss - squares.dot(factors, shifts_);
                squares.add(factors, miss, 1 / std::sqrt(variance * (variance + square(left))));
            }
        }
        // Where the picture says little, a tone moves by about 20 codes.
        for (std::size_t k = 0; k < slopes.size(); ++k)
            squares.add(k, 0, k < ColorSolution::first_color ? ColorSolution::place_prior : square(255.0 / 20));
        shifts_ = squares.solve(0);
        for (std::size_t k = 0; k < slopes.size(); ++k) doubts_[k] = std::sqrt(squares.variance(k));
    }

    Quad at_texel(const Unknowns& values, std::size_t texel) const {
        Quad sum;
        for (int tone = 0; tone < tone_count; ++tone) {
            const auto value = [&](std::size_t channel) {
                return static_cast<float>(values[ColorSolution::red_of(tone) + channel]);
            };
            sum += Quad{value(0), value(1), value(2)} * tones_[texel][tone];
        }
        return sum;
    }

    const Evidence& evidence_;
    const Raster& in_scene_;
    Raster in_sprite_, tones_;
    Unknowns shifts_{}, doubts_{};  ///< laid out as a solution's unknowns, with a tone for each region
};

}  // namespace COLORMATRIX_DETAIL
