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
    void draw(const Outfit& outfit, const colormatrix::ImageView<colormatrix::Rgba8>& target) const {
        namespace cm = colormatrix;
        cm::draw_over(cm::identity(), body_.view(), target);
        cm::draw_over(cm::add(outfit.cloth), cloth_.view(), target);
        cm::draw_over(cm::red_to_color(outfit.armor), armor_.view(), target);
        cm::draw_over(cm::multiply(outfit.hair), hair_.view(), target);
    }

private:
    Picture body_ = asset("body"), cloth_ = asset("cloth"), armor_ = asset("armor"), hair_ = asset("hair");
};
