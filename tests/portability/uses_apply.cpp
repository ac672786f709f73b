// What .ci/headers and scripts/bench-build measure: a file that includes everything and calls `apply` on RGBA8.
#include <colormatrix/colormatrix.hpp>

namespace cm = colormatrix;

bool recolor(const cm::ColorMatrix<float>& matrix, cm::ImageView<const cm::Rgba8> source,
             cm::ImageView<cm::Rgba8> target) {
    return static_cast<bool>(cm::apply(matrix, source, target));
}
