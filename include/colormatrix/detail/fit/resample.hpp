// Moves, scales and blurs a raster, by area averages.
#pragma once

#include "raster.hpp"

namespace COLORMATRIX_DETAIL {

/// What lies beyond an image: nothing around a sprite, and more of the same around a picture.
enum class Beyond { nothing, edge };

struct Tap {
    int target, source;
    float share;
};

/// Along one axis, what each source pixel gives to a target's average over `reach` targets. They are in target order.
inline std::vector<Tap> taps_of(int sources, int targets, double scale, double offset, double reach, Beyond beyond) {
    std::vector<Tap> taps;
    taps.reserve(static_cast<std::size_t>(targets * (reach / scale + 2)));
    const double length = reach / scale;
    for (int target = 0; target < targets; ++target) {
        const double from = (target + (1 - reach) / 2 - offset) / scale, to = from + length;
        for (auto source = static_cast<int>(std::floor(from)); source < to; ++source) {
            if (beyond == Beyond::nothing && (source < 0 || source >= sources)) continue;
            const double overlap = smaller(source + 1.0, to) - larger<double>(source, from);
            taps.push_back({target, clamp(source, 0, sources - 1), static_cast<float>(overlap / length)});
        }
    }
    return taps;
}

/// A placed image as a `width` by `height` one. Each pixel is the average of a square with sides of `reach` pixels.
inline Raster resample(const Raster& image, const Placement& place, int width, int height, Beyond beyond,
                       double reach = 1) {
    const std::vector<Tap> rows = taps_of(image.height, height, place.scale, place.y, reach, beyond);
    const std::vector<Tap> columns = taps_of(image.width, width, place.scale, place.x, reach, beyond);
    Raster result(width, height);
    if (columns.empty()) return result;
    const int first = columns.front().source;
    Raster line(columns.back().source + 1 - first, 1);
    for (auto tap = rows.begin(); tap != rows.end();) {
        const int y = tap->target;
        std::fill(line.pixels.begin(), line.pixels.end(), Quad{});
        for (; tap != rows.end() && tap->target == y; ++tap) {
            const Quad* source = &image.at(first, tap->source);
            const float share = tap->share;
            for (Quad& sum : line.pixels) sum += *source++ * share;
        }
        for (auto column = columns.begin(); column != columns.end();) {
            const int x = column->target;
            Quad sum;
            for (; column != columns.end() && column->target == x; ++column)
                sum += line.at(column->source - first, 0) * column->share;
            result.at(x, y) = sum;
        }
    }
    return result;
}

/// All of an image, with one pixel for each square of `side` pixels.
inline Raster reduced(const Raster& image, double side, Beyond beyond) {
    return resample(image, {1 / side, 0, 0}, steps_to_cover(image.width, side), steps_to_cover(image.height, side),
                    beyond);
}

/// The usual reach gives the weights 1, 2, 1.
inline Raster blurred(const Raster& image, double reach = 2) {
    return resample(image, {}, image.width, image.height, Beyond::edge, reach);
}

}  // namespace COLORMATRIX_DETAIL
