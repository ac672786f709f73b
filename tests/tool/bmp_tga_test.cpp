#include "file_builders.hpp"
#include "png_builder.hpp"
#include "workspace.hpp"

using namespace std::string_literals;
using build::Bmp;
using build::little;
using build::little_at;
using build::Tga;

namespace {

constexpr cm::Rgba8 red{255, 0, 0, 255}, green{0, 255, 0, 255}, blue{0, 0, 255, 255}, black{0, 0, 0, 255};

Pixels from_palette(const std::vector<std::size_t>& indices) {
    Pixels pixels;
    for (const std::size_t index : indices) pixels.push_back(index < 4 ? build::palette[index] : black);
    return pixels;
}

const std::string table = build::palette_as_bgr("\0"s);

}  // namespace

TEST_CASE("BMP is read with every header, depth and compression") {
    const Workspace w;
    const auto read = [&](const Bmp& bmp) { return w.decoded(bmp.file()); };
    const std::string rows = "\x01\x20\0\0\x32\x10\0\0"s;
    for (const unsigned size : {16U, 40U, 52U, 56U, 64U, 108U, 124U}) {
        CHECK(read({size, 3, 2, 4, 0, "", table, rows}) == from_palette({3, 2, 1, 0, 1, 2}));
    }
    CHECK(read({12, 3, 2, 4, 0, "", build::palette_as_bgr(), rows}) == from_palette({3, 2, 1, 0, 1, 2}));
    CHECK(read({40, 3, -2, 4, 0, "", table, rows}) == from_palette({0, 1, 2, 3, 2, 1}));
    CHECK(read({40, 3, 1, 1, 0, "", table.substr(0, 8), "\xa0\0\0\0"s}) == from_palette({1, 0, 1}));
    CHECK(read({40, 3, 1, 2, 0, "", table, "\xd0\0\0\0"s}) == from_palette({3, 1, 0}));
    CHECK(read({40, 2, 1, 8, 0, "", table, "\3\x09"s}) == from_palette({3, 9}));

    CHECK(read({40, 4, 3, 8, 1, "", table, "\0\3\1\2\3\0\1\3\0\0\0\2\2\1\2\1\0\1"s}) ==
          from_palette({0, 0, 1, 1, 0, 0, 0, 0, 1, 2, 3, 3}));
    CHECK(read({40, 8, 1, 4, 2, "", table, "\3\x13\0\5\x32\x10\x30\0"s}) == from_palette({1, 3, 1, 3, 2, 1, 0, 3}));

    CHECK(read({40, 2, 1, 24, 0, "", table, "\0\0\xff\xff\0\0\0\0"s}) == Pixels{red, blue});
    CHECK(read({40, 2, 1, 16, 0, "", "", little(0x7c00, 2) + little(0x8210, 2)}) == Pixels{red, {0, 132, 132, 255}});
    const std::string masks_565 = little(0xf800, 4) + little(0x7e0, 4) + little(0x1f, 4);
    for (const unsigned size : {40U, 52U, 56U, 108U}) {
        CHECK(read({size, 2, 1, 16, 3, masks_565, "", little(0x7e0, 2) + little(0x1f, 2)}) == Pixels{green, blue});
    }
    const std::string masks_4444 = little(0xf00, 4) + little(0xf0, 4) + little(0xf, 4) + little(0xf000, 4);
    CHECK(read({56, 1, 1, 16, 3, masks_4444, "", little(0x81f7, 4)}) == Pixels{{0x11, 0xff, 0x77, 0x88}});
    CHECK(read({40, 1, 1, 16, 6, masks_4444, "", little(0x81f7, 4)}) == Pixels{{0x11, 0xff, 0x77, 0x88}});
    CHECK(read({40, 2, 1, 32, 0, "", "", "\0\0\xff\0\xff\0\0\0"s}) == Pixels{red, blue});
    CHECK(read({40, 2, 1, 32, 0, "", "", "\0\0\xff\0\xff\0\0\7"s}) == Pixels{{255, 0, 0, 0}, {0, 0, 255, 7}});
}

TEST_CASE("a BMP that is damaged or of a rare kind is refused by name") {
    const Workspace w;
    const auto refuses = [&](const Bmp& bmp, const std::string& cause) {
        w.write("bad.bmp", bmp.file());
        w.refuses(1, "apply red bad.bmp -o out.png", {"bad.bmp", cause});
    };
    refuses({40, 4, 2, 8, 1, "", table, "\4\1\0\0\2\1"s}, "cut short");
    refuses({40, 4, 1, 8, 1, "", table, "\x09\1\0\1"s}, "past the end");
    refuses({40, 1, 1, 8, 0, "", "", "\0\0\0\0"s}, "palette is missing");
    refuses({40, 1, 1, 0, 5, "", "", "png"}, "wraps");
    refuses({40, 1, 1, 64, 0, "", "", "12345678"}, "64 bits");
    refuses({40, 1, 1, 32, 3, little(0x3ff00000, 4) + little(0xffc00, 4) + little(0x3ff, 4), "", "1234"},
            "more than 8 bits");
    refuses({40, 0, 1, 24, 0, "", "", ""}, "empty");
}

TEST_CASE("TGA is read in every kind, from every corner") {
    const Workspace w;
    const auto read = [&](const Tga& tga) { return w.decoded(tga.file()); };
    const std::string words = little(0x7c00, 2) + little(0x83e0, 2);
    CHECK(read({2, 2, 1, 16, 1, words}) == Pixels{{255, 0, 0, 0}, green});
    CHECK(read({2, 2, 1, 16, 0, words}) == Pixels{red, green});
    CHECK(read({2, 2, 1, 15, 0, words}) == Pixels{red, green});
    CHECK(read({1, 2, 1, 8, 1, "\1\0"s, 0, 16, words}) == Pixels{green, {255, 0, 0, 0}});
    CHECK(read({1, 3, 1, 8, 0, "\5\2\0"s, 2, 24, build::palette_as_bgr()}) == from_palette({3, 0, 9}));
    CHECK(read({1, 2, 1, 16, 0, little(303, 2) + little(300, 2), 300, 24, build::palette_as_bgr()}) ==
          from_palette({3, 0}));
    CHECK(read({3, 1, 1, 16, 8, "\x40\x80"}) == Pixels{{64, 64, 64, 128}});
    CHECK(read({2, 1, 1, 32, 0, "\xff\0\0\0"s}) == Pixels{blue});
    CHECK(read({2, 1, 1, 32, 0, "\xff\0\0\7"s}) == Pixels{{0, 0, 255, 7}});
    CHECK(read({2, 1, 1, 32, 8, "\xff\0\0\0"s}) == Pixels{{0, 0, 255, 0}});
    CHECK(w.decoded(build::with_tga_footer(Tga{2, 1, 1, 32, 0, "\xff\0\0\7"s}.file(), 1)) == Pixels{blue});
    // A run may go on into the next row.
    CHECK(read({10, 2, 2, 24, 0x20, "\x82\0\0\xff\0\xff\0\0"s}) == Pixels{red, red, red, blue});
    const std::vector<std::vector<std::size_t>> by_corner{{3, 9, 0, 1}, {9, 3, 1, 0}, {0, 1, 3, 9}, {1, 0, 9, 3}};
    for (unsigned corner = 0; corner < 4; ++corner) {
        CHECK(read({1, 2, 2, 8, corner << 4U, "\0\1\3\x09"s, 0, 24, build::palette_as_bgr()}) ==
              from_palette(by_corner[corner]));
    }
}

TEST_CASE("under a matrix, a TGA changes only in its colours") {
    const Workspace w;
    const std::string map = "\1\2\3\4\5\6", inverted = "\xfe\xfd\xfc\xfb\xfa\xf9";
    const auto check = [&](const Tga& before, const Tga& after) {
        w.write("in.tga", before.file());
        w.run("apply 'invert()' in.tga --in-place");
        CHECK(w.read("in.tga") == after.file());
    };
    check({1, 2, 1, 8, 0x10, "\3\2", 2, 24, map, "name"}, {1, 2, 1, 8, 0x10, "\3\2", 2, 24, inverted, "name"});
    check({9, 4, 1, 8, 0, "\x82\1\0\0"s, 0, 24, map}, {9, 4, 1, 8, 0, "\x82\1\0\0"s, 0, 24, inverted});
    check({2, 1, 2, 24, 0x20, map}, {2, 1, 2, 24, 0x20, inverted});
    check({3, 6, 1, 8, 0, map}, {3, 6, 1, 8, 0, inverted});

    w.write("in.tga", build::with_tga_footer(Tga{2, 1, 1, 32, 0, "\1\2\3\x09"}.file(), 2));
    w.run("apply 'invert()' in.tga --in-place");
    CHECK((w.read("in.tga").substr(18, 4) == "\xfe\xfd\xfc\x09" && w.decoded(w.read("in.tga"))[0].a == 255));

    w.write("in.tga", build::with_tga_footer(Tga{2, 2, 1, 24, 0, map}.file(), 0));
    w.run("apply 'opacity(0.2)' in.tga --in-place");
    const std::string file = w.read("in.tga");
    const std::size_t extension = little_at(file, file.size() - 26, 4),
                      directory = little_at(file, file.size() - 22, 4);
    CHECK(file.substr(extension + 2, 10) == "the author");
    CHECK(file.substr(little_at(file, directory + 4, 4), 8) == "hot spot");
    CHECK((!contains(file, "STAMP") && little_at(file, extension + 486, 4) == 0));
    CHECK(w.decoded(file) == Pixels{{3, 2, 1, 51}, {6, 5, 4, 51}});
}

TEST_CASE("a file keeps its depth unless the result needs alpha, and a BMP states sRGB") {
    const Workspace w;
    w.write("in.bmp", Bmp{40, 1, 1, 24, 0, "", "", "\1\2\3\0"s}.file());
    w.run("apply 'invert()' in.bmp -o out.bmp");
    w.run("apply 'invert()' in.bmp -o out.tga");
    w.run("apply 'opacity(0.2)' in.bmp -o faded.bmp");
    w.run("apply 'invert()' in.bmp -o out.png");
    CHECK((little_at(w.read("out.bmp"), 28, 2) == 24 && little_at(w.read("out.tga"), 16, 1) == 24));
    CHECK(Picture(w.path("out.bmp")).pixels == Pixels{{252, 253, 254, 255}});
    CHECK(Picture(w.path("faded.bmp")).pixels == Pixels{{3, 2, 1, 51}});
    CHECK(w.read("out.bmp").substr(70, 4) == "BGRs");
    CHECK(w.read("out.bmp").substr(38, 8) == little(2835, 4) + little(5670, 4));
    CHECK(png::body_of(w.read("out.png"), "pHYs") == build::big(2835, 4) + build::big(5670, 4) + '\1');
}

TEST_CASE("a profile passes through BMP") {
    const Workspace w;
    const std::string profile = build::profile("RGB ");
    w.write("in.png", png::with_chunks_first(png::noise(LCT_RGB, 8, false, false),
                                             png::chunk("iCCP", "p\0\0"s + png::deflated(profile))));
    w.run("apply red in.png -o out.bmp");
    w.run("apply red out.bmp -o back.png");
    CHECK(png::inflated(png::body_of(w.read("back.png"), "iCCP").substr(9)) == profile);
}

TEST_CASE("premultiplied art is recoloured as such, and a TGA that says so is not taken for straight") {
    const Workspace w;
    w.write("in.tga", build::with_tga_footer(Tga{2, 1, 1, 32, 8, "\x0d\x19\x32\x40"}.file(), 4));
    Picture(1, 1, red).save(w.path("mask.png"));
    w.write("list.txt", "lighter = add(#404040)");
    w.refuses(1, "apply red in.tga -o out.png", {"in.tga", "--premultiplied"});
    w.run("apply 'add(#404040)' in.tga --premultiplied -o applied.png");
    w.run("dye in.tga mask.png 'add(#404040)' --premultiplied -o dyed.png");
    w.run("variants in.tga list.txt --premultiplied -o .");
    for (const char* name : {"applied.png", "dyed.png", "lighter.tga"}) {
        CHECK(Picture(w.path(name)).pixels == Pixels{{64, 41, 29, 64}});
    }
}
