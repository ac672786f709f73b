// Float images for fitting, and their resampling.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "../../dye_fit.hpp"
#include "../../image.hpp"

namespace COLORMATRIX_DETAIL {

/// `inner`, and then `outer`.
inline Placement then(const Placement& inner, const Placement& outer) {
    return {inner.scale * outer.scale, outer.x + outer.scale * inner.x, outer.y + outer.scale * inner.y};
}
inline Placement inverse(const Placement& place) {
    return {1 / place.scale, -place.x / place.scale, -place.y / place.scale};
}

/// A `width` by `height` image's place, moved, and grown about its centre so that its farthest edges move by `growth`.
inline Placement nudged(const Placement& place, double width, double height, double right, double down, double growth) {
    const double more = 2 * growth / larger(width, height);
    return {place.scale + more, place.x + right - more * width / 2, place.y + down - more * height / 2};
}

/// Red, green, blue and alpha, where 1 is full.
struct Quad {
    float r = 0, g = 0, b = 0, a = 0;

    float operator[](int channel) const { return channel == 0 ? r : channel == 1 ? g : channel == 2 ? b : a; }
};

constexpr float one_code = 1.0F / 255;

inline Quad operator+(const Quad& p, const Quad& q) { return {p.r + q.r, p.g + q.g, p.b + q.b, p.a + q.a}; }
inline Quad operator-(const Quad& p, const Quad& q) { return {p.r - q.r, p.g - q.g, p.b - q.b, p.a - q.a}; }
inline Quad operator*(const Quad& p, const Quad& q) { return {p.r * q.r, p.g * q.g, p.b * q.b, p.a * q.a}; }
inline Quad operator*(const Quad& p, float factor) { return p * Quad{factor, factor, factor, factor}; }
inline Quad& operator+=(Quad& sum, const Quad& p) { return sum = sum + p; }

inline Quad with_alpha(const Quad& p, float alpha) { return {p.r, p.g, p.b, alpha}; }
inline Quad grey(float level) { return {level, level, level, 0}; }
inline float lightness(const Quad& p) { return (p.r + p.g + p.b) * (1.0F / 3); }
/// The mean square of red, green and blue.
inline float energy(const Quad& p) { return lightness(p * p); }
inline float dot(const Quad& p, const Quad& weights) { return p.r * weights.r + p.g * weights.g + p.b * weights.b; }
constexpr Quad luma{0.299F, 0.587F, 0.114F};  ///< JPEG's weights
inline Quad quad_of(const Rgba8& p) {
    return Quad{static_cast<float>(p.r), static_cast<float>(p.g), static_cast<float>(p.b), static_cast<float>(p.a)} *
           one_code;
}

template <class T>
constexpr T square(T value) {
    return value * value;
}

struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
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

inline int steps_to_cover(double length, double step) { return static_cast<int>(std::ceil(length / step - 1e-9)); }

struct Raster {
    int width = 0, height = 0;
    std::vector<Quad> pixels;

    Raster() = default;
    Raster(int columns, int rows)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    std::size_t size() const { return pixels.size(); }
    std::size_t index(int x, int y) const { return static_cast<std::size_t>(std::ptrdiff_t{y} * width + x); }
    Quad& operator[](std::size_t i) { return pixels[i]; }
    const Quad& operator[](std::size_t i) const { return pixels[i]; }
    Quad& at(int x, int y) { return pixels[index(x, y)]; }
    const Quad& at(int x, int y) const { return pixels[index(x, y)]; }
    const Quad& nearest(int x, int y) const { return at(clamp(x, 0, width - 1), clamp(y, 0, height - 1)); }
    ImageView<RgbaF32> view() { return {static_cast<void*>(pixels.data()), width, height}; }
};

/// A raster of `pixel(x, y)`.
template <class Function>
Raster raster_of(int width, int height, const Function& pixel) {
    Raster image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.at(x, y) = pixel(x, y);
    }
    return image;
}

/// A raster of `pixel(index)`, with the size of `shape`.
template <class Function>
Raster raster_like(const Raster& shape, const Function& pixel) {
    Raster image(shape.width, shape.height);
    for (std::size_t i = 0; i < image.size(); ++i) image[i] = pixel(i);
    return image;
}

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
        for (const Tap& column : columns)
            result.at(column.target, y) += line.at(column.source - first, 0) * column.share;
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

/// The value that a share of them lies below, or 0 if there are none.
inline float quantile(std::vector<float> values, double share) {
    if (values.empty()) return 0;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(values.size()) * share);
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

inline float median(std::vector<float> values) { return quantile(std::move(values), 0.5); }

}  // namespace COLORMATRIX_DETAIL
