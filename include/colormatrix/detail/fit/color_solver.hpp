// Solves for the regions' colours at a known placement: Gauss-Newton on the real dye kernels, reweighted so that a
// label or other outlier has no say.
#pragma once

#include "least_squares.hpp"
#include "scene.hpp"

namespace COLORMATRIX_DETAIL {

/// All errors are fractions of full.
struct ColorSolution {
    static constexpr std::size_t softness = 3, chroma_softness = 4, first_color = 5;

    DyeModel model = DyeModel::keystone;
    int regions = 0;
    /// The background's correction in red, green and blue; how much softer the picture is than an area average; how
    /// much softer still its chroma is, as JPEG's is; then red, green and blue for each region.
    Unknowns values{};
    double loss = 1e30;
    double error = 0;                    ///< root mean square, without the outliers
    double area = 0;                     ///< of the sprite, in the pixels that were compared
    double outlier_share = 0;            ///< against the sprite's area
    double doubts[Dyes::max_regions]{};  ///< the standard error of each region's least certain channel

    std::size_t unknowns() const { return first_color + 3 * static_cast<std::size_t>(regions); }
    double* channels(int region) { return values.data() + first_color + 3 * std::ptrdiff_t{region}; }
    Color color(int region) const {
        const double* const channel = values.data() + first_color + 3 * std::ptrdiff_t{region};
        return {channel[0], channel[1], channel[2]};
    }
};

class ColorSolver {
public:
    /// A picture that is `resampled` is compared no finer than the texture, and blurred.
    ColorSolver(const Sprite& sprite, const Picture& picture, const Placement& place, bool resampled)
        : sprite_(sprite), background_(picture.background), resampled_(resampled) {
        const double side = place.scale * larger(sprite.texture.width, sprite.texture.height);
        const int factor = resampled ? static_cast<int>(larger(larger(place.scale, side / 96), 1.0)) : 1;
        const Raster whole = reduced(picture.difference, factor);
        place_ = reduced(place, factor);
        // A partial last row or column would be diluted by the zeros beyond it.
        window_ =
            footprint(sprite.texture, place_, 2, picture.difference.width / factor, picture.difference.height / factor);
        wanted_ = softened(resample(whole, {}, window_));
        for (const Quad& p : whole.pixels) strays_ += is_outlier(p) ? 1 : 0;
        for (const Quad& p : resample(whole, {}, window_).pixels) strays_ -= is_outlier(p) ? 1 : 0;
    }

    ColorSolution solve(DyeModel model, int regions) const {
        ColorSolution solution{model, regions};
        const std::size_t unknowns = solution.unknowns();
        std::fill_n(solution.channels(0), 3 * regions, 0.5);
        // The tolerance starts wide, so that a small region is not taken for an outlier before its colour is near.
        double tolerance = 1;
        for (int round = 0; round < 16; ++round) {
            const Raster misses = misses_of(solution);
            LeastSquares squares = linearize(solution, misses, tolerance);
            const Unknowns change = squares.solve(1e-7);
            const ColorSolution before = solution;
            for (std::size_t i = 0; i < unknowns; ++i) solution.values[i] += change[i];
            constrain(solution);

            const double noise = typical_miss(misses);
            for (int region = 0; region < regions; ++region) {
                const std::size_t red = ColorSolution::first_color + 3 * static_cast<std::size_t>(region);
                solution.doubts[region] = (resampled_ ? noise / blur_damping : noise) *
                                          std::sqrt(larger(larger(squares.variance(red), squares.variance(red + 1)),
                                                           squares.variance(red + 2)));
            }
            const bool settled = std::equal(solution.values.begin(), solution.values.end(), before.values.begin(),
                                            [](double a, double b) { return magnitude(a - b) < 0.1 / 255; });
            if (settled && tolerance <= 4 * noise) break;
            tolerance = larger(tolerance / 3, 3 * noise);
        }
        judge(solution);
        // A keystone that exceeds 1 by no more than its uncertainty is an ordinary colour.
        for (int i = 0; i < 3 * regions; ++i) {
            double& channel = solution.channels(0)[i];
            if (channel < 1 + (resampled_ ? 3.0 : 0.5) / 255 + 2 * solution.doubts[i / 3]) {
                channel = smaller(channel, 1.0);
            }
        }
        return solution;
    }

private:
    static constexpr double blur_damping = 0.375;  ///< how much `blurred` quietens noise, though no fit is surer for it
    static constexpr double outlier_miss = 24.0 / 255;
    static bool is_outlier(const Quad& miss) { return energy(miss) > outlier_miss * outlier_miss; }

    Raster softened(const Raster& image) const { return resampled_ ? blurred(image) : image; }

    /// Does to the model what resampling and compression did to the picture.
    static void degrade(Raster& image, const ColorSolution& solution) {
        const Raster soft = blurred(image);
        const Raster softer = blurred(soft);
        for (std::size_t i = 0; i < image.pixels.size(); ++i) {
            Quad blur = soft.pixels[i];
            Quad chroma_blur = softer.pixels[i];
            add_scaled(blur, image.pixels[i], -1);
            add_scaled(chroma_blur, image.pixels[i], -1);
            const float luma = 0.299F * chroma_blur[0] + 0.587F * chroma_blur[1] + 0.114F * chroma_blur[2];
            add_scaled(image.pixels[i], blur, static_cast<float>(solution.values[ColorSolution::softness]));
            add_scaled(image.pixels[i], {chroma_blur[0] - luma, chroma_blur[1] - luma, chroma_blur[2] - luma, 0},
                       static_cast<float>(solution.values[ColorSolution::chroma_softness]));
        }
    }

    /// The picture less the model. Alpha is the sprite's coverage.
    Raster misses_of(const ColorSolution& solution) const {
        Dyes dyes;
        for (int i = 0; i < solution.regions; ++i) dyes.push_back({solution.color(i), solution.model});
        Raster misses = softened(resample(sprite_.drawn(dyes, background_), place_, window_));
        if (resampled_) degrade(misses, solution);
        for (std::size_t i = 0; i < misses.pixels.size(); ++i) {
            Quad& p = misses.pixels[i];
            for (std::size_t c = 0; c < 3; ++c) {
                p[c] = wanted_.pixels[i][c] - p[c] - (1 - p[3]) * static_cast<float>(solution.values[c]);
            }
        }
        return misses;
    }

    /// Never less than rounding to codes explains.
    static double typical_miss(const Raster& misses) {
        std::vector<double> energies;
        for (const Quad& miss : misses.pixels) {
            if (miss[3] > 0.25F) energies.push_back(energy(miss));
        }
        return larger(std::sqrt(median(energies)), 0.3 / 255);
    }

    LeastSquares linearize(const ColorSolution& solution, const Raster& misses, double tolerance) const {
        const std::size_t unknowns = solution.unknowns();
        std::vector<Raster> nudged_misses;
        Unknowns nudges{};
        for (std::size_t i = 3; i < unknowns; ++i) {
            ColorSolution nudged = solution;
            nudges[i] = solution.values[i] > 0.5 ? -1.0 / 256 : 1.0 / 256;
            nudged.values[i] += nudges[i];
            nudged_misses.push_back(misses_of(nudged));
        }
        LeastSquares squares(unknowns);
        for (std::size_t n = 0; n < misses.pixels.size(); ++n) {
            const Quad& miss = misses.pixels[n];
            const double weight = robust_weight(energy(miss), tolerance);
            for (std::size_t c = 0; c < 3; ++c) {
                Unknowns slopes{};
                slopes[c] = static_cast<double>(1 - miss[3]);
                for (std::size_t i = 3; i < unknowns; ++i) {
                    slopes[i] = static_cast<double>(miss[c] - nudged_misses[i - 3].pixels[n][c]) / nudges[i];
                }
                squares.add(slopes, static_cast<double>(miss[c]), weight * weight);
            }
        }
        // The color model ignores a colour's own lightness, so hold that still.
        for (std::size_t i = ColorSolution::first_color; i < unknowns && solution.model == DyeModel::color; i += 3) {
            Unknowns lightness{};
            lightness[i] = lightness[i + 1] = lightness[i + 2] = 1;
            squares.add(lightness, 0, 1e3);
        }
        return squares;
    }

    /// Keeps the unknowns sensible. Of the colours that the color model treats alike, takes the one centred on
    /// mid-grey.
    static void constrain(ColorSolution& solution) {
        solution.values[ColorSolution::softness] = clamp(solution.values[ColorSolution::softness], -0.6, 1.0);
        solution.values[ColorSolution::chroma_softness] =
            clamp(solution.values[ColorSolution::chroma_softness], 0.0, 1.5);
        for (int region = 0; region < solution.regions; ++region) {
            double* const channel = solution.channels(region);
            const auto [low, high] = std::minmax({channel[0], channel[1], channel[2]});
            const double shift = solution.model == DyeModel::color ? 0.5 - (low + high) / 2 : 0;
            for (int c = 0; c < 3; ++c) {
                channel[c] = clamp(channel[c] + shift, 0.0, solution.model == DyeModel::keystone ? 255.0 : 1.0);
            }
        }
    }

    void judge(ColorSolution& solution) const {
        double area = 0, inlier_area = 0, squares = 0, outliers = strays_;
        solution.loss = 0;
        for (const Quad& miss : misses_of(solution).pixels) {
            const auto coverage = static_cast<double>(miss[3]);
            area += coverage;
            solution.loss += robust_loss(energy(miss), 4.0 / 255);
            if (is_outlier(miss)) {
                outliers += 1;
            } else {
                inlier_area += coverage;
                squares += coverage * energy(miss);
            }
        }
        solution.error = inlier_area > 0 ? std::sqrt(squares / inlier_area) : outlier_miss;
        solution.area = area;
        solution.outlier_share = outliers / larger(area, 1e-9);
    }

    const Sprite& sprite_;
    Quad background_;
    bool resampled_;
    Placement place_;
    Box window_;
    Raster wanted_;
    double strays_ = 0;  ///< the outliers beyond the window
};

}  // namespace COLORMATRIX_DETAIL
