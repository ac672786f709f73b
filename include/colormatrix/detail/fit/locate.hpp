// Finds a sprite in a picture before its colours are known. Under every model, a dyed region is close to a mix of two
// images: its texels, and a curve that peaks at mid-grey. So each placement is scored by the best such mix: first all
// of them on a tiny picture, then the best few, climbing, on larger ones.
#pragma once

#include "least_squares.hpp"
#include "scene.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double least_scale = 0.25, most_scale = 4;

/// A sprite's undyed part, then each region's texels, with the curve in their alpha.
class Layers {
public:
    Layers(const Sprite& sprite, int regions, const Quad& background) {
        Dyes black;
        for (int i = 0; i < regions; ++i) black.push_back(Color(0, 0, 0));
        layers_.push_back(sprite.drawn(black, background));
        for (int region = 0; region < regions; ++region) {
            Raster layer = sprite.weights(region, regions);
            for (std::size_t i = 0; i < layer.pixels.size(); ++i) {
                const Quad& t = sprite.texture.pixels[i];
                const float weight = layer.pixels[i][0] * t[3];
                const float light = (t[0] + t[1] + t[2]) / 3;
                layer.pixels[i] = {weight * t[0], weight * t[1], weight * t[2], weight * smaller(light, 1 - light)};
            }
            layers_.push_back(std::move(layer));
        }
    }

    const Raster& undyed() const { return layers_[0]; }
    std::size_t unknowns() const { return 2 * (layers_.size() - 1); }

    /// What each unknown multiplies, in one channel of one pixel.
    void factors(int x, int y, std::size_t channel, Unknowns& out) const {
        for (std::size_t i = 1; i < layers_.size(); ++i) {
            out[2 * i - 2] = static_cast<double>(layers_[i].at(x, y)[channel]);
            out[2 * i - 1] = static_cast<double>(layers_[i].at(x, y)[3]);
        }
    }

    /// For each layer, the picture summed against its colours, then against its alpha. The layers start at (left, top).
    std::vector<Quad> correlations(const Raster& picture, int left, int top) const {
        std::vector<Quad> sums;
        for (const Raster& layer : layers_) {
            Quad with_colors{}, with_alpha{};
            for (int y = larger(0, -top); y < smaller(layer.height, picture.height - top); ++y) {
                for (int x = larger(0, -left); x < smaller(layer.width, picture.width - left); ++x) {
                    const Quad& seen = picture.at(x + left, y + top);
                    const Quad& own = layer.at(x, y);
                    add_scaled(with_colors, {seen[0] * own[0], seen[1] * own[1], seen[2] * own[2], seen[3] * own[3]},
                               1);
                    add_scaled(with_alpha, seen, own[3]);
                }
            }
            sums.insert(sums.end(), {with_colors, with_alpha});
        }
        return sums;
    }

    template <class Change>
    Layers each(const Change& change) const {
        Layers changed;
        for (const Raster& layer : layers_) changed.layers_.push_back(change(layer));
        return changed;
    }

    Layers placed(const Placement& place, const Box& window) const {
        return each([&](const Raster& layer) { return resample(layer, place, window); });
    }

private:
    Layers() = default;
    std::vector<Raster> layers_;
};

struct Candidate {
    Placement place;
    double score;
};

inline void sort_best_first(std::vector<Candidate>& candidates) {
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
}

/// The picture and the layers, reduced until the foreground is about `side` pixels across.
class Level {
public:
    Level(const Layers& layers, const Picture& picture, const Box& foreground, int side)
        : picture_factor_((foreground.longer_side() + side - 1) / side),
          layer_factor_(larger(larger(layers.undyed().width, layers.undyed().height) / side, 1)),
          width_(layers.undyed().width),
          height_(layers.undyed().height),
          picture_(reduced(picture.difference, picture_factor_)),
          layers_(layers.each([this](const Raster& layer) { return reduced(layer, layer_factor_); })) {}

    /// The best whole-pixel offset at one scale, among those that put the sprite's centre in `foreground`.
    Candidate best_offset(double scale, const Box& foreground) const {
        const double across = width_ * scale / picture_factor_;
        const double down = height_ * scale / picture_factor_;
        const Layers pattern = layers_.placed({scale * layer_factor_ / picture_factor_, 0, 0},
                                              {0, 0, static_cast<int>(across) + 1, static_cast<int>(down) + 1});
        const Correlator correlator(pattern);
        Candidate best{{}, -1e30};
        for (int y = foreground.top / picture_factor_; y <= foreground.bottom / picture_factor_; ++y) {
            for (int x = foreground.left / picture_factor_; x <= foreground.right / picture_factor_; ++x) {
                const int left = x - static_cast<int>(across / 2);
                const int top = y - static_cast<int>(down / 2);
                const double score = correlator.explained_energy(picture_, left, top);
                if (score > best.score) {
                    best = {{scale, 1.0 * left * picture_factor_, 1.0 * top * picture_factor_}, score};
                }
            }
        }
        return best;
    }

    /// Moves the centre and the size by steps that halve, from `first_step` pixels of this level down to `last_step`.
    Candidate climb(const Placement& start, double first_step, double last_step) const {
        Candidate best{start, score(start)};
        int moves_left = 60;
        for (double step = first_step; step >= last_step;) {
            const Candidate before = best;
            const double shift = step * picture_factor_;
            const double growth = 2 * shift / larger(width_, height_);
            for (const Placement& move :
                 {Placement{0, shift, 0}, {0, 0, shift}, {growth, -growth * width_ / 2, -growth * height_ / 2}}) {
                for (const double sign : {1.0, -1.0}) {
                    const Placement next{best.place.scale + sign * move.scale, best.place.x + sign * move.x,
                                         best.place.y + sign * move.y};
                    const double next_score = next.scale > least_scale / 2 ? score(next) : best.score;
                    if (next_score <= best.score) continue;
                    best = {next, next_score};
                    break;
                }
            }
            if (best.score <= before.score || --moves_left < 0) step /= 2;
        }
        return best;
    }

private:
    /// Scores a pattern at any offset by plain least squares, whose matrix does not depend on the offset.
    class Correlator {
    public:
        explicit Correlator(const Layers& pattern) : pattern_(pattern), squares_(3, LeastSquares(pattern.unknowns())) {
            Unknowns factors{};
            for (std::size_t c = 0; c < 3; ++c) {
                for (int y = 0; y < pattern.undyed().height; ++y) {
                    for (int x = 0; x < pattern.undyed().width; ++x) {
                        pattern.factors(x, y, c, factors);
                        squares_[c].add(factors, 0);
                        const auto undyed = static_cast<double>(pattern.undyed().at(x, y)[c]);
                        undyed_energy_ += undyed * undyed;
                        for (std::size_t i = 0; i < pattern.unknowns(); ++i) {
                            undyed_moments_[c][i] += factors[i] * undyed;
                        }
                    }
                }
                squares_[c].solve(ridge);
            }
        }

        double explained_energy(const Raster& picture, int left, int top) const {
            const std::vector<Quad> own = pattern_.correlations(picture, left, top);
            double explained = -undyed_energy_;
            for (std::size_t c = 0; c < 3; ++c) {
                Unknowns moments{};
                for (std::size_t i = 0; i < pattern_.unknowns(); ++i) {
                    moments[i] = static_cast<double>(own[i + 2][c]) - undyed_moments_[c][i];
                }
                explained +=
                    2 * static_cast<double>(own[0][c]) + squares_[c].dot(moments, squares_[c].solution_for(moments));
            }
            return explained;
        }

    private:
        const Layers& pattern_;
        std::vector<LeastSquares> squares_;
        Unknowns undyed_moments_[3]{};
        double undyed_energy_ = 0;
    };

    /// How much robust loss the best mix removes from the picture.
    double score(const Placement& full_size) const {
        constexpr double tolerance = 24.0 / 255;
        Placement place = reduced(full_size, picture_factor_);
        place.scale *= layer_factor_;
        const Box window = footprint(layers_.undyed(), place, 0, picture_.width, picture_.height);
        if (window.empty()) return -1e30;
        const Layers placed = layers_.placed(place, window);
        Raster wanted = resample(picture_, {}, window);
        double removed = 0;
        for (std::size_t i = 0; i < wanted.pixels.size(); ++i) {
            removed += robust_loss(energy(wanted.pixels[i]), tolerance);
            add_scaled(wanted.pixels[i], placed.undyed().pixels[i], -1);
        }
        Raster misses(wanted.width, wanted.height);
        for (int round = 0; round < 2; ++round) misses = misses_of_best_mix(placed, wanted, misses, tolerance);
        for (const Quad& miss : misses.pixels) removed -= robust_loss(energy(miss), tolerance);
        return removed;
    }

    /// One round of reweighted least squares.
    static Raster misses_of_best_mix(const Layers& placed, const Raster& wanted, const Raster& last_misses,
                                     double tolerance) {
        Raster misses = wanted;
        Unknowns factors{};
        for (std::size_t c = 0; c < 3; ++c) {
            LeastSquares squares(placed.unknowns());
            for (int y = 0; y < wanted.height; ++y) {
                for (int x = 0; x < wanted.width; ++x) {
                    placed.factors(x, y, c, factors);
                    squares.add(factors, static_cast<double>(wanted.at(x, y)[c]),
                                robust_weight(energy(last_misses.at(x, y)), tolerance));
                }
            }
            const Unknowns mix = squares.solve(ridge);
            for (int y = 0; y < wanted.height; ++y) {
                for (int x = 0; x < wanted.width; ++x) {
                    placed.factors(x, y, c, factors);
                    misses.at(x, y)[c] -= static_cast<float>(squares.dot(factors, mix));
                }
            }
        }
        return misses;
    }

    static constexpr double ridge = 1e-3;
    int picture_factor_, layer_factor_;
    int width_, height_;  ///< of the sprite at full size
    Raster picture_;
    Layers layers_;
};

/// Requires a picture with some foreground.
inline Placement locate(const Sprite& sprite, int regions, const Picture& picture, const Box& foreground) {
    const Layers layers(sprite, regions, picture.background);
    const double fitting_scale = 1.0 * foreground.longer_side() / larger(sprite.texture.width, sprite.texture.height);

    // A label can make the foreground larger than the sprite, and cropping or low contrast can make it smaller.
    const Level tiny(layers, picture, foreground, 32);
    std::vector<Candidate> candidates;
    const double highest = clamp(fitting_scale * 1.6, least_scale, most_scale) * 1.05;
    for (double scale = clamp(fitting_scale / 4, least_scale, most_scale) / 1.05; scale <= highest;) {
        candidates.push_back(tiny.best_offset(scale, foreground));
        scale *= 1.06;
    }
    sort_best_first(candidates);
    candidates.resize(smaller<std::size_t>(candidates.size(), 6));
    // Art that fills its picture has no outline to be found by.
    const double filling = 1.0 * picture.difference.width / sprite.texture.width;
    candidates.push_back({{filling, 0, 0}, 0});

    for (Candidate& candidate : candidates) candidate = tiny.climb(candidate.place, 0.5, 0.12);
    sort_best_first(candidates);
    return Level(layers, picture, foreground, 96).climb(candidates[0].place, 0.5, 0.015).place;
}

}  // namespace COLORMATRIX_DETAIL
