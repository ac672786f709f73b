#include "file_builders.hpp"
#include "png_builder.hpp"
#include "workspace.hpp"

using namespace std::string_literals;

namespace {

std::string grey_pixel(const std::string& chunks) {
    return png::file(1, 1, 8, 0, chunks + png::chunk("IDAT", png::deflated("\0\x80"s)));
}

std::string with_flipped_bit(std::string bytes, std::size_t position) {
    bytes.at(position) ^= 1;
    return bytes;
}

/// As lodepng writes it with a filter strategy, in the fewest bits that hold the picture.
std::string encoded(const Picture& picture, LodePNGFilterStrategy filter, bool interlaced) {
    lodepng::State state;
    state.encoder.filter_strategy = filter;
    state.encoder.zlibsettings.windowsize = 32768;
    state.encoder.zlibsettings.nicematch = 258;
    state.info_png.interlace_method = interlaced ? 1 : 0;
    std::vector<unsigned char> file;
    lodepng::encode(file, reinterpret_cast<const unsigned char*>(picture.pixels.data()),
                    static_cast<unsigned>(picture.width), static_cast<unsigned>(picture.height), state);
    return {file.begin(), file.end()};
}

}  // namespace

TEST_CASE("chunks about displays, scale and stereo are kept, and so is data after the image") {
    const Workspace w;
    const std::string kept = png::chunk("mDCV", std::string(24, '\1')) + png::chunk("cLLI", std::string(8, '\1')) +
                             png::chunk("sCAL",
                                        "\1"
                                        "2\0"
                                        "2"s) +
                             png::chunk("sTER", "\0"s);
    w.write("in.png", grey_pixel(kept) + "saved game");
    w.run("apply red in.png --in-place");
    CHECK((contains(w.read("in.png"), kept) && contains(w.read("in.png"), png::chunk("IEND", "") + "saved game")));
}

TEST_CASE("a damaged comment or profile is dropped with a warning") {
    const Workspace w;
    const std::string title = png::chunk("tEXt", "Title\0Wall"s);
    for (const std::string& damaged :
         {with_flipped_bit(png::chunk("tEXt", "Comment\0words"s), 18),
          with_flipped_bit(png::chunk("tEXt", "Description\0a wall"s), 22), png::chunk("tEXt", "no terminator"),
          png::chunk("zTXt", "Comment\0\0not zlib"s), png::chunk("iTXt", "Comment\0"s),
          png::chunk("iCCP", "name\0\0not zlib"s), with_flipped_bit(png::chunk("prVt", "private"), 9)}) {
        w.write("in.png", grey_pixel(damaged + title));
        const auto outcome = w.start("apply 'invert()' in.png -o out.png");
        const std::string type = damaged.substr(4, 4);
        CHECK((outcome.status == 0 && contains(outcome.error, "in.png: warning: the " + type + " chunk is damaged")));
        CHECK(w.read("out.png").substr(33, title.size()) == title);
        CHECK(Picture(w.path("out.png")).pixels == Pixels{{127, 127, 127, 255}});
    }
}

TEST_CASE("no flipped bit in tRNS or in a DMI's states goes by") {
    const Workspace w;
    for (const std::string& chunk : {png::chunk("tRNS", "\0\x80"s), png::chunk("tEXt", "Description\0"s + png::states),
                                     png::chunk("zTXt", "Description\0\0"s + png::deflated(png::states))}) {
        for (std::size_t position = 4; position < chunk.size(); position += 1 + position / 8) {
            w.write("in.dmi", grey_pixel(with_flipped_bit(chunk, position)));
            w.refuses(1, "apply red in.dmi --in-place", {"in.dmi", "damaged"});
        }
    }
    w.write("in.dmi", grey_pixel(png::chunk("zTXt", "Description\0\0not zlib"s)));
    w.refuses(1, "apply red in.dmi --in-place", {"states"});
}

TEST_CASE("linear light follows what the file states about its gamma") {
    const Workspace w;
    const auto gamma = [](std::size_t value) { return png::chunk("gAMA", png::big_endian(value)); };
    const auto profile = [](const std::string& curve) {
        return png::chunk("iCCP", "p\0\0"s + png::deflated(build::profile("GRAY", curve)));
    };
    const auto halved = [&](const std::string& chunks) {
        w.write("in.png", grey_pixel(chunks));
        w.run("apply 'brightness(0.5)' --linear in.png -o out.png");
        return Picture(w.path("out.png")).pixels[0].r;
    };
    const std::string power = "para\0\0\0\0\0\0\0\0"s;
    std::string srgb_formula = "para\0\0\0\0\0\3\0\0"s;
    for (const double parameter : {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045}) {
        srgb_formula += png::big_endian(static_cast<std::size_t>(parameter * 65536));
    }
    for (const std::string& linear :
         {gamma(100000), png::chunk("cICP", "\1\x08\0\1"s), profile("curv\0\0\0\0\0\0\0\0"s),
          profile(power + png::big_endian(65536)), profile("curv\0\0\0\0\0\0\0\2\0\0\xff\xff"s)}) {
        CHECK(halved(linear) == 64);
    }
    for (const std::string& srgb :
         {""s, gamma(45455), png::chunk("sRGB", "\0"s) + gamma(100000), profile(srgb_formula)}) {
        CHECK(halved(srgb) == 92);
    }
    w.write("in.png", grey_pixel(gamma(55556)));
    w.refuses(1, "apply 'protanopia()' in.png -o other.png", {"in.png", "gamma"});
    w.run("apply red in.png -o other.png");
    CHECK(contains(w.start("apply red in.png -o other.bmp").error, "gamma"));
}

TEST_CASE("low depths and colour keys stay where the result allows") {
    const Workspace w;
    for (const auto& [type, depth] : {std::pair{LCT_GREY, 1U}, {LCT_GREY, 4U}, {LCT_GREY, 16U}, {LCT_RGB, 8U}}) {
        w.write("in.png", png::noise(type, depth, true, false));
        w.run("apply 'invert()' in.png -o out.png");
        CHECK(png::body_of(w.read("out.png"), "IHDR") == png::body_of(w.read("in.png"), "IHDR"));
        CHECK((depth == 16 || w.holds("out.png", Picture(w.path("in.png")), negative)));
    }
    CHECK(w.decoded(
              png::file(2, 1, 1, 0, png::chunk("tRNS", "\0\xff"s) + png::chunk("IDAT", png::deflated("\0\x80"s)))) ==
          Pixels{{255, 255, 255, 0}, {0, 0, 0, 255}});
    // Here opaque pixels come to share the key's colour.
    w.run("apply black in.png -o out.png");
    CHECK(w.holds("out.png", Picture(w.path("in.png")), {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}));
}

TEST_CASE("a PNG grows by at most a quarter and 200 bytes under invert") {
    const Workspace w;
    std::vector<Picture> pictures{Picture(64, 64), Picture(256, 256), Picture(300, 200), asset("potion"),
                                  asset("wall")};
    for (std::size_t kind = 0; kind < 3; ++kind) {
        Picture& picture = pictures[kind];
        for (int i = 0; i < picture.width * picture.height; ++i) {
            const auto x = static_cast<std::uint8_t>(i % picture.width),
                       y = static_cast<std::uint8_t>(i / picture.width);
            const auto ink = static_cast<std::uint8_t>((x * y + x / 3) % 7 < 3 ? 255 : 0);
            picture.pixels[static_cast<std::size_t>(i)] =
                kind < 2 ? cm::Rgba8{x, y, static_cast<std::uint8_t>(x + y), 255} : cm::Rgba8{ink, ink, ink, 255};
        }
    }
    std::vector<std::string> files;
    for (const Picture& picture : pictures) {
        for (const LodePNGFilterStrategy filter : {LFS_ZERO, LFS_ONE, LFS_MINSUM}) {
            for (const bool interlaced : {false, true}) {
                w.write("in/" + std::to_string(files.size()) + ".png", encoded(picture, filter, interlaced));
                files.push_back(std::to_string(files.size()) + ".png");
            }
        }
    }
    w.run("apply 'invert()' in -o out");
    for (const std::string& name : files) {
        INFO(name);
        CHECK(w.read("out/" + name).size() <= w.read("in/" + name).size() * 5 / 4 + 200);
        CHECK(w.holds("out/" + name, Picture(w.path("in/" + name)), negative));
    }
}
