// Float images for fitting.
#pragma once

#include "../../image.hpp"
#include "geometry.hpp"
#include "statistics.hpp"

namespace COLORMATRIX_DETAIL {

/// Red, green, blue and alpha, where 1 is full.
struct Quad {
    float r = 0, g = 0, b = 0, a = 0;

    float operator[](int channel) const { return channel == 0 ? r : channel == 1 ? g : channel == 2 ? b : a; }
};

constexpr float one_code = 1.0F / 255;

inline Quad operator+(Quad p, Quad q) { return {p.r + q.r, p.g + q.g, p.b + q.b, p.a + q.a}; }
inline Quad operator-(Quad p, Quad q) { return {p.r - q.r, p.g - q.g, p.b - q.b, p.a - q.a}; }
inline Quad operator*(Quad p, Quad q) { return {p.r * q.r, p.g * q.g, p.b * q.b, p.a * q.a}; }
inline Quad operator*(Quad p, float factor) { return p * Quad{factor, factor, factor, factor}; }
inline Quad& operator+=(Quad& sum, Quad p) { return sum = sum + p; }

inline Quad with_alpha(Quad p, float alpha) { return {p.r, p.g, p.b, alpha}; }
inline Quad grey(float level) { return {level, level, level, 0}; }
inline float lightness(Quad p) { return (p.r + p.g + p.b) * (1.0F / 3); }
/// The mean square of red, green and blue.
inline float energy(Quad p) { return lightness(p * p); }
inline float dot(Quad p, Quad weights) { return p.r * weights.r + p.g * weights.g + p.b * weights.b; }
constexpr Quad luma{0.299F, 0.587F, 0.114F};  ///< JPEG's weights
inline Quad quad_of(const Rgba8& p) {
    return Quad{static_cast<float>(p.r), static_cast<float>(p.g), static_cast<float>(p.b), static_cast<float>(p.a)} *
           one_code;
}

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

}  // namespace COLORMATRIX_DETAIL
