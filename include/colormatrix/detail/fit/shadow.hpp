// Finds a dark, translucent strip that ends just where a region does, by the background beside the sprite.
#pragma once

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
                if (pixel.is_background) lanes_[lane].push_back({line, pixel.lightness});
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
        for (const std::vector<Sample>& lane : lanes_) {
            std::vector<float> beside_region, beside_rest;
            for (const Sample& sample : lane) {
                const Line& line = lines_[sample.line];
                if (line.region > 0 || line.has_witness)
                    (line.region > 0 ? beside_region : beside_rest).push_back(sample.lightness);
            }
            darker.add(quantile(beside_region, 0.75) < 0.85F * quantile(beside_rest, 0.25) ? 1 : 0,
                       static_cast<float>(beside_region.size() * beside_rest.size()));
        }
        return darker.value() > 0.6F;
    }

private:
    struct Line {
        float region = 0;
        bool has_witness = false;
    };
    struct Sample {
        std::size_t line;
        float lightness;
    };
    std::vector<Line> lines_;
    std::vector<std::vector<Sample>> lanes_;  ///< of the background
};

inline bool is_in_shadow(const std::vector<ShadowPixel>& pixels, int width, int height) {
    const auto across = static_cast<std::size_t>(width), down = static_cast<std::size_t>(height);
    const Lines rows(down, across, [&](std::size_t y, std::size_t x) { return pixels[y * across + x]; });
    const Lines columns(across, down, [&](std::size_t x, std::size_t y) { return pixels[y * across + x]; });
    return (rows.region_has_its_own() && rows.darken_beside_region()) ||
           (columns.region_has_its_own() && columns.darken_beside_region());
}

}  // namespace COLORMATRIX_DETAIL
