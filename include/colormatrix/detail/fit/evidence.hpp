// What each pixel of a scene says about a solution. presence.hpp and regions.hpp draw the conclusions.
#pragma once

#include "color_solver.hpp"

namespace COLORMATRIX_DETAIL {

/// What rounding to codes leaves of a right fit, at most.
constexpr float rounding_noise = 0.6F * one_code;

struct Evidence {
    struct Pixel {
        int x, y;
        Quad seen, expected;
        float trust;     ///< as `Allowance` gives it
        float variance;  ///< of its miss, by chance
        bool is_outlier;

        Quad miss() const { return with_alpha(seen - expected, 0); }
        /// How far it shows the sprite and not an unknown background.
        float say() const { return clamp(expected.a, 0.0F, 1.0F) * trust; }
        float inlier_say() const { return is_outlier ? 0 : say(); }
    };

    const Sprite& sprite;
    const Scene& scene;
    const ColorSolution& solution;
    std::vector<Pixel> pixels;
    std::vector<Raster> regions;  ///< as `Sprite::region` gives them, in the scene
    Raster smooth_misses;         ///< averaged over the neighbouring inliers, which hides how the picture was resampled
    float area = 0;               ///< the sum of the says
    float error = 0;              ///< the root mean square of the smooth misses
    float outlier_share = 0;

    Evidence(const Sprite& given_sprite, const Scene& given_scene, const ColorSolution& given_solution)
        : sprite(given_sprite), scene(given_scene), solution(given_solution) {
        weigh_pixels();
        for (int i = 0; i < solution.regions; ++i) {
            regions.push_back(resample(sprite.region(i, solution.regions), solution.place, scene.seen.width,
                                       scene.seen.height, Beyond::nothing));
        }
        smooth_misses = raster_like(
            scene.seen, [&](std::size_t i) { return with_alpha(pixels[i].miss(), 1) * pixels[i].inlier_say(); });
        if (!scene.is_copy) smooth_misses = blurred(smooth_misses, smoothing_reach(solution.place.scale));
        Mean<> squares, outliers;
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            smooth_misses[i] = smooth_misses[i] * (1 / (smooth_misses[i].a + 1e-9F));
            squares.add(energy(smooth_misses[i]), pixels[i].inlier_say());
            outliers.add(pixels[i].is_outlier ? 1 : 0, pixels[i].say());
        }
        area = outliers.weight;
        error = std::sqrt(squares.value());
        outlier_share = outliers.value();
    }

    bool is_perfect() const { return error < rounding_noise && outlier_share < 0.002F; }

private:
    void weigh_pixels() {
        // No screenshot is noisier than this, so a poor fit cannot excuse itself.
        // Nor are any edges exact, though they are nearer it where the flat parts are.
        const Noise noise{clamp(solution.noise.flat, one_code, 6 * one_code),
                          larger(solution.noise.edges, smaller(12 * solution.noise.flat, 0.05F))};
        const Allowance allowance(scene, solution.expected);
        for (int y = 0; y < scene.seen.height; ++y) {
            for (int x = 0; x < scene.seen.width; ++x) {
                const std::size_t i = scene.seen.index(x, y);
                const Quad &seen = scene.seen[i], &expected = solution.expected[i];
                const float variance = allowance.variance(i, noise);
                // Chance takes fewer than one pixel in a thousand past 3.5 deviations.
                pixels.push_back({x, y, seen, expected, allowance.trust(i), variance,
                                  energy(seen - expected) > square(3.5F) * variance});
            }
        }
    }
};

}  // namespace COLORMATRIX_DETAIL
