// Screenshots with known answers, for the fit's tests and benchmark. Nothing here shares code with the fit.
#pragma once

#include <colormatrix/fit_dyes.hpp>
#include <functional>
#include <iterator>

#include "label.hpp"
#include "picture.hpp"
#include "pixels.hpp"

namespace support {

using reference::Rgba;
using Formula = Rgba (*)(const Rgba&, const Rgba&);
inline constexpr Formula formulas[] = {reference::keystone, reference::shaded, reference::color_blend};

struct Art {
    Picture texture, mask;
    std::size_t regions;

    Picture dyed(const std::vector<Rgba>& colors, Formula formula = reference::keystone) const {
        Picture picture = texture;
        for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
            const Rgba texel = to_real(texture.pixels[i]);
            std::vector<Rgba> results = colors;
            for (Rgba& color : results) color = formula(color, texel);
            picture.pixels[i] = from_real<cm::Rgba8>(reference::masked(texel, to_real(mask.pixels[i]), results));
        }
        return picture;
    }

    /// How far a fit's dyes are from giving `truth`: the root mean square in the worst region, in codes.
    double miss(const cm::DyeFit& fit, const Picture& truth) const {
        std::vector<Rgba> colors;
        colors.reserve(regions);
        for (int i = 0; i < fit.dyes.size(); ++i) {
            colors.push_back({fit.dyes[i].color().r, fit.dyes[i].color().g, fit.dyes[i].color().b, 1});
        }
        const Picture again = dyed(colors, formulas[static_cast<int>(fit.model)]);
        double worst = 0;
        for (std::size_t region = 0; region < regions; ++region) {
            double squares = 0, weights = 1e-9;
            for (std::size_t i = 0; i < truth.pixels.size(); ++i) {
                const Rgba got = to_real(again.pixels[i]), wanted = to_real(truth.pixels[i]);
                const double weight = to_real(mask.pixels[i])[region] * to_real(mask.pixels[i])[3] * wanted[3];
                for (std::size_t c = 0; c < 3; ++c) squares += weight * std::pow(got[c] - wanted[c], 2) / 3;
                weights += weight;
            }
            worst = std::max(worst, 255 * std::sqrt(squares / weights));
        }
        return worst;
    }
};

inline Art sample_art(const std::string& name) {
    return {asset(name), asset(name + "_mask"), name == "post" ? 1U : 2U};
}

inline Rgba random_color(Random& random, int low = 20, int high = 255) {
    return {random.between(low, high) / 255.0, random.between(low, high) / 255.0, random.between(low, high) / 255.0, 1};
}

inline std::vector<Rgba> random_colors(Random& random, std::size_t count) {
    std::vector<Rgba> colors(count);
    for (Rgba& color : colors) color = random_color(random);
    return colors;
}

/// A paint program's colourise, with its lightness slider moved: none of the dye models.
inline Rgba colourised(const Rgba& color, const Rgba& texel) {
    const double level = 0.25 + 0.75 * (texel[0] + texel[1] + texel[2]) / 3;
    return reference::shaded(color, {level, level, level, texel[3]});
}

inline Rgba colourised_darker(const Rgba& color, const Rgba& texel) {
    const double level = 0.8 * (texel[0] + texel[1] + texel[2]) / 3;
    return reference::shaded(color, {level, level, level, texel[3]});
}

/// A paint program's overlay blend.
inline Rgba overlaid(const Rgba& color, const Rgba& texel) {
    const auto blend = [&](std::size_t c) {
        return texel[c] < 0.5 ? 2 * texel[c] * color[c] : 1 - 2 * (1 - texel[c]) * (1 - color[c]);
    };
    return {blend(0), blend(1), blend(2), texel[3]};
}

/// A keystone, on a texture with more contrast.
inline Rgba steepened(const Rgba& color, const Rgba& texel) {
    return reference::keystone(color,
                               {std::pow(texel[0], 1.3), std::pow(texel[1], 1.3), std::pow(texel[2], 1.3), texel[3]});
}

inline constexpr Formula foreign_formulas[] = {colourised, colourised_darker, overlaid, steepened};

enum class Backdrop { plain, frame, slot, floor };

/// A grid of square cells.
inline Picture backdrop(Backdrop style, int width, int height, int cell, Random& random) {
    const Rgba base = random_color(random, 20, 130), rim = random_color(random, 110, 220);
    const int tile = random.between(9, 24), shift = random.between(0, tile);
    const auto shade = [&](double factor) { return Rgba{base[0] * factor, base[1] * factor, base[2] * factor, 1}; };
    const auto color_at = [&](int x, int y) {
        const int u = x % cell, v = y % cell, edge = std::min({u, v, cell - 1 - u, cell - 1 - v});
        if (style == Backdrop::frame) return edge < 2 ? rim : base;
        if (style == Backdrop::slot)
            return edge < 1 ? shade(0.3) : edge >= 4 ? shade(1 + 0.3 * v / cell) : u + v < cell ? shade(0.55) : rim;
        if (style == Backdrop::plain) return base;
        if ((x + shift) % tile == 0 || (y + shift) % tile == 0) return shade(0.45);
        return shade(((x + shift) / tile + (y + shift) / tile) % 2 * 0.3 + 1 + 0.12 * random.signed_fraction());
    };
    Picture picture(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) picture.view()(x, y) = from_real<cm::Rgba8>(color_at(x, y));
    }
    return picture;
}

enum class Filter { area, nearest, bilinear };

/// The premultiplied colour at a point of an image.
inline Rgba sample(const Picture& image, double u, double v, bool smooth) {
    const auto texel = [&](double x, double y) {
        const auto one = image.view().crop(std::llround(std::floor(x)), std::llround(std::floor(y)), 1, 1);
        return one.empty() ? Rgba{} : reference::premultiply(to_real(one(0, 0)));
    };
    if (!smooth) return texel(u, v);
    const double across = u - 0.5 - std::floor(u - 0.5), down = v - 0.5 - std::floor(v - 0.5);
    Rgba sum{};
    for (const int right : {0, 1}) {
        for (const int below : {0, 1}) {
            const Rgba corner = texel(u - 0.5 + right, v - 0.5 + below);
            const double weight = (right == 1 ? across : 1 - across) * (below == 1 ? down : 1 - down);
            for (std::size_t c = 0; c < 4; ++c) sum[c] += weight * corner[c];
        }
    }
    return sum;
}

/// An area average is taken from 6x6 points.
inline void paste(Picture& shot, const Picture& sprite, const cm::Placement& place, Filter filter) {
    const int points = filter == Filter::area ? 6 : 1;
    const auto first = [&](double start) { return std::max(static_cast<int>(start - place.scale), 0); };
    for (int y = first(place.y); y < shot.height && y < place.y + place.scale * (sprite.height + 1); ++y) {
        for (int x = first(place.x); x < shot.width && x < place.x + place.scale * (sprite.width + 1); ++x) {
            Rgba sum{};
            for (int point = 0; point < points * points; ++point) {
                const int across = point % points, down = point / points;
                const Rgba seen =
                    sample(sprite, (x + (across + 0.5) / points - place.x) / place.scale,
                           (y + (down + 0.5) / points - place.y) / place.scale, filter == Filter::bilinear);
                for (std::size_t c = 0; c < 4; ++c) sum[c] += seen[c] / (points * points);
            }
            shot.view()(x, y) = from_real<cm::Rgba8>(reference::over(sum, to_real(shot.view()(x, y))));
        }
    }
}

/// A yellow stack count, with its top left corner at (x, y).
inline void write_count(Picture& shot, int x, int y, int size) {
    Picture count(24, 10);
    write_label(count.view(), 0, 0, "250");
    write_label(count.view(), 1, 0, "250");
    for (cm::Rgba8& p : count.pixels) p = {255, 255, 0, p.a};
    paste(shot, count, {1.0 * size, 1.0 * x, 1.0 * y}, Filter::nearest);
}

/// A dark, translucent strip across the picture.
inline void darken(Picture& shot, int top, int bottom, double factor) {
    for (int y = std::max(top, 0); y < std::min(bottom, shot.height); ++y) {
        for (int x = 0; x < shot.width; ++x) {
            const Rgba p = to_real(shot.view()(x, y));
            shot.view()(x, y) = from_real<cm::Rgba8>({p[0] * factor, p[1] * factor, p[2] * factor, 1});
        }
    }
}

/// Up to quality 90, its chroma has half the resolution.
inline Picture through_jpeg(Picture shot, int quality) {
    std::vector<stbi_uc> file;
    const auto append = [](void* to, void* bytes, int size) {
        std::copy_n(static_cast<stbi_uc*>(bytes), size, std::back_inserter(*static_cast<std::vector<stbi_uc>*>(to)));
    };
    stbi_write_jpg_to_func(append, &file, shot.width, shot.height, 4, shot.pixels.data(), quality);
    stbi_uc* const bytes =
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &shot.width, &shot.height, nullptr, 4);
    std::memcpy(shot.pixels.data(), bytes, 4 * shot.pixels.size());
    stbi_image_free(bytes);
    return shot;
}

}  // namespace support
