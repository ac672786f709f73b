// What `fit_dyes` takes and gives.
#pragma once

#include <functional>
#include <optional>

#include "dye.hpp"

namespace colormatrix {

/// Where a texture stands in a picture: texture point (u, v) is at (x + scale * u, y + scale * v).
struct Placement {
    double scale = 1;
    double x = 0;
    double y = 0;
};

struct DyeFitOptions {
    std::optional<DyeModel> model;           ///< without one, all three are tried
    int regions = 0;                         ///< 1 to 4, or 0 to work it out
    std::function<void(double)> progress{};  ///< hears now and then of the share of the search that is done
};

struct DyeFit {
    enum class Region {
        seen,
        hidden,  ///< covered, too small or too dark to give a colour
        unused,  ///< the mask has none of it, though it has a later region
    };

    /// Use `dyes` only if this is true: a model explains the picture, and no region is hidden.
    bool trustworthy = false;
    bool explained = false;  ///< the sprite is `found`, and the model is right for each region that is seen
    bool found = false;      ///< without this, the rest is only the best attempt

    DyeModel model = DyeModel::keystone;
    /// Ready for `dye`. Keystones may exceed 1. The color model ignores a colour's lightness, so that is set to 50%.
    Dyes dyes;
    Region regions[Dyes::max_regions]{};

    Placement placement;
    Color background;          ///< the mean of what surrounds the sprite
    double error = 0;          ///< the root mean square of what remains, in codes, without the outliers
    double outlier_share = 0;  ///< the pixels that were ignored, against the sprite's area
};

}  // namespace colormatrix
