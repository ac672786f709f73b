#include "file_builders.hpp"
#include "png_builder.hpp"
#include "workspace.hpp"

using namespace std::string_literals;
using build::little_at;

namespace {

std::string indexed_png(const std::string& indices, const std::string& entries, const std::string& more_chunks = "") {
    return png::file(indices.size(), 1, 8, 3,
                     png::chunk("PLTE", entries) + more_chunks + png::chunk("IDAT", png::deflated('\0' + indices)));
}

/// Of a palette PNG, by lodepng.
std::string indices_in(const std::string& file) {
    lodepng::State state;
    state.decoder.color_convert = 0;
    std::vector<unsigned char> packed;
    unsigned width = 0, height = 0;
    REQUIRE(lodepng::decode(packed, width, height, state, png::data(file), file.size()) == 0);
    REQUIRE(state.info_png.color.colortype == LCT_PALETTE);
    const unsigned bits = state.info_png.color.bitdepth;
    std::string indices;
    for (unsigned i = 0; i < width * height; ++i) {
        indices += static_cast<char>(packed[i * bits / 8] >> (8 - bits - i * bits % 8) & ((1U << bits) - 1));
    }
    return indices;
}

Picture strip(const Pixels& pixels) {
    Picture picture(static_cast<int>(pixels.size()), 1);
    picture.pixels = pixels;
    return picture;
}

constexpr cm::Rgba8 on{255, 0, 0, 255}, off{0, 0, 0, 255};

}  // namespace

TEST_CASE("under a matrix, indices survive from any palette format to any other") {
    const Workspace w;
    const std::string indices = "\0\1\2\3"s;
    w.write("in.png", indexed_png(indices, build::gif_table(build::palette)));
    w.write("in.bmp", build::Bmp{40, 4, 1, 8, 0, "", build::palette_as_bgr("\0"s), indices}.file());
    w.write("in.tga", build::Tga{1, 4, 1, 8, 0, indices, 0, 24, build::palette_as_bgr()}.file());
    w.write("in.gif", build::gif(4, 1, {{0, 4, 1, indices}}));
    for (const std::string from : {"png", "bmp", "tga", "gif"}) {
        for (const std::string to : {"png", "bmp", "tga", "gif"}) {
            INFO(from << " to " << to);
            w.run(("apply 'invert()' in." + from).append(" -o out.").append(to));
            CHECK(w.holds("out." + to, strip(build::palette), negative));
            w.run("apply none out." + to + " -o last.png");
            CHECK(indices_in(w.read("last.png")) == indices);
        }
    }
    w.run("apply 'invert()' in.bmp --in-place");
    CHECK((little_at(w.read("in.bmp"), 28, 2) == 8 &&
           w.read("in.bmp").substr(little_at(w.read("in.bmp"), 10, 4)) == indices));
}

TEST_CASE("a palette with alpha stays one in TGA, and becomes 32 bits in BMP, which has no such palette") {
    const Workspace w;
    w.write("in.png", indexed_png("\1\0"s, "abcdef", png::chunk("tRNS", {0x33})));
    for (const std::string name : {"out.tga", "out.bmp"}) {
        w.run("apply none in.png -o " + name);
        CHECK(Picture(w.path(name)).pixels == Pixels{{'d', 'e', 'f', 255}, {'a', 'b', 'c', 0x33}});
    }
    CHECK(w.read("out.tga")[2] % 8 == 1);
}

TEST_CASE("an index beyond a PNG's palette is opaque black") {
    const Workspace w;
    w.write("in.png", indexed_png("\0\3"s, "\x09\x08\x07"));
    w.run("apply 'invert()' in.png -o out.png");
    CHECK(Picture(w.path("out.png")).pixels == Pixels{{246, 247, 248, 255}, {255, 255, 255, 255}});
}

TEST_CASE("under a dye, pixels keep their indices unless they part from the others of that index") {
    const Workspace w;
    w.write("in.png", indexed_png("\0\1\1\2\3\3"s, build::gif_table(build::palette)));
    strip({off, on, off, off, on, on}).save(w.path("mask.png"));
    w.run("dye in.png mask.png '#f00' -o out.png");
    CHECK(indices_in(w.read("out.png")) == "\0\4\1\2\3\3"s);
    const Pixels& old = build::palette;
    CHECK(Picture(w.path("out.png")).pixels ==
          Pixels{old[0], {200, 0, 0, 255}, old[1], old[2], {10, 0, 0, 255}, {10, 0, 0, 255}});
}

TEST_CASE("a dyed image is indexed up to 256 colours, and true colour beyond") {
    const Workspace w;
    for (const int colors : {128, 129}) {
        // The palette is full, and each colour that is used splits in two.
        std::string indices, entries;
        Pixels mask, wanted;
        for (int i = 0; i < 256; ++i) entries += {static_cast<char>(i), '\7', '\7'};
        for (int i = 0; i < 2 * colors; ++i) {
            const auto index = static_cast<std::uint8_t>(i / 2);
            indices += static_cast<char>(index);
            mask.push_back(i % 2 == 0 ? on : off);
            wanted.push_back(i % 2 == 0 ? cm::Rgba8{index, 0, 0, 255} : cm::Rgba8{index, 7, 7, 255});
        }
        w.write("in.png", indexed_png(indices, entries));
        strip(mask).save(w.path("mask.png"));
        w.run("dye in.png mask.png '#f00' -o out.png");
        CHECK(Picture(w.path("out.png")).pixels == wanted);
        CHECK(w.read("out.png")[25] == (colors == 128 ? LCT_PALETTE : LCT_RGB));
    }
}

TEST_CASE("a full palette gives up a repeated colour to a dye, and no other index") {
    const Workspace w;
    std::string indices, entries;
    for (int i = 255; i >= 0; --i) indices += static_cast<char>(i);
    for (int i = 0; i < 256; ++i) entries += {static_cast<char>(i == 9 ? 8 : i), '\7', '\7'};
    Pixels mask(257, off);
    mask.back() = on;
    w.write("in.png", indexed_png(indices + '\1', entries));
    strip(mask).save(w.path("mask.png"));
    w.run("dye in.png mask.png '#f00' -o out.png");
    indices[255 - 9] = 8;
    CHECK(indices_in(w.read("out.png")) == indices + '\x09');
}
