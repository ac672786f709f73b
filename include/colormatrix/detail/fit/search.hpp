// Proposes places for a sprite in a picture: sweeps every scale coarsely, then climbs from the best at finer grain.
#pragma once

#include "pattern.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double least_scale = 0.25, most_scale = 4;

struct Candidate {
    Placement place;  ///< of the sprite
    float score = 0;
};
using Candidates = std::vector<Candidate>;

class Search {
public:
    Search(const Sprite& sprite, int regions, const Pyramid& picture)
        : layers_(sprite, regions), picture_(picture), stride_(sprite.in_texture().scale) {}

    /// Best first, and never none. `progress` hears of the share that is done.
    Candidates candidates(const std::function<void(double)>& progress) const {
        // Art that fills its picture has no outline to be swept for.
        const double filling = smaller(picture_.width() / layers_.width, picture_.height() / layers_.height);
        Candidates found;
        const int first = steps_to_cover(std::log2(larger(least_scale, least_side / side() / stride_)), octave_step);
        const int last = steps_to_cover(std::log2(smaller(most_scale, filling / stride_)), octave_step);
        for (int step = first; step <= last; ++step) {
            const Candidates here = best_at(smaller(stride_ * std::exp2(step * octave_step), filling));
            found.insert(found.end(), here.begin(), here.end());
            progress(1 - std::exp2(2 * (first - step - 1) * octave_step));  // as the number of places falls
        }
        found = distinct(found);
        found.push_back({{filling, 0, 0}, 0});
        for (Candidate& candidate : found)
            candidate = climb(pattern(candidate.place.scale, fine_cells), candidate.place, 3);
        return distinct(found);
    }

    /// Whether a place is within the stated scales and the picture, give or take what a fit is unsure of.
    bool allows(const Placement& place) const {
        constexpr double slack = 0.04;
        const double margin = 1 + slack * place.scale * side();
        return place.scale >= (1 - slack) * least_scale * stride_ &&
               place.scale <= (1 + slack) * most_scale * stride_ && place.x >= -margin &&
               place.x + place.scale * layers_.width <= picture_.width() + margin && place.y >= -margin &&
               place.y + place.scale * layers_.height <= picture_.height() + margin;
    }

    /// Whether most of the smaller lies in the other, so that they cannot be two sprites.
    bool collide(const Placement& p, const Placement& q) const {
        return overlap(p, q) > 0.5 * square(smaller(p.scale, q.scale));
    }

private:
    /// Cells along the side. Eight tell a sprite from most of a screen, and allow steps of an eighth between scales.
    static constexpr double coarse_cells = 8, middle_cells = 14, fine_cells = 32;
    static constexpr double octave_step = 1.0 / 6;  ///< so the commonest scales, 1 and 2, are tried exactly
    static constexpr double least_side = 6;         ///< in pixels: anything matches a smaller sprite
    /// How many places pass each step. They set the time, and a full inventory must fit in them.
    static constexpr std::size_t peaks_per_scale = 512, climbs_per_scale = 48, finalists = 64;

    /// That of a square with the sprite's area.
    double side() const { return std::sqrt(layers_.width * layers_.height); }

    /// The area that two places have in common, against the sprite's own.
    double overlap(const Placement& p, const Placement& q) const {
        const auto common = [&](double p_start, double q_start, double length) {
            const double end = smaller(p_start + p.scale * length, q_start + q.scale * length);
            return larger(end - larger(p_start, q_start), 0.0) / length;
        };
        return common(p.x, q.x, layers_.width) * common(p.y, q.y, layers_.height);
    }

    /// A cell is always a little larger than the picture's pixels, whose phase would otherwise decide the score.
    Pattern pattern(double scale, double cells) const {
        return {layers_, larger(side() / cells, 1.25 / scale), 1 / scale, Pattern::Use::climbing};
    }

    Candidates best_at(double scale) const {
        Candidates found = best_of(peaks(scale), peaks_per_scale);
        const Pattern finer = pattern(scale, middle_cells);
        for (Candidate& candidate : found) candidate.score = finer.score(picture_, candidate.place);
        // A small picture has few peaks, and needs few climbs.
        found = best_of(found, clamp(found.size() / 10, climbs_per_scale / 4, climbs_per_scale));
        // Climbing seldom more than doubles a score, so those far behind the best stay where they are.
        const float least = found.empty() ? 0 : found.front().score / 3;
        for (Candidate& candidate : found) {
            if (candidate.score >= least) candidate = climb(finer, candidate.place, 2);
        }
        return found;
    }

    /// The places that score above their neighbours, at every half of a coarse cell.
    Candidates peaks(double scale) const {
        const double step = larger(scale * side() / coarse_cells / 2, 1.0);
        const Pattern coarse(layers_, 2 * step / scale, 1 / scale, Pattern::Use::sweeping);
        const int width = larger(static_cast<int>((picture_.width() - scale * layers_.width) / step + 1.5), 1);
        const int height = larger(static_cast<int>((picture_.height() - scale * layers_.height) / step + 1.5), 1);
        const Placement steps{step, scale * coarse.grid().x + step / 2, scale * coarse.grid().y + step / 2};
        const std::vector<float> scores = coarse.sweep(
            picture_.cells(steps, width + 2 * coarse.columns() + Pattern::run, height + 2 * coarse.rows(), 2), width,
            height);

        const auto score = [&](int x, int y) {
            return x < 0 || y < 0 || x >= width || y >= height ? 0 : scores.begin()[std::ptrdiff_t{y} * width + x];
        };
        Candidates found;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                // Of equal neighbours only the first is a peak, so a flat patch has one at most.
                const float here = score(x, y);
                const bool beats_earlier = here > score(x - 1, y) && here > score(x - 1, y - 1) &&
                                           here > score(x, y - 1) && here > score(x + 1, y - 1);
                const bool is_peak = beats_earlier && here >= score(x + 1, y) && here >= score(x - 1, y + 1) &&
                                     here >= score(x, y + 1) && here >= score(x + 1, y + 1);
                if (is_peak) found.push_back({{scale, x * step, y * step}, here});
            }
        }
        return found;
    }

    /// Moves and grows a place while that scores better, in steps that halve from half a cell.
    Candidate climb(const Pattern& pattern, const Placement& start, int halvings) const {
        constexpr int most_rounds = 4;
        Candidate best{start, pattern.score(picture_, start)};
        double step = start.scale * pattern.grid().scale;
        for (int halving = 0; halving < halvings; ++halving) {
            step /= 2;
            const auto tries = [&](double right, double down, double growth) {
                const Placement place = nudged(best.place, layers_.width, layers_.height, right, down, growth);
                const float score = allows(place) ? pattern.score(picture_, place) : best.score;
                if (score <= best.score) return false;
                best = {place, score};
                return true;
            };
            bool moved = true;
            for (int round = 0; moved && round < most_rounds; ++round) {
                moved = tries(step, 0, 0) || tries(-step, 0, 0);
                moved = tries(0, step, 0) || tries(0, -step, 0) || moved;
                moved = tries(0, 0, step) || tries(0, 0, -step) || moved;
            }
        }
        return best;
    }

    /// Best first.
    static Candidates best_of(Candidates all, std::size_t count) {
        std::stable_sort(all.begin(), all.end(),
                         [](const Candidate& p, const Candidate& q) { return p.score > q.score; });
        all.resize(smaller(all.size(), count));
        return all;
    }

    /// The finalists, best first, without those that would climb to the same place as a better one.
    Candidates distinct(const Candidates& all) const {
        Candidates kept;
        for (const Candidate& next : best_of(all, all.size())) {
            const auto repeats = [&](const Candidate& better) {
                return overlap(better.place, next.place) > 0.7 * square(larger(better.place.scale, next.place.scale));
            };
            if (kept.size() < finalists && std::none_of(kept.begin(), kept.end(), repeats)) kept.push_back(next);
        }
        return kept;
    }

    Layers layers_;
    const Pyramid& picture_;
    double stride_;  ///< texels to a pixel of the sprite
};

}  // namespace COLORMATRIX_DETAIL
