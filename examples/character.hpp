// A character in layers, each drawn for the builder that recolours it.
#pragma once

#include <colormatrix/builders.hpp>
#include <colormatrix/draw_over.hpp>

#include "picture.hpp"

struct Outfit {
    colormatrix::Color hair, cloth, armor;
};

/// The outfit that leaves the art as it was drawn.
constexpr Outfit undyed{{1, 1, 1}, {0, 0, 0}, {1, 0, 0}};

class Character {
public:
    /// `effect` follows each layer's own recolouring.
    template <class Pixel>
    void draw(const Outfit& outfit, const colormatrix::ImageView<Pixel>& target,
              const colormatrix::ColorMatrix<>& effect = {}, bool turned = false) const {
        namespace cm = colormatrix;
        const auto draw_layer = [&](const cm::ColorMatrix<>& matrix, const Picture& layer) {
            cm::draw_over(cm::Chain(matrix).then(effect), turned ? layer.view().mirrored() : layer.view(), target)
                .or_abort();
        };
        draw_layer(cm::identity(), body_);
        draw_layer(cm::add(outfit.cloth), cloth_);
        draw_layer(cm::red_to_color(outfit.armor), armor_);
        draw_layer(cm::multiply(outfit.hair), hair_);
    }

private:
    Picture body_ = asset("body"), cloth_ = asset("cloth"), armor_ = asset("armor"), hair_ = asset("hair");
};
