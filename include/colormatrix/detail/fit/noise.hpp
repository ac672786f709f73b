// How far a scene may differ from a right model of it.
#pragma once

#include "scene.hpp"

namespace COLORMATRIX_DETAIL {

/// The typical miss: a constant where the sprite is flat, and a share of the contrast at its edges, which each
/// resampler draws its own way.
struct Noise {
    float flat = 0, edges = 0;
};

/// How far each pixel may miss by chance.
class Allowance {
public:
    Allowance(const Scene& scene, const Raster& expected) {
        for (int y = 0; y < expected.height; ++y) {
            for (int x = 0; x < expected.width; ++x) {
                const Quad& here = expected.at(x, y);
                float contrast = 0;
                for (const auto& [across, down] : neighbours) {
                    contrast = larger(contrast, energy(expected.nearest(x + across, y + down) - here));
                }
                pixels_.push_back({scene.is_copy ? 0 : contrast, square(1 - here.a) * scene.background.at(x, y).a});
            }
        }
    }

    float variance(std::size_t i, const Noise& noise) const {
        return square(noise.flat) + square(noise.edges) * pixels_[i].contrast + pixels_[i].background;
    }

    /// By medians, so that outliers do not count. It is never less than rounding to codes explains.
    Noise measure(const Raster& seen, const Raster& expected) const {
        constexpr float edge = square(32 * one_code);  // the contrast at which JPEG's noise about doubles
        std::vector<float> flat, edges;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            if (expected[i].a < 0.25F || trust(i) < 0.5F) continue;
            const float miss = energy(seen[i] - expected[i]), contrast = pixels_[i].contrast;
            flat.push_back(miss / (1 + contrast / edge));
            if (contrast > edge) edges.push_back(miss / contrast);
        }
        // The factors make medians into generous deviations. Only a wrong fit misses edges by more than 15%.
        return {larger(1.2F * std::sqrt(median(flat)), 0.4F * one_code), smaller(2 * std::sqrt(median(edges)), 0.15F)};
    }

    /// 1 where the background does not matter or is known, and 0 where it could move the pixel by far more than 5
    /// codes.
    float trust(std::size_t i) const { return 1 / (1 + square(pixels_[i].background / square(5 * one_code))); }

private:
    struct Pixel {
        float contrast, background;  ///< both squared
    };
    std::vector<Pixel> pixels_;
};

}  // namespace COLORMATRIX_DETAIL
