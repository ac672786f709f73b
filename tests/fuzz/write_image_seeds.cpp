// Writes a small file of each form into the current folder, for the fuzzer to start from.
#include <fstream>

#include "tool/file_builders.hpp"
#include "tool/png_builder.hpp"

int main() {
    using namespace std::string_literals;
    const std::string chunks[] = {
        png::chunk("tEXt", "Description\0"s + png::states),
        png::chunk("zTXt", "Description\0\0"s + png::deflated(png::states)),
        png::chunk("iTXt", "Description\0\1\0en\0\0"s + png::deflated(png::states)),
        png::chunk("iCCP", "name\0\0"s + png::deflated("profile")) + png::chunk("sRGB", "\0"s)};
    unsigned count = 0;
    for (const LodePNGColorType type : {LCT_GREY, LCT_RGB, LCT_PALETTE, LCT_GREY_ALPHA, LCT_RGBA}) {
        for (const unsigned depth : {1U, 2U, 4U, 8U, 16U}) {
            const bool legal = depth == 8 || type == LCT_GREY || (type == LCT_PALETTE) == (depth < 8);
            if (!legal) continue;
            ++count;
            std::ofstream(std::to_string(count) + ".png", std::ios::binary)
                << png::with_chunks_first(png::noise(type, depth, count % 2 == 0, count % 3 == 0), chunks[count % 4]);
        }
    }
    const std::string table = build::palette_as_bgr("\0"s),
                      masks = build::little(0xf800, 4) + build::little(0x7e0, 4) + build::little(0x1f, 4);
    const std::string exif = build::jpeg_marker(0xe1, "Exif\0\0"s + build::exif(6, true, "\xff\xd8.."));
    for (const std::string& file :
         {build::Bmp{12, 3, 1, 4, 0, "", build::palette_as_bgr(), "\x01\x20\0\0"s}.file(),
          build::Bmp{40, 4, 2, 8, 1, "", table, "\0\3\1\2\3\0\1\3\0\0\0\2\2\0\2\1\0\1"s}.file(),
          build::Bmp{124, 2, 1, 16, 3, masks, "", "abcd"}.file(),
          build::with_tga_footer(build::Tga{10, 2, 2, 32, 8, "\x82rgba\0RGBA"s}.file(), 3),
          build::Tga{1, 2, 1, 8, 0, "\2\3", 2, 24, build::palette_as_bgr()}.file(),
          build::gif(3, 1, {{1, 2, 1, "\0\3"s, 0}}),
          build::gif(2, 1, {{0, 2, 1, "\1\3"}, {0, 1, 1, "\2", 2, build::palette}}),
          build::jpeg(Picture(9, 5), 80, exif)}) {
        std::ofstream(std::to_string(++count), std::ios::binary) << file;
    }
}
