// Solves for the regions' colours at a known placement: Gauss-Newton on the real dye kernels, reweighted so that a label
// or other outlier has no say.
#pragma once

#include "least_squares.hpp"
#include "scene.hpp"

namespace colormatrix::detail {

/// All errors are fractions of full.
struct ColorSolution {
    DyeModel model = DyeModel::keystone;
    int regions = 0;
    Unknowns values{};  ///< red, green and blue for the background's correction, then for each region
    double loss = 1e30;
    double error = 0;             ///< root mean square, without the outliers
    double outlier_share = 0;     ///< against the sprite's area
    double doubts[Dyes::max_regions]{};  ///< the standard error of each region's least certain channel

    double* channels(int region) { return values.data() + 3 * std::ptrdiff_t{region + 1}; }
    Color color(int region) const {
        const double* const channel = values.data() + 3 * std::ptrdiff_t{region + 1};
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
        window_ = footprint(sprite.texture, place_, 2, picture.difference.width / factor, picture.difference.height / factor);
        wanted_ = softened(resample(whole, {}, window_));
        for (const Quad& p : whole.pixels) strays_ += is_outlier(p) ? 1 : 0;
        for (const Quad& p : resample(whole, {}, window_).pixels) strays_ -= is_outlier(p) ? 1 : 0;
    }

    ColorSolution solve(DyeModel model, int regions) const {
        ColorSolution solution{model, regions};
        const std::size_t unknowns = 3 * static_cast<std::size_t>(regions + 1);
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
            for (std::size_t i = 3; i < unknowns; ++i) {
                double& doubt = solution.doubts[i / 3 - 1];
                doubt = larger(i % 3 == 0 ? 0 : doubt, noise * std::sqrt(larger(squares.variance(i), 0.0)));
            }
            const bool settled = std::equal(solution.values.begin(), solution.values.end(), before.values.begin(),
                                            [](double a, double b) { return magnitude(a - b) < 0.1 / 255; });
            if (settled && tolerance <= 4 * noise) break;
            tolerance = larger(tolerance / 3, 3 * noise);
        }
        judge(solution);
        return solution;
    }

private:
    static constexpr double outlier_miss = 24.0 / 255;
    static bool is_outlier(const Quad& miss) { return energy(miss) > outlier_miss * outlier_miss; }

    Raster softened(const Raster& image) const { return resampled_ ? blurred(image) : image; }

    /// The picture less the model. Alpha is the sprite's coverage.
    Raster misses_of(const ColorSolution& solution) const {
        Dyes dyes;
        for (int i = 0; i < solution.regions; ++i) dyes.push_back({solution.color(i), solution.model});
        Raster misses = softened(resample(sprite_.drawn(dyes, background_), place_, window_));
        for (std::size_t i = 0; i < misses.pixels.size(); ++i) {
            Quad& p = misses.pixels[i];
            for (std::size_t c = 0; c < 3; ++c) p[c] = wanted_.pixels[i][c] - p[c] - (1 - p[3]) * static_cast<float>(solution.values[c]);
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
        const std::size_t unknowns = 3 * static_cast<std::size_t>(solution.regions + 1);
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
                for (std::size_t i = 3; i < unknowns; ++i) slopes[i] = static_cast<double>(miss[c] - nudged_misses[i - 3].pixels[n][c]) / nudges[i];
                squares.add(slopes, static_cast<double>(miss[c]), weight * weight);
            }
        }
        // The color model ignores a colour's own lightness, so hold that still.
        for (std::size_t i = 3; i < unknowns && solution.model == DyeModel::color; i += 3) {
            Unknowns lightness{};
            lightness[i] = lightness[i + 1] = lightness[i + 2] = 1;
            squares.add(lightness, 0, 1e3);
        }
        return squares;
    }

    /// Of the colours that the color model treats alike, takes the one centred on mid-grey.
    static void constrain(ColorSolution& solution) {
        for (int region = 0; region < solution.regions; ++region) {
            double* const channel = solution.channels(region);
            const auto [low, high] = std::minmax({channel[0], channel[1], channel[2]});
            const double shift = solution.model == DyeModel::color ? 0.5 - (low + high) / 2 : 0;
            for (int c = 0; c < 3; ++c) channel[c] = clamp(channel[c] + shift, 0.0, solution.model == DyeModel::keystone ? 255.0 : 1.0);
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

}  // namespace colormatrix::detail
