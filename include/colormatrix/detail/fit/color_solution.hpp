// One account of a scene: the sprite's place and colours, and how the picture was resampled.
#pragma once

#include "least_squares.hpp"
#include "noise.hpp"

namespace COLORMATRIX_DETAIL {

/// Errors are fractions of full.
struct ColorSolution {
    /// The unknowns: a nudge to the place; the logarithm of the width that a pixel averages, which is small for
    /// nearest-neighbour sampling and a texel's for bilinear; how much softer or sharper the picture is than that; how
    /// much softer still its chroma is, as JPEG's is; then each region's colour.
    enum : std::size_t { right, down, growth, reach, softness, chroma_softness, first_color };

    DyeModel model = DyeModel::keystone;
    int regions = 0;
    Unknowns values{};

    Placement place{};  ///< of the sprite, in the scene
    Raster expected{};  ///< the scene as this solution has it. Alpha is the sprite's coverage
    Noise noise{};
    double loss = 1e30;
    double doubts[Dyes::max_regions]{};  ///< the standard error of each region's colour, were the noise white

    static std::size_t red_of(int region) { return first_color + 3 * static_cast<std::size_t>(region); }
    std::size_t unknowns() const { return red_of(regions); }
    Color color(int region) const {
        return {values[red_of(region)], values[red_of(region) + 1], values[red_of(region) + 2]};
    }
    float smear() const { return static_cast<float>(values[chroma_softness]); }
    Dyes dyes() const {
        Dyes list;
        for (int i = 0; i < regions; ++i) list.push_back({color(i), model});
        return list;
    }

    static constexpr double bounds[first_color][2] = {{-1.5, 1.5}, {-1.5, 1.5},
                                                      {-1.5, 1.5},  // the search is right to within a pixel
                                                      {-2.5, 1.5},  // from a point, to a texel at the greatest scale
                                                      {-1, 1},      // from a sharpening filter, to one more blur
                                                      {0, 1.5}};    // from lossless, to a poor JPEG

    /// Where the picture says little, this weight keeps the place and the softness within about a half of their start.
    static constexpr double place_prior = 4;

    /// Adds a step to the unknowns, and keeps them sensible.
    void move(const Unknowns& step) {
        for (std::size_t k = 0; k < first_color; ++k)
            values[k] = clamp(values[k] + step[k], bounds[k][0], bounds[k][1]);
        for (std::size_t k = first_color; k < unknowns(); ++k) {
            if (model != DyeModel::color)
                values[k] = clamp(values[k] + step[k], 0.0, model == DyeModel::keystone ? 255.0 : 1.0);
        }
        for (int i = 0; i < regions && model == DyeModel::color; ++i)
            move_chroma(&values[red_of(i)], step[red_of(i)], step[red_of(i) + 1]);
    }

    /// The values alone, after a step in one unknown.
    ColorSolution moved(std::size_t unknown, double amount) const {
        ColorSolution other{model, regions, values};
        Unknowns step{};
        step[unknown] = amount;
        other.move(step);
        return other;
    }

    /// Whether a small step of an unknown is best taken downward, to stay clear of its upper bound.
    bool is_high(std::size_t k) const {
        if (model != DyeModel::color || k < first_color) return values[k] > 0.5;
        const bool is_outward = (k - first_color) % 3 == 0;
        return is_outward && larger(larger(values[k], values[k + 1]), values[k + 2]) > 0.75;  // half saturated
    }

private:
    /// The color model ignores a colour's lightness, so that stays at 50%. Its steps are away from grey and around it:
    /// along the channels, slopes break wherever two are equal, as they are in pure red.
    static void move_chroma(double* rgb, double outward, double around) {
        const double mean = (rgb[0] + rgb[1] + rgb[2]) / 3;
        const double size = std::hypot(rgb[0] - mean, rgb[1] - mean, rgb[2] - mean);
        double away[3] = {std::sqrt(0.5), -std::sqrt(0.5), 0};
        for (int c = 0; c < 3 && size > 1e-6; ++c) away[c] = (rgb[c] - mean) / size;
        for (int c = 0; c < 3; ++c)
            rgb[c] += outward * away[c] + around * (away[(c + 1) % 3] - away[(c + 2) % 3]) / std::sqrt(3.0);
        const auto [low, high] = std::minmax({rgb[0], rgb[1], rgb[2]});
        for (int c = 0; c < 3; ++c)
            rgb[c] = clamp(0.5 + (rgb[c] - (low + high) / 2) / larger(high - low, 1.0), 0.0, 1.0);
    }
};

}  // namespace COLORMATRIX_DETAIL
