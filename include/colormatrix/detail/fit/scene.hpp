// The part of a picture where a sprite may stand, and a guess at what is behind the sprite there.
#pragma once

#include "pyramid.hpp"
#include "sprite.hpp"

namespace COLORMATRIX_DETAIL {

struct Scene {
    Raster seen;
    /// Its alpha is the variance of the guess: next to none on a plain background, and much on a busy one. So a fit
    /// rests on the sprite's opaque inside, and on its edges only where the background is known.
    Raster background;
    Placement place;       ///< of the sprite, in `seen`
    Placement in_picture;  ///< of `seen`
    bool is_copy = false;  ///< whether `seen` is the sprite pixel for pixel, with no resampling
};

/// How many pixels an edge spreads over, when an image that is drawn at `scale` is smoothed.
inline double smoothing_reach(double scale) { return larger(scale, 2.0); }

/// JPEG keeps chroma for each two pixels, and spreads it over about four.
inline double smear_reach(const Scene& scene) { return larger(4 / scene.in_picture.scale, 2.0); }

/// Spreads the pixels that lie clear of the sprite under it. The nearest count the most.
inline Raster guess_background(const Raster& seen, const Raster& coverage, double reach) {
    constexpr float unknown = 0.25F;  // the variance where nothing is clear
    const Raster touched = blurred(blurred(coverage, reach));
    // It falls steeply, and to nothing where an eighth of a pixel may be the sprite's.
    const auto clearness = [&](std::size_t i) { return square(square(larger(1 - 8 * touched[i].a, 0.0F))); };
    Raster sums = raster_like(seen, [&](std::size_t i) { return with_alpha(seen[i], energy(seen[i])) * clearness(i); });
    Raster weights = raster_like(seen, [&](std::size_t i) { return grey(clearness(i)); });

    // Each wider blur counts a tenth as much, so it decides only where the narrower ones found nothing.
    constexpr float fading = 0.1F, no_evidence = 1e-7F;
    Raster guess =
        raster_like(seen, [&](std::size_t) { return with_alpha(backdrop, energy(backdrop) + unknown) * no_evidence; });
    std::vector<float> total(seen.size(), no_evidence);
    float share = 1;
    for (const double width : {2, 2, 4, 8}) {
        sums = blurred(sums, width * reach);
        weights = blurred(weights, width * reach);
        for (std::size_t i = 0; i < seen.size(); ++i) {
            guess[i] += sums[i] * share;
            total[i] += weights[i].r * share;
        }
        share *= fading;
    }
    return raster_like(seen, [&](std::size_t i) {
        const Quad mean = guess[i] * (1 / total[i]);
        return with_alpha(mean, larger(mean.a - energy(mean), 0.0F));
    });
}

/// Large sprites are seen at a half, a quarter and so on, down to this many pixels, so the work does not grow with
/// them.
constexpr double least_scene_side = 48;

inline Scene scene_at(const Sprite& sprite, const Pyramid& picture, const Placement& place) {
    const Pyramid::Level& level =
        picture.level(place.scale * std::sqrt(sprite.width() * sprite.height()) / least_scene_side);
    const Placement in_level = then(place, {1 / level.side, 0, 0});
    const double reach = smoothing_reach(in_level.scale), margin = 3 + reach;
    const auto edge = [](double position, int size) { return static_cast<int>(clamp<double>(position, 0, size)); };
    const Box box{edge(in_level.x - margin, level.image.width - 1), edge(in_level.y - margin, level.image.height - 1),
                  edge(in_level.x + in_level.scale * sprite.width() + margin + 1, level.image.width),
                  edge(in_level.y + in_level.scale * sprite.height() + margin + 1, level.image.height)};
    Scene scene;
    scene.seen =
        raster_of(box.width(), box.height(), [&](int x, int y) { return level.image.at(box.left + x, box.top + y); });
    scene.in_picture = {level.side, level.side * box.left, level.side * box.top};
    scene.place = then(place, inverse(scene.in_picture));
    const Raster coverage = resample(sprite.texels(), scene.place, box.width(), box.height(), Beyond::nothing);
    scene.background = guess_background(scene.seen, coverage, reach);
    return scene;
}

/// For a picture of the texture's size.
inline Scene scene_of_copy(const Sprite& sprite, const ImageView<const Rgba8>& picture) {
    const std::vector<Rgba8> samples = sprite.samples_of(picture);
    return {raster_like(sprite.texels(), [&](std::size_t i) { return on_backdrop(samples[i]); }),
            raster_like(sprite.texels(), [](std::size_t) { return backdrop; }),
            {},
            sprite.in_texture(),
            true};
}

}  // namespace COLORMATRIX_DETAIL
