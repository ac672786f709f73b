// Writes a small PNG of each form into the current folder, for the fuzzer to start from.
#include <fstream>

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
}
