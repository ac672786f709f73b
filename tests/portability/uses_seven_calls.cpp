// What .ci/headers and scripts/bench-build measure: the calls of a typical game, on RGBA8.
#include <colormatrix/draw_over.hpp>
#include <colormatrix/mask.hpp>

namespace cm = colormatrix;

bool recolor(const cm::ColorMatrix<float>& matrix, const cm::Chain& chain, const cm::Dyes& dyes,
             cm::ImageView<const cm::Rgba8> source, cm::ImageView<const cm::Rgba8> mask,
             cm::ImageView<cm::Rgba8> target) {
    return cm::apply(matrix, source, target) && cm::apply(matrix, source, target, cm::premultiplied) &&
           cm::apply(chain, source, target) && cm::draw_over(matrix, source, target) &&
           cm::draw_over(matrix, source, target, 0, 0, cm::premultiplied) && cm::dye(dyes, source, mask, target) &&
           cm::dye(dyes, source, mask, target, cm::premultiplied);
}
