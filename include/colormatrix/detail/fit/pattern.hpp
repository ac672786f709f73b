// Scores a place in a picture before the sprite's colours are known. Under every model, each channel of a dyed sprite
// is close to a mix of a few layers, so a place scores by how much of it the best mix explains.
#pragma once

#include <array>

#include "pyramid.hpp"
#include "sprite.hpp"

namespace COLORMATRIX_DETAIL {

struct Layers {
    static constexpr double longest_side = 128;  ///< four pixels for each of the finest cells

    double width, height;  ///< of the sprite
    double side;           ///< of the layers' pixels, in the sprite's
    Raster coverage;
    std::vector<Raster> shares;  ///< of each region
    std::vector<Raster> texels;  ///< the undyed part, and then each region's
    std::vector<Raster> curves;  ///< for each region: they peak at mid-grey, and the shaded and color models add them

    Layers(const Sprite& sprite, int regions)
        : width(sprite.width()), height(sprite.height()), side(std::ceil(larger(width, height) / longest_side)) {
        const Raster& own = sprite.texels();
        const auto in_grey = [&](const auto& level) {
            return reduced(raster_like(own, [&](std::size_t i) { return grey(level(i)); }), side, Beyond::nothing);
        };
        coverage = in_grey([&](std::size_t i) { return own[i].a; });
        Dyes black;
        for (int i = 0; i < regions; ++i) black.push_back(Color(0, 0, 0));
        texels.push_back(reduced(sprite.drawn(black), side, Beyond::nothing));
        for (int index = 0; index < regions; ++index) {
            const Raster region = sprite.region(index, regions);
            texels.push_back(reduced(region, side, Beyond::nothing));
            shares.push_back(in_grey([&](std::size_t i) { return region[i].a; }));
            curves.push_back(in_grey(
                [&](std::size_t i) { return region[i].a * smaller(lightness(own[i]), 1 - lightness(own[i])); }));
        }
    }
};

/// The layers on a grid of cells, with a ring of background around them.
class Pattern {
public:
    static constexpr int run = 16;  ///< places swept at once, which share the loads of a filter

    enum class Use {
        sweeping,  ///< few cells, where the outline says the most
        climbing,  ///< many, where the texture says the most, and a busy background must not drown it
    };

    /// `cell` and `pixel` are the sides of a cell and of a pixel of the picture, in the sprite's pixels.
    Pattern(const Layers& layers, double cell, double pixel, Use use)
        : columns_(steps_to_cover(layers.width, cell) + 2),
          rows_(steps_to_cover(layers.height, cell) + 2),
          grid_{cell, (layers.width - columns_ * cell) / 2, (layers.height - rows_ * cell) / 2} {
        const double reach = std::hypot(1.0, pixel / cell);  // the picture's pixels blur it before the cells do
        const auto on_grid = [&](const Raster& image) {
            return resample(image, then({layers.side, 0, 0}, inverse(grid_)), columns_, rows_, Beyond::nothing, reach);
        };
        const auto add_each = [&](const std::vector<Raster>& images) {
            for (const Raster& image : images) add_to_basis(on_grid(image));
        };
        const Raster coverage = on_grid(layers.coverage);
        choose_cells(coverage, use == Use::sweeping ? 0.25F : 0.05F);  // the ring's weight, against 1 inside
        add_to_basis(raster_of(columns_, rows_, [](int, int) { return grey(1); }));
        add_to_basis(coverage);
        if (use == Use::climbing) add_each(layers.shares);
        plain_count_ = basis_.size();
        add_each(layers.texels);
        if (use == Use::climbing) add_each(layers.curves);
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    /// Where the grid stands on the sprite.
    const Placement& grid() const { return grid_; }

    /// The share of the variance that is explained, with the grid's corner at each pixel of `picture` in turn. That
    /// holds a cell's average at every half cell. Its rows need `run` spare pixels. The scores are in rows of `width`.
    std::vector<float> sweep(Raster picture, int width, int height) const {
        for (Quad& p : picture.pixels) p.a = energy(p);
        std::vector<std::size_t> offsets;
        for (const Cell& cell : cells_) offsets.push_back(picture.index(2 * cell.x, 2 * cell.y));
        offsets.resize((offsets.size() + 3) / 4 * 4);
        std::vector<Values> filters = basis_;
        for (Values& filter : filters) {
            for (std::size_t i = 0; i < cells_.size(); ++i) filter[i] = with_alpha(filter[i], 1) * cells_[i].weight;
            filter.resize(offsets.size());
        }

        std::vector<float> scores;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; x += run) {
                const Run means = correlate(&picture.at(x, y), offsets, filters[0]);
                float explained[run]{};
                for (std::size_t k = 1; k < filters.size(); ++k) {
                    const Run parts = correlate(&picture.at(x, y), offsets, filters[k]);
                    for (std::size_t i = 0; i < run; ++i) explained[i] += energy(parts[i]);
                }
                for (std::size_t i = 0; i < static_cast<std::size_t>(smaller(run, width - x)); ++i) {
                    scores.push_back(explained[i] / (means[i].a - energy(means[i]) + square(flatness)));
                }
            }
        }
        return scores;
    }

    /// How surely the mix does better than a flat colour and a silhouette with flat regions do: by how much, and on how
    /// many cells. A label costs only its share.
    float score(const Pyramid& picture, const Placement& place) const {
        const Raster on_grid = picture.cells(then(grid_, place), columns_, rows_);
        Values seen(cells_.size());
        for (std::size_t i = 0; i < seen.size(); ++i) seen[i] = on_grid.at(cells_[i].x, cells_[i].y);

        const Values flat = robust_misses(seen, 1), plain = robust_misses(seen, plain_count_);
        const float cap = 2 * mean_size(flat, 1);
        // Any edge suits some silhouette, so that counts for less than the texture.
        const float rival = std::cbrt(mean_size(flat, cap) * square(mean_size(plain, cap)));
        const float ours = mean_size(robust_misses(seen, basis_.size()), cap);
        return std::log((rival + flatness) / (ours + flatness)) * std::sqrt(static_cast<float>(cells_.size()));
    }

private:
    struct Cell {
        int x, y;
        float weight;  ///< they sum to 1
    };
    using Values = std::vector<Quad>;  ///< one for each cell

    using Run = std::array<Quad, run>;
    static constexpr float flatness = one_code;  ///< variation below this is rounding, and matches nothing

    void choose_cells(const Raster& coverage, float background_weight) {
        const Raster nearby = blurred(coverage);
        float total = 0;
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < columns_; ++x) {
                if (nearby.at(x, y).r < 0.03F) continue;  // neither the sprite nor its ring
                cells_.push_back({x, y, background_weight + square(coverage.at(x, y).r)});
                total += cells_.back().weight;
            }
        }
        for (Cell& cell : cells_) cell.weight /= total;
    }

    Quad dot(const Values& p, const Values& q) const {
        Quad sum;
        for (std::size_t i = 0; i < cells_.size(); ++i) sum += p[i] * q[i] * cells_[i].weight;
        return sum;
    }

    /// What the first `count` of the basis leave unexplained.
    Values misses(Values values, std::size_t count) const {
        for (std::size_t k = 0; k < count; ++k) {
            const Quad amount = dot(values, basis_[k]);
            for (std::size_t i = 0; i < values.size(); ++i) values[i] = values[i] - basis_[k][i] * amount;
        }
        return values;
    }

    /// Fits, pulls the wildest cells in, and fits again.
    Values robust_misses(const Values& seen, std::size_t count) const {
        Values tamed = misses(seen, count), excess(seen.size());
        const float limit = 1.5F * mean_size(tamed, 1);
        for (std::size_t i = 0; i < seen.size(); ++i) {
            const float size = energy(tamed[i]);
            if (size > square(limit)) excess[i] = tamed[i] * (1 - limit / std::sqrt(size));
            tamed[i] = seen[i] - excess[i];
        }
        Values left = misses(std::move(tamed), count);
        for (std::size_t i = 0; i < seen.size(); ++i) left[i] += excess[i];
        return left;
    }

    float mean_size(const Values& values, float cap) const {
        float sum = 0;
        for (std::size_t i = 0; i < values.size(); ++i)
            sum += cells_[i].weight * smaller(std::sqrt(energy(values[i])), cap);
        return sum;
    }

    /// Gram-Schmidt, in each channel. A layer that adds next to nothing is left out.
    void add_to_basis(const Raster& layer) {
        Values values;
        for (const Cell& cell : cells_) values.push_back(with_alpha(layer.at(cell.x, cell.y), 0));
        values = misses(values, basis_.size());
        const Quad squares = dot(values, values);
        const auto to_unit = [](float sum) { return sum > square(flatness / 2) ? 1 / std::sqrt(sum) : 0; };
        const Quad factor{to_unit(squares.r), to_unit(squares.g), to_unit(squares.b), 0};
        for (Quad& value : values) value = value * factor;
        if (energy(factor) > 0 || basis_.empty()) basis_.push_back(std::move(values));
    }

    /// Four cells at a time, so that the sums pass through memory a quarter as often.
    static Run correlate(const Quad* corner, const std::vector<std::size_t>& offsets, const Values& filter) {
        Run sums{};
        for (std::size_t i = 0; i < offsets.size(); i += 4) {
            const Quad *p = corner + offsets[i], *q = corner + offsets[i + 1], *r = corner + offsets[i + 2],
                       *s = corner + offsets[i + 3];
            const Quad of_p = filter[i], of_q = filter[i + 1], of_r = filter[i + 2], of_s = filter[i + 3];
            for (std::size_t k = 0; k < run; ++k) sums[k] += (p[k] * of_p + q[k] * of_q) + (r[k] * of_r + s[k] * of_s);
        }
        return sums;
    }

    int columns_, rows_;
    Placement grid_;
    std::vector<Cell> cells_;
    std::vector<Values> basis_;    ///< orthonormal in each channel; the first is flat
    std::size_t plain_count_ = 0;  ///< how many of them have no texture
};

}  // namespace COLORMATRIX_DETAIL
