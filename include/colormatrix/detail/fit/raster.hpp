// Float images for fitting: resampling, blurring, and finding where a picture is not background.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "../../image.hpp"

namespace colormatrix {

/// Where a texture stands in a picture: texture point (u, v) is at (x + scale * u, y + scale * v).
struct Placement {
    double scale = 1;
    double x = 0;
    double y = 0;
};

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

using Quad = std::array<float, 4>;

inline void add_scaled(Quad& sum, const Quad& value, float factor) {
    sum = {sum[0] + value[0] * factor, sum[1] + value[1] * factor, sum[2] + value[2] * factor,
           sum[3] + value[3] * factor};
}

/// The mean square of red, green and blue.
inline double energy(const Quad& q) { return static_cast<double>(q[0] * q[0] + q[1] * q[1] + q[2] * q[2]) / 3; }

struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    int longer_side() const { return larger(width(), height()); }
    bool empty() const { return width() <= 0 || height() <= 0; }
};

/// The smallest box around the positions where `holds(x, y)`.
template <class Predicate>
Box bounds_of(int width, int height, const Predicate& holds) {
    Box box{width, height, 0, 0};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (holds(x, y)) box = {smaller(box.left, x), smaller(box.top, y), larger(box.right, x + 1), y + 1};
        }
    }
    return box;
}

struct Raster {
    int width = 0, height = 0;
    std::vector<Quad> pixels;

    Raster() = default;
    Raster(int columns, int rows)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    explicit Raster(const ImageView<const Rgba8>& image) : Raster(image.width(), image.height()) {
        const auto real = [](std::uint8_t code) { return static_cast<float>(code) / 255; };
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                at(x, y) = {real(image(x, y).r), real(image(x, y).g), real(image(x, y).b), real(image(x, y).a)};
            }
        }
    }

    Quad& at(int x, int y) { return pixels.begin()[std::ptrdiff_t{y} * width + x]; }
    const Quad& at(int x, int y) const { return pixels.begin()[std::ptrdiff_t{y} * width + x]; }
    ImageView<RgbaF32> view() { return {static_cast<void*>(pixels.data()), width, height}; }
};

/// Calls `take(target, source, share)` for each source cell that overlaps each target cell, along one axis.
template <class Take>
void for_each_overlap(int sources, int targets, double scale, double offset, const Take& take) {
    for (int target = 0; target < targets; ++target) {
        const double from = larger((target - offset) / scale, 0.0);
        const double to = smaller((target + 1 - offset) / scale, static_cast<double>(sources));
        for (int source = static_cast<int>(from); from < to && source < to; ++source) {
            take(target, source,
                 static_cast<float>((smaller(source + 1.0, to) - larger<double>(source, from)) * scale));
        }
    }
}

/// The area average of a placed image, over the pixels of `window`. Outside the image lies zero.
inline Raster resample(const Raster& image, const Placement& place, const Box& window) {
    Raster tall(image.width, window.height());
    for_each_overlap(image.height, tall.height, place.scale, place.y - window.top, [&](int y, int source, float share) {
        for (int x = 0; x < image.width; ++x) add_scaled(tall.at(x, y), image.at(x, source), share);
    });
    struct Overlap {
        int target, source;
        float share;
    };
    std::vector<Overlap> columns;
    for_each_overlap(image.width, window.width(), place.scale, place.x - window.left,
                     [&](int x, int source, float share) {
                         columns.push_back({x, source, share});
                     });
    Raster result(window.width(), window.height());
    for (int y = 0; y < result.height; ++y) {
        for (const Overlap& o : columns) add_scaled(result.at(o.target, y), tall.at(o.source, y), o.share);
    }
    return result;
}

inline Raster reduced(const Raster& image, int factor) {
    return resample(image, {1.0 / factor, 0, 0},
                    {0, 0, (image.width + factor - 1) / factor, (image.height + factor - 1) / factor});
}

/// The placement in a picture that was reduced by `factor`.
inline Placement reduced(const Placement& place, double factor) {
    return {place.scale / factor, place.x / factor, place.y / factor};
}

/// The pixels of a `width` by `height` picture that a placed image touches, and `margin` more on each side.
inline Box footprint(const Raster& image, const Placement& place, int margin, int width, int height) {
    const auto edge = [](double position, int size) { return static_cast<int>(clamp<double>(position, 0, size)); };
    return {edge(place.x - margin, width), edge(place.y - margin, height),
            edge(std::ceil(place.x + place.scale * image.width) + margin, width),
            edge(std::ceil(place.y + place.scale * image.height) + margin, height)};
}

/// A 1-2-1 blur both ways. On a picture and its model alike, it hides how each was resampled or compressed.
inline Raster blurred(const Raster& image) {
    const auto pass = [](const Raster& from, int across, int down) {
        Raster to(from.width, from.height);
        for (int y = 0; y < from.height; ++y) {
            for (int x = 0; x < from.width; ++x) {
                add_scaled(to.at(x, y), from.at(x, y), 0.5F);
                add_scaled(to.at(x, y), from.at(larger(x - across, 0), larger(y - down, 0)), 0.25F);
                add_scaled(to.at(x, y),
                           from.at(smaller(x + across, from.width - 1), smaller(y + down, from.height - 1)), 0.25F);
            }
        }
        return to;
    };
    return pass(pass(image, 1, 0), 0, 1);
}

template <class T>
T median(std::vector<T> values) {
    if (values.empty()) return {};
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

}  // namespace COLORMATRIX_DETAIL
