// A picture at halving sizes, so that a look at any part of it costs no more than the look's own size.
#pragma once

#include "resample.hpp"

namespace COLORMATRIX_DETAIL {

/// What stands behind a picture's transparent pixels.
constexpr Quad backdrop{0.5F, 0.5F, 0.5F, 0};

inline Quad on_backdrop(const Rgba8& pixel) {
    const Quad p = quad_of(pixel);
    return with_alpha(backdrop + (p - backdrop) * p.a, 0);
}

class Pyramid {
public:
    struct Level {
        Raster image;
        double side;  ///< of one of its pixels, in the picture's own
    };

    /// The finest level has a pixel for each square of `side` pixels.
    Pyramid(const ImageView<const Rgba8>& picture, int side) : width_(picture.width()), height_(picture.height()) {
        const auto average = [&](int x, int y) {
            Quad sum;
            for (int v = y * side; v < (y + 1) * side; ++v) {
                for (int u = x * side; u < (x + 1) * side; ++u) {
                    sum += on_backdrop(picture(smaller(u, width_ - 1), smaller(v, height_ - 1)));
                }
            }
            return sum * (1 / static_cast<float>(side * side));
        };
        levels_.push_back(
            {raster_of(steps_to_cover(width_, side), steps_to_cover(height_, side), average), 1.0 * side});
        while (levels_.back().image.size() > 1) {
            levels_.push_back({reduced(levels_.back().image, 2, Beyond::edge), 2 * levels_.back().side});
        }
    }

    int width() const { return width_; }
    int height() const { return height_; }

    /// The coarsest whose pixels are at most `side`, or else the finest.
    const Level& level(double side) const {
        const auto is_coarser = [side](const Level& next) { return next.side > side; };
        return *(std::find_if(levels_.begin() + 1, levels_.end(), is_coarser) - 1);
    }

    /// The averages over a grid of cells, which stands in the picture at `grid`.
    Raster cells(const Placement& grid, int columns, int rows, double reach = 1) const {
        const Level& source = level(grid.scale * reach / 2);  // so that resampling adds little blur of its own
        return resample(source.image, then({source.side, 0, 0}, inverse(grid)), columns, rows, Beyond::edge, reach);
    }

private:
    int width_, height_;
    std::vector<Level> levels_;
};

}  // namespace COLORMATRIX_DETAIL
