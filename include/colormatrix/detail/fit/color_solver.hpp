// Solves for the regions' colours and the exact place in a scene: Gauss-Newton on the real dye kernels, reweighted so
// that a label or other outlier has no say.
#pragma once

#include "renderer.hpp"

namespace COLORMATRIX_DETAIL {

class ColorSolver {
public:
    ColorSolver(const Sprite& sprite, const Scene& scene) : sprite_(sprite), scene_(scene), renderer_{sprite, scene} {}

    ColorSolution solve(DyeModel model, int regions) const {
        ColorSolution start{model, regions};
        std::fill(start.values.begin() + ColorSolution::first_color, start.values.end(), 0.5);
        ColorSolution best = settle(start, 1);
        // Small steps stop short of nearest-neighbour sampling, so a picture that looks sharp gets a start there too.
        const bool looks_sharp = best.values[ColorSolution::reach] + best.values[ColorSolution::softness] < -0.2;
        if (!looks_sharp) return best;
        start.values = best.values;
        start.values[ColorSolution::reach] = std::log(0.22);  // of a pixel
        start.values[ColorSolution::softness] = 0;
        ColorSolution sharp = settle(start, moving_tolerance / 2);
        return sharp.loss < best.loss ? sharp : best;
    }

    /// Fills in what follows from a solution's values.
    ColorSolution rendered(ColorSolution solution) const {
        solution.place = renderer_.place_of(solution);
        solution.expected = renderer_.render(sprite_.drawn(solution.dyes()), solution);
        solution.loss = loss_of(solution.expected);
        return solution;
    }

private:
    /// The tolerance narrows no faster than the colours settle, so that no pixel is an outlier for being late.
    ColorSolution settle(ColorSolution solution, float tolerance) const {
        constexpr int most_rounds = 24;
        for (int round = 0; round < most_rounds; ++round) {
            const auto change = static_cast<float>(improve(solution, tolerance));
            const bool is_narrow = tolerance <= 1.5F * solution.noise.flat;
            const bool is_still = change < 0.1F * larger(one_code, solution.noise.flat);
            if (is_narrow && is_still) break;
            tolerance = larger(solution.noise.flat, clamp(change / 2, tolerance / 3, tolerance / 1.3F));
        }
        return rendered(solution);
    }

    /// One step. Gives the largest change of a colour.
    double improve(ColorSolution& solution, float tolerance) const {
        const Raster drawn = sprite_.drawn(solution.dyes());
        const Raster expected = renderer_.render(drawn, solution);
        const Allowance allowance(scene_, expected);
        solution.noise = allowance.measure(scene_.seen, expected);

        const bool moves = !scene_.is_copy && tolerance < moving_tolerance;
        Slopes slopes(solution.unknowns());
        for (std::size_t k = moves ? 0 : std::size_t{ColorSolution::first_color}; k < slopes.size(); ++k)
            slopes[k] = renderer_.slope(k, solution, drawn, expected);
        LeastSquares squares(solution.unknowns());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            if (expected[i].a < least_coverage) continue;
            const Quad miss = scene_.seen[i] - expected[i];
            const float variance = allowance.variance(i, {tolerance, solution.noise.edges});
            const float weight = 1 / (variance * square(1 + energy(miss) / (9 * variance)));  // Geman-McClure
            for (int channel = 0; channel < 3; ++channel) {
                squares.add(factors_at(slopes, i, channel), static_cast<double>(miss[channel]),
                            static_cast<double>(weight));
            }
        }
        return take_step(solution, squares, static_cast<double>(tolerance));
    }

    static double take_step(ColorSolution& solution, LeastSquares& squares, double tolerance) {
        const double ridge = 1e-3 / square(tolerance);  // a thousandth of one pixel's say
        Unknowns information{};
        for (std::size_t k = 0; k < solution.unknowns(); ++k) information[k] = squares.information(k) + ridge;
        for (std::size_t k = 0; k < ColorSolution::first_color; ++k)
            squares.add(k, -solution.values[k], ColorSolution::place_prior);
        Unknowns step = bounded_step(solution, squares, ridge);

        const Unknowns before = solution.values;
        for (double& amount : step) amount = clamp(amount, -0.5, 0.5);
        solution.move(step);
        double change = 0;
        for (int region = 0; region < solution.regions; ++region) {
            double worst_variance = 0, best_information = 0;
            for (std::size_t k = ColorSolution::red_of(region); k < ColorSolution::red_of(region + 1); ++k) {
                change = larger(change, magnitude(solution.values[k] - before[k]));
                worst_variance = larger(worst_variance, squares.variance(k));
                best_information = larger(best_information, information[k]);
            }
            // The color model always leaves lightness open, and on a light texture high saturation too.
            solution.doubts[region] =
                std::sqrt(solution.model == DyeModel::color ? 1 / best_information : worst_variance);
        }
        return change;
    }

    /// Solves again without each unknown that would pass its bound, or the others would make up for a move that is not
    /// made.
    static Unknowns bounded_step(const ColorSolution& solution, LeastSquares& squares, double ridge) {
        const Unknowns free = LeastSquares(squares).solve(ridge);
        for (std::size_t k = 0; k < ColorSolution::first_color; ++k) {
            const double wanted = solution.values[k] + free[k],
                         allowed = clamp(wanted, ColorSolution::bounds[k][0], ColorSolution::bounds[k][1]);
            if (allowed != wanted) squares.add(k, allowed - solution.values[k], 100 * squares.information(k));
        }
        return squares.solve(ridge);
    }

    /// Cauchy's, at one noise for all solutions, so that they can be compared.
    double loss_of(const Raster& expected) const {
        double loss = 0;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const float coverage = clamp(expected[i].a, 0.0F, 1.0F);
            const float variance = square(4 * one_code) + square(1 - coverage) * scene_.background[i].a;
            loss += static_cast<double>(coverage * std::log1p(energy(scene_.seen[i] - expected[i]) / variance));
        }
        return loss;
    }

    /// Until the colours are this near, the place is held still, as a label could drag it away.
    static constexpr float moving_tolerance = 30 * one_code;
    static constexpr float least_coverage = 0.02F;
    const Sprite& sprite_;
    const Scene& scene_;
    Renderer renderer_;
};

}  // namespace COLORMATRIX_DETAIL
