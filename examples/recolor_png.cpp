// Recolours a PNG drawn in reds:  recolor_png armor.png blue_armor.png
#include <stb_image.h>
#include <stb_image_write.h>

#include <colormatrix/apply.hpp>
#include <colormatrix/builders.hpp>

namespace cm = colormatrix;

int main(int argc, char** argv) {
    int width = 0;
    int height = 0;
    stbi_uc* const pixels = argc == 3 ? stbi_load(argv[1], &width, &height, nullptr, 4) : nullptr;
    if (pixels == nullptr) return 1;

    cm::apply(cm::red_to_color(cm::rgb(0x33, 0x66, 0xcc)), cm::ImageView<cm::Rgba8>(pixels, width, height)).or_abort();

    const int written = stbi_write_png(argv[2], width, height, 4, pixels, 0);
    stbi_image_free(pixels);
    return written != 0 ? 0 : 1;
}
