// Finds a dark, translucent strip that ends just where a region does, by the background beside the sprite.
#pragma once

#include "../base/math.hpp"
#include "statistics.hpp"

namespace COLORMATRIX_DETAIL {

struct ShadowPixel {
    bool is_region = false;
    bool is_witness = false;  ///< another part of the sprite, light enough to show a shadow, and showing none
    bool is_background = false;
    float lightness = 0;
};

/// A scene's pixels by rows or by columns. A strip runs along the lines, and a lane crosses them.
class Lines {
public:
    template <class PixelAt>
    Lines(std::size_t lines, std::size_t lanes, const PixelAt& pixel_at) : lines_(lines), lanes_(lanes) {
        for (std::size_t line = 0; line < lines; ++line) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const ShadowPixel& pixel = pixel_at(line, lane);
                lines_[line].region += pixel.is_region ? 1.0F : 0.0F;
                lines_[line].has_witness = lines_[line].has_witness || pixel.is_witness;
                lanes_[lane].push_back(pixel.is_background ? pixel.lightness : -1);
            }
        }
    }

    /// No strip can cover a line with a witness on it, and one over less than three quarters of a region leaves
    /// outliers.
    bool region_has_its_own() const {
        Mean<> witnessed;
        for (const Line& line : lines_) witnessed.add(line.has_witness ? 1 : 0, line.region);
        return witnessed.value() <= 0.25F;
    }

    /// Whether clearly most lanes are darker beside the region than beside the witnesses, by more than a slot's own
    /// gradient. Quartiles see past grout, and keep a floor's lighter and darker tiles from passing for a shadow.
    bool darken_beside_region() const {
        Mean<> darker;
        std::vector<float> all_beside_region, all_beside_rest;
        for (const std::vector<float>& lane : lanes_) {
            std::vector<float> beside_region, beside_rest;
            for (std::size_t i = 0; i < lines_.size(); ++i) {
                if (lane[i] >= 0 && lines_[i].region > 0) beside_region.push_back(lane[i]);
                if (lane[i] >= 0 && lines_[i].region == 0 && lines_[i].has_witness) beside_rest.push_back(lane[i]);
            }
            darker.add(quantile(beside_region, 0.75) < 0.85F * quantile(beside_rest, 0.25) ? 1 : 0,
                       static_cast<float>(beside_region.size() * beside_rest.size()));
            if (beside_region.empty() || beside_rest.empty()) continue;
            all_beside_region.insert(all_beside_region.end(), beside_region.begin(), beside_region.end());
            all_beside_rest.insert(all_beside_rest.end(), beside_rest.begin(), beside_rest.end());
        }
        // A faint strip fails that on a chequered floor, but it darkens both the lighter and the darker tiles.
        // Grout among the darker ones hides some of their fall.
        const auto falls = [&](double share, float factor) {
            return quantile(all_beside_region, share) < factor * quantile(all_beside_rest, share);
        };
        return darker.value() > 0.6F || (falls(0.9, 0.82F) && falls(0.25, 0.88F));
    }

    /// Whether the background darkens in one clean step just where the region begins. This sees a faint strip on a
    /// chequered floor, whose own edges darken only some lanes, or have grout.
    bool step_down_at_region() const {
        for (std::size_t edge = 2; edge + 1 < lines_.size(); ++edge) {
            if (parts_region_from_rest(edge, true) && steps_down(edge - 2, edge - 1, edge, edge + 1)) return true;
            if (parts_region_from_rest(edge, false) && steps_down(edge + 1, edge, edge - 1, edge - 2)) return true;
        }
        return false;
    }

private:
    /// `edge` lies before the line of that index. One line on the wrong side of it is let pass.
    bool parts_region_from_rest(std::size_t edge, bool region_is_after) const {
        int region_outside = 0, witnesses_inside = 0, witnesses_outside = 0;
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            const bool is_inside = (i >= edge) == region_is_after;
            region_outside += !is_inside && lines_[i].region > 0 ? 1 : 0;
            (is_inside ? witnesses_inside : witnesses_outside) += lines_[i].has_witness ? 1 : 0;
        }
        return region_outside <= 1 && witnesses_inside <= 1 && witnesses_outside > 1;
    }

    /// Whether nearly all lanes are level across the first two lines, and level but a fifth darker across the last two.
    bool steps_down(std::size_t outer, std::size_t before, std::size_t after, std::size_t inner) const {
        Mean<> steps;
        float sums[4] = {};
        for (const std::vector<float>& lane : lanes_) {
            const float levels[] = {lane[outer], lane[before], lane[after], lane[inner]};
            if (*std::min_element(levels, levels + 4) < 0) continue;
            steps.add(levels[2] + levels[3] < 0.9F * (levels[0] + levels[1]) ? 1 : 0, 1);
            for (std::size_t i = 0; i < 4; ++i) sums[i] += levels[i];
        }
        const auto are_level = [](float p, float q) { return smaller(p, q) > 0.88F * larger(p, q); };
        return steps.weight >= 4 && steps.value() > 0.85F && sums[2] < 0.82F * sums[1] && are_level(sums[0], sums[1]) &&
               are_level(sums[2], sums[3]);
    }

    struct Line {
        float region = 0;
        bool has_witness = false;
    };
    std::vector<Line> lines_;
    std::vector<std::vector<float>> lanes_;  ///< the lightness in each line, or -1 where it is not background
};

inline bool is_in_shadow(const std::vector<ShadowPixel>& pixels, int width, int height) {
    const auto across = static_cast<std::size_t>(width), down = static_cast<std::size_t>(height);
    const Lines rows(down, across, [&](std::size_t y, std::size_t x) { return pixels[y * across + x]; });
    const Lines columns(across, down, [&](std::size_t x, std::size_t y) { return pixels[y * across + x]; });
    const auto shows_strip = [](const Lines& lines) {
        return lines.region_has_its_own() && (lines.darken_beside_region() || lines.step_down_at_region());
    };
    return shows_strip(rows) || shows_strip(columns);
}

}  // namespace COLORMATRIX_DETAIL
