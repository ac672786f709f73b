// Whether a solution shows the sprite at all. With its colours free, a flat texture fits any flat patch, so fitting
// well is not enough: the sprite must explain the scene clearly better than something plainer does.
#pragma once

#include "evidence.hpp"

namespace COLORMATRIX_DETAIL {

/// How many times better the solution is than the best mix of `count` plain shapes, in squared misses on the pixels
/// that `say` picks. It is the best of the three channels, and of luma, which JPEG spares.
template <class Say, class Shapes>
float gain_over(const Evidence& evidence, std::size_t count, const Say& say, const Shapes& shapes) {
    float best = 0;
    for (const Quad& channel : {Quad{1, 0, 0}, Quad{0, 1, 0}, Quad{0, 0, 1}, luma}) {
        const auto seen = [&](std::size_t i) { return static_cast<double>(dot(evidence.pixels[i].seen, channel)); };
        LeastSquares squares(count);
        for (std::size_t i = 0; i < evidence.pixels.size(); ++i) {
            if (say(i) > 0) squares.add(shapes(i, channel), seen(i), static_cast<double>(say(i)));
        }
        const Unknowns mix = squares.solve(1e-6);
        Mean<> ours, theirs;
        for (std::size_t i = 0; i < evidence.pixels.size(); ++i) {
            if (say(i) <= 0) continue;
            theirs.add(static_cast<float>(square(seen(i) - squares.dot(mix, shapes(i, channel)))), say(i));
            ours.add(square(dot(evidence.pixels[i].miss(), channel)), say(i));
        }
        best = larger(best, theirs.value() / (ours.value() + square(0.5F * one_code)));
    }
    return best;
}

/// Over the sprite's own outline, filled with a flat colour for each region and a gradient.
inline float texture_gain(const Evidence& evidence) {
    const auto say = [&](std::size_t i) { return evidence.pixels[i].inlier_say(); };
    const auto shapes = [&](std::size_t i, const Quad& channel) {
        const Evidence::Pixel& pixel = evidence.pixels[i];
        const auto coverage = static_cast<double>(pixel.expected.a);
        Unknowns values{coverage, coverage * pixel.x, coverage * pixel.y,
                        (1 - coverage) * static_cast<double>(dot(evidence.scene.background[i], channel))};
        for (std::size_t k = 0; k < evidence.regions.size(); ++k)
            values[4 + k] = static_cast<double>(evidence.regions[k][i].a);
        return values;
    };
    return gain_over(evidence, 4 + evidence.regions.size(), say, shapes);
}

/// Over a box with a gradient, as slots, bars and tiles are.
inline float shape_gain(const Evidence& evidence) {
    const Raster& expected = evidence.solution.expected;
    const Box box =
        bounds_of(expected.width, expected.height, [&](int x, int y) { return expected.at(x, y).a > 0.9F; });
    const auto say = [&](std::size_t i) {
        const Evidence::Pixel& pixel = evidence.pixels[i];
        const bool is_inside =
            pixel.x > box.left && pixel.x < box.right - 1 && pixel.y > box.top && pixel.y < box.bottom - 1;
        return is_inside && !pixel.is_outlier ? 1.0F : 0.0F;
    };
    return gain_over(evidence, 3, say, [&](std::size_t i, const Quad& /*channel*/) {
        return Unknowns{1, 1.0 * evidence.pixels[i].x, 1.0 * evidence.pixels[i].y};
    });
}

/// The share of the sprite's outline that the picture has too, with an unlike pixel just beyond it.
inline float outline_share(const Evidence& evidence) {
    const Raster &expected = evidence.solution.expected, &seen = evidence.scene.seen;
    const auto is_inside = [&](int x, int y) { return expected.nearest(x, y).a > 0.5F; };
    const float least_step = larger(3 * one_code, 1.5F * evidence.solution.noise.flat);  // above the noise
    Mean<> shown;
    for (const Evidence::Pixel& pixel : evidence.pixels) {
        for (const auto& [across, down] : neighbours) {
            if (!is_inside(pixel.x, pixel.y) || is_inside(pixel.x + across, pixel.y + down)) continue;
            const Quad step = seen.nearest(pixel.x + across, pixel.y + down) - pixel.seen;
            shown.add(!pixel.is_outlier && energy(step) > square(least_step) ? 1 : 0, 1);
        }
    }
    return shown.weight > 0 ? shown.value() : 1;  // art that fills the picture
}

/// Even a wrong model gains something from the right texture, or shows the outline.
inline bool is_hopeless(const Evidence& evidence) {
    return texture_gain(evidence) < 1 && outline_share(evidence) < 0.7F;
}

inline bool is_present(const Evidence& evidence) {
    // Another item with a like outline and shading gains up to about 6. A screen has millions of small places, so the
    // fewer the pixels, the greater a gain that comes by chance.
    const float pixels = evidence.area / static_cast<float>(larger(evidence.solution.place.scale, 1.0));
    const float least_gain = larger(8.0F, std::exp(smaller(200 / (pixels + 1), 50.0F)));
    // A part of something else may have the texture, but it goes on where the sprite would end. A dark outline on a
    // dark background hides much of a true one, so the greater the gain, the more it excuses.
    const float gain = texture_gain(evidence), outline = outline_share(evidence);
    if (gain >= least_gain && outline >= larger(0.7F * std::cbrt(least_gain / gain), 0.3F)) return true;
    // A flat texture has only its shape to go by, which is far easier to match.
    return outline > 0.9F && shape_gain(evidence) >= 10 * least_gain;
}

}  // namespace COLORMATRIX_DETAIL
