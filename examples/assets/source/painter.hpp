// Paints shapes as if they were inflated and lit from the top left.
#pragma once

#include <algorithm>
#include <cmath>
#include <colormatrix/color.hpp>
#include <colormatrix/image.hpp>
#include <functional>
#include <vector>

namespace art {

namespace cm = colormatrix;

constexpr int side = 128;

struct Point {
    double x, y;
};

/// The distance to a shape's edge, negative inside.
using Shape = std::function<double(Point)>;

inline Shape ellipse(Point centre, double across, double down) {
    return [=](Point p) {
        return (std::hypot((p.x - centre.x) / across, (p.y - centre.y) / down) - 1) * std::min(across, down);
    };
}

inline Shape box(Point centre, double across, double down, double rounding) {
    return [=](Point p) {
        const double x = std::abs(p.x - centre.x) - across + rounding;
        const double y = std::abs(p.y - centre.y) - down + rounding;
        return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) - rounding;
    };
}

/// A line whose radius changes from one end to the other.
inline Shape stroke(Point from, Point to, double first_radius, double last_radius) {
    return [=](Point p) {
        const Point d{to.x - from.x, to.y - from.y};
        const double t = std::clamp(((p.x - from.x) * d.x + (p.y - from.y) * d.y) / (d.x * d.x + d.y * d.y), 0.0, 1.0);
        return std::hypot(p.x - from.x - t * d.x, p.y - from.y - t * d.y) - first_radius -
               t * (last_radius - first_radius);
    };
}

inline Shape joined(const Shape& a, const Shape& b, double fillet = 0.01) {
    return [=](Point p) {
        const double first = a(p);
        const double second = b(p);
        const double closeness = std::max(fillet - std::abs(first - second), 0.0);
        return std::min(first, second) - closeness * closeness / (4 * fillet);
    };
}

inline Shape overlap(const Shape& a, const Shape& b) {
    return [=](Point p) { return std::max(a(p), b(p)); };
}

inline Shape without(const Shape& a, const Shape& hole) {
    return [=](Point p) { return std::max(a(p), -hole(p)); };
}

/// A shape on the left, and its reflection.
inline Shape both_sides(const Shape& left) {
    return [=](Point p) { return left({std::min(p.x, side - p.x), p.y}); };
}

/// Smooth, repeatable noise in 0..1.
inline double noise(double x, double y) {
    const auto corner = [](double i, double j) {
        const unsigned hash = static_cast<unsigned>(i + 999) * 374761393U + static_cast<unsigned>(j + 999) * 668265263U;
        return ((hash ^ hash >> 13U) * 1274126177U >> 16U) / 65535.0;
    };
    const auto mix = [](double a, double b, double t) { return a + (b - a) * t * t * (3 - 2 * t); };
    const double i = std::floor(x);
    const double j = std::floor(y);
    return mix(mix(corner(i, j), corner(i + 1, j), x - i), mix(corner(i, j + 1), corner(i + 1, j + 1), x - i), y - j);
}

/// The light at a point of a shape: both parts are in 0..1.
struct Light {
    Point at;
    double diffuse, shine;
};

using Material = std::function<cm::Color(const Light&)>;

inline Material lit(const cm::Color& color, double gloss = 0.1) {
    return [=](const Light& light) {
        const auto channel = [&](double c) {
            return c * light.diffuse + (1 - c * light.diffuse) * gloss * light.shine;
        };
        return cm::Color(channel(color.r), channel(color.g), channel(color.b));
    };
}

class Canvas {
public:
    /// A solid with an outline, which casts a shadow on what is already there. It bulges over `depth` pixels.
    void solid(const Shape& shape, const Material& material, double depth) {
        for_each_sample([&](Point p, cm::Color& sample) {
            if (const double distance = shape(p); distance < 0) {
                Light light = light_at(shape, p, depth);
                if (distance > -0.9) light = {p, 0.22, 0};
                sample = cm::clamped(material(light));
            } else if (const double gap = shape({p.x - 0.6, p.y - 1.4}); gap < 1) {
                const double shade = 0.68 + 0.32 * std::max(gap, 0.0);
                sample = {sample.r * shade, sample.g * shade, sample.b * shade, sample.a};
            }
        });
    }

    /// Flat paint, blended by the colour's alpha.
    void paint(const Shape& shape, const cm::Color& c) {
        for_each_sample([&](Point p, cm::Color& sample) {
            if (shape(p) >= 0) return;
            const double below = sample.a * (1 - c.a);
            const double alpha = c.a + below;
            sample = {(c.r * c.a + sample.r * below) / alpha, (c.g * c.a + sample.g * below) / alpha,
                      (c.b * c.a + sample.b * below) / alpha, alpha};
        });
    }

    std::vector<cm::Rgba8> pixels() const {
        std::vector<cm::Rgba8> out;
        for (auto pixel = samples_.begin(); pixel != samples_.end(); pixel += per_pixel) {
            double sums[4] = {};
            std::for_each(pixel, pixel + per_pixel, [&](const cm::Color& sample) {
                for (int c = 0; c < 4; ++c) sums[c] += c < 3 ? sample[c] * sample.a : sample.a;
            });
            const auto code = [](double part, double whole) {
                return static_cast<std::uint8_t>(whole > 0 ? std::lround(255 * part / whole) : 0);
            };
            out.push_back(
                {code(sums[0], sums[3]), code(sums[1], sums[3]), code(sums[2], sums[3]), code(sums[3], per_pixel)});
        }
        return out;
    }

private:
    static constexpr int grid = 3, per_pixel = grid * grid;

    template <class Visit>
    void for_each_sample(const Visit& visit) {
        int index = 0;
        for (cm::Color& sample : samples_) {
            const int x = index / per_pixel % side * grid + index % grid;
            const int y = index / per_pixel / side * grid + index / grid % grid;
            visit(Point{(x + 0.5) / grid, (y + 0.5) / grid}, sample);
            ++index;
        }
    }

    static Light light_at(const Shape& shape, Point p, double depth) {
        const double rim = std::max(1 + shape(p) / depth, 0.0);
        const double x = rim * (shape({p.x + 0.5, p.y}) - shape({p.x - 0.5, p.y}));
        const double y = rim * (shape({p.x, p.y + 0.5}) - shape({p.x, p.y - 0.5}));
        const double z = std::sqrt(std::max(1 - x * x - y * y, 0.0));
        const double facing = std::max(-0.42 * x - 0.52 * y + 0.744 * z, 0.0);
        return {p, 0.42 + 0.58 * facing, std::pow(std::min(facing, 1.0), 22)};
    }

    std::vector<cm::Color> samples_ =
        std::vector<cm::Color>(std::size_t{side} * side * per_pixel, cm::Color(0, 0, 0, 0));
};

}  // namespace art
