// Built twice: with -mavx2 and without. Only the plain half runs, on a CPU without AVX, whichever half the linker saw
// first.
#include <colormatrix/colormatrix.hpp>

namespace cm = colormatrix;

// A type that passes between the two halves must link.
bool with_avx2(const cm::ColorMatrix<float>& matrix, cm::ImageView<cm::Rgba8> image);
bool without_avx2(const cm::ColorMatrix<float>& matrix, cm::ImageView<cm::Rgba8> image);

#if defined(__AVX2__)
#define THIS_HALF with_avx2
#else
#define THIS_HALF without_avx2
#endif

bool THIS_HALF(const cm::ColorMatrix<float>& matrix, cm::ImageView<cm::Rgba8> image) {
    const cm::Color color = cm::hsl(200, 0.5, cm::ease(cm::Easing::elastic, 0.5) / 2);
    const auto blend = cm::lerp(*cm::hue_rotate(30).inverse(), *cm::parse_byond("rgb(h=1, s=2, v=3)"), 0.5);
    const cm::PreparedMatrix<cm::Rgba8> prepared(blend.then(cm::white_matrix(color)));
    cm::Dyes dyes;
    dyes.push_back({color, cm::DyeModel::color});
    return cm::apply(prepared, image) && cm::apply(*cm::parse("contrast(2) protanopia()"), image) &&
           cm::draw_over(blend, image, image, 0, 0, cm::premultiplied) && cm::dye(dyes, image, image) &&
           cm::keystone_blend(color, image, image, image) && cm::apply(matrix, image.flipped().rows(0, 2));
}

#if !defined(__AVX2__)
int main(int argc, char** /*argv*/) {
    cm::Rgba8 pixels[2 * 37] = {};
    const cm::ImageView<cm::Rgba8> image(pixels, 37, 2);
    const bool worked = (argc > 1 ? with_avx2 : without_avx2)(cm::two_color_tint({1, 0, 0}, {1, 0, 0}), image);
    return worked && pixels[73].r == 255 ? 0 : 1;
}
#endif
