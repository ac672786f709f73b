// Recovers the colours of a mask's regions from a picture of the dyed sprite, such as a screenshot. Fitting allocates.
#pragma once

#include "detail/fit/color_solver.hpp"
#include "detail/fit/locate.hpp"
#include "detail/pipeline/checks.hpp"

namespace colormatrix {

struct DyeFitOptions {
    std::optional<DyeModel> model;  ///< without one, all three are tried
    int regions = 0;                ///< 1 to 4, or 0 to work it out
};

struct DyeFit {
    enum class Region {
        seen,
        hidden,  ///< covered, cropped, too small or too dark to give a colour
        unused,  ///< the mask has none of it, though it has a later region
    };

    /// Use `dyes` only if this is true: a model explains the picture, and no region is hidden.
    bool trustworthy = false;
    bool explained = false;

    DyeModel model = DyeModel::keystone;
    /// Ready for `dye`. Keystones may exceed 1. The color model ignores a colour's lightness, so that is set to 50%.
    Dyes dyes;
    Region regions[Dyes::max_regions]{};

    Placement placement;
    Color background;
    double error = 0;          ///< the root mean square of what remains, in codes, without the outliers
    double outlier_share = 0;  ///< the pixels that were ignored, against the sprite's area
};

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

/// As good as rounding to codes allows.
inline bool is_perfect(const ColorSolution& solution) {
    return solution.error < 0.6 / 255 && solution.outlier_share < 0.01;
}

/// Earlier choices win unless a later one is clearly better: keystone before the other models, and the regions that the
/// mask appears to use before other counts.
inline ColorSolution best_solution(const ColorSolver& solver, const DyeFitOptions& options, int likely_regions,
                                   bool try_other_counts) {
    ColorSolution best;
    for (const int regions : {likely_regions, 4, 1, 2}) {
        const bool first = best.regions == 0;
        if (!first && (!try_other_counts || (regions >= likely_regions && regions != 4))) continue;
        for (const DyeModel model : {DyeModel::keystone, DyeModel::shaded, DyeModel::color}) {
            if (options.model.value_or(model) != model) continue;
            const ColorSolution solution = solver.solve(model, regions);
            if (solution.loss < best.loss * (first ? 0.9 : 0.5)) best = solution;
        }
        if (is_perfect(best)) break;
    }
    return best;
}

inline DyeFit::Region region_state(const ColorSolution& solution, int region, const ImageView<const Rgba8>& mask) {
    constexpr double most_doubt = 4.0 / 255;
    if (solution.doubts[region] <= most_doubt) return DyeFit::Region::seen;
    const Box used = bounds_of(mask.width(), mask.height(), [&](int x, int y) {
        const Rgba8& p = mask(x, y);
        return (region == 0   ? p.r
                : region == 1 ? p.g
                : region == 2 ? p.b
                              : p.a) != 0 &&
               (p.a != 0 || solution.regions == 4);
    });
    return used.empty() ? DyeFit::Region::unused : DyeFit::Region::hidden;
}

inline DyeFit describe(const ColorSolution& solution, const Picture& picture, const ImageView<const Rgba8>& mask) {
    // A JPEG screenshot with a label on it stays within both limits; a wrong sprite or model does not. JPEG's errors
    // lie along edges, so they weigh more in a small sprite.
    const double most_error = clamp(3 + 160 / std::sqrt(solution.area + 1), 5.0, 8.0);
    constexpr double most_outliers = 0.5;
    DyeFit fit;
    fit.model = solution.model;
    fit.error = 255 * solution.error;
    fit.outlier_share = solution.outlier_share;
    fit.trustworthy = fit.explained = fit.error <= most_error && fit.outlier_share <= most_outliers;
    const auto background = [&](std::size_t c) {
        return static_cast<double>(picture.background[c]) + solution.values[c];
    };
    fit.background = clamped({background(0), background(1), background(2)});
    for (int i = 0; i < solution.regions; ++i) {
        fit.regions[i] = region_state(solution, i, mask);
        fit.dyes.push_back(fit.regions[i] == DyeFit::Region::unused ? Dye({1, 1, 1}, solution.model)
                                                                    : Dye(solution.color(i), solution.model));
        fit.trustworthy = fit.trustworthy && fit.regions[i] != DyeFit::Region::hidden;
    }
    return fit;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// `picture` shows the dyed texture at 1/4 to 4 times its size, anywhere on a plain or transparent background. It may
/// be a JPEG, and may have a label drawn over a corner. Look at `trustworthy` before using the result.
template <class Texel = RgbaF32>
COLORMATRIX_API Result<DyeFit> fit_dyes(const ImageView<const Rgba8>& texture, const ImageView<const Rgba8>& mask,
                                        const ImageView<const Rgba8>& picture, const DyeFitOptions& options = {}) {
    using namespace detail;
    if (const Result<void> sizes = verify_sizes(area_of(texture), area_of(mask)); !sizes) return sizes.error();
    if (!is_valid(area_of(picture))) return bad_view;
    if (options.regions < 0 || options.regions > Dyes::max_regions) {
        return Error{ErrorCode::bad_region_count, "a mask has one to four regions"};
    }
    const Box visible =
        bounds_of(texture.width(), texture.height(), [&](int x, int y) { return texture(x, y).a != 0; });
    if (visible.empty() || picture.empty()) {
        return Error{ErrorCode::not_visible, "the texture or the picture shows nothing"};
    }
    const int regions = options.regions > 0 ? options.regions : regions_used(mask);
    if (regions == 0) return Error{ErrorCode::not_visible, "the mask is blank: it marks no region"};

    const Sprite sprite{Raster(texture.crop(visible.left, visible.top, visible.width(), visible.height())),
                        mask.crop(visible.left, visible.top, visible.width(), visible.height()), dye_in_place<Texel>};
    const Picture shot(picture);
    Placement place{1, 1.0 * visible.left, 1.0 * visible.top};
    ColorSolution solution;
    if (picture.width() == texture.width() && picture.height() == texture.height()) {
        solution = best_solution(ColorSolver(sprite, shot, place, false), options, regions, options.regions == 0);
    }
    if (solution.regions == 0 || !is_perfect(solution)) {
        const Box foreground = shot.foreground();
        if (foreground.empty()) {
            return Error{ErrorCode::not_visible, "the picture is one plain colour: no sprite can be seen in it"};
        }
        place = locate(sprite, regions, shot, foreground);
        solution = best_solution(ColorSolver(sprite, shot, place, true), options, regions, false);
    }
    DyeFit fit = describe(solution, shot, mask);
    fit.placement = {place.scale, place.x - place.scale * visible.left, place.y - place.scale * visible.top};
    return fit;
}

/// Draws what a fit takes the picture to show: the dyed texture in its place, on the background.
template <class Texel = RgbaF32>
COLORMATRIX_API Result<void> reconstruct(const DyeFit& fit, const ImageView<const Rgba8>& texture,
                                         const ImageView<const Rgba8>& mask, const ImageView<Rgba8>& picture) {
    using namespace detail;
    if (const Result<void> sizes = verify_sizes(area_of(texture), area_of(mask)); !sizes) return sizes;
    if (!is_valid(area_of(picture))) return bad_view;
    if (const Result<void> dyes = verify_dyes(fit.dyes, pixel_format<Rgba8>); !dyes) return dyes;
    const Quad background{static_cast<float>(fit.background.r), static_cast<float>(fit.background.g),
                          static_cast<float>(fit.background.b), 1};
    const Raster drawn = resample(Sprite{Raster(texture), mask, dye_in_place<Texel>}.drawn(fit.dyes, background),
                                  fit.placement, {0, 0, picture.width(), picture.height()});
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const auto code = [&](std::size_t c) {
                return static_cast<std::uint8_t>(
                    std::lround(clamp(drawn.at(x, y)[c] + background[c], 0.0F, 1.0F) * 255));
            };
            picture(x, y) = {code(0), code(1), code(2), 255};
        }
    }
    return {};
}

}  // namespace colormatrix
