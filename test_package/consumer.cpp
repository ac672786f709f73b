#include <colormatrix/colormatrix.hpp>
#include <cstdio>

namespace cm = colormatrix;

int main() {
    cm::Rgba8 pixel{255, 0, 0, 255};
    cm::apply(cm::red_to_color(cm::rgb(0x33, 0x66, 0xcc)), cm::ImageView<cm::Rgba8>(&pixel, 1, 1)).or_abort();
    std::printf("colormatrix %s on %s\n", COLORMATRIX_VERSION, cm::name(cm::active_instruction_set()));
    return pixel.r == 0x33 && pixel.g == 0x66 && pixel.b == 0xcc ? 0 : 1;
}
