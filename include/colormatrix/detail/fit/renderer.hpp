// Draws a scene as a solution has it, and how that changes with each of the solution's unknowns.
#pragma once

#include "color_solution.hpp"

namespace COLORMATRIX_DETAIL {

struct Renderer {
    const Sprite& sprite;
    const Scene& scene;

    Placement place_of(const ColorSolution& solution) const {
        return nudged(scene.place, sprite.width(), sprite.height(), solution.values[ColorSolution::right],
                      solution.values[ColorSolution::down], solution.values[ColorSolution::growth]);
    }

    /// The drawn sprite in its place, on the background.
    Raster render(const Raster& drawn, const ColorSolution& solution) const {
        const auto behind = [&](std::size_t i) { return with_alpha(scene.background[i], 0); };
        Raster image = resample(drawn, place_of(solution), scene.seen.width, scene.seen.height, Beyond::nothing,
                                std::exp(solution.values[ColorSolution::reach]));
        for (std::size_t i = 0; i < image.size(); ++i) image[i] = image[i] - behind(i) * image[i].a;
        if (!scene.is_copy) degrade(image, solution);
        for (std::size_t i = 0; i < image.size(); ++i) image[i] += behind(i);
        return image;
    }

    /// `drawn` and `expected` are the solution's own sprite and scene.
    Raster slope(std::size_t unknown, const ColorSolution& solution, const Raster& drawn,
                 const Raster& expected) const {
        const bool is_color = unknown >= ColorSolution::first_color;
        const double nudge = (solution.is_high(unknown) ? -1 : 1) * (is_color ? 1.0 / 256 : 1.0 / 32);
        const ColorSolution other = solution.moved(unknown, nudge);
        const Raster changed = is_color ? render(sprite.drawn(other.dyes()), other) : render(drawn, other);
        return raster_like(expected,
                           [&](std::size_t i) { return (changed[i] - expected[i]) * static_cast<float>(1 / nudge); });
    }

private:
    /// Does to the model what smoothing and compression did to the picture.
    void degrade(Raster& image, const ColorSolution& solution) const {
        const auto amount = [&](std::size_t k) { return static_cast<float>(solution.values[k]); };
        const Raster soft = blurred(image, smoothing_reach(scene.place.scale));
        for (std::size_t i = 0; i < image.size(); ++i)
            image[i] += (soft[i] - image[i]) * amount(ColorSolution::softness);
        const Raster smeared = blurred(image, smear_reach(scene));
        for (std::size_t i = 0; i < image.size(); ++i) {
            const Quad smear = smeared[i] - image[i];
            image[i] +=
                with_alpha(smear - grey(dot(smear, luma)), smear.a / 2) * amount(ColorSolution::chroma_softness);
        }
    }
};

/// One for each unknown. An unknown that is held still has an empty one.
using Slopes = std::vector<Raster>;

inline Unknowns factors_at(const Slopes& slopes, std::size_t pixel, int channel) {
    Unknowns factors{};
    for (std::size_t k = 0; k < slopes.size(); ++k) {
        if (slopes[k].size() != 0) factors[k] = static_cast<double>(slopes[k][pixel][channel]);
    }
    return factors;
}

}  // namespace COLORMATRIX_DETAIL
