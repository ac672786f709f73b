#include "png_builder.hpp"
#include "workspace.hpp"

namespace {

/// Cells of one pixel, three to a row: body is 0, hat 1 to 8, its movement state 9, and boot 10 and 11.
const std::string wardrobe =
    "# BEGIN DMI\nversion = 4.0\n\twidth = 1\n\theight = 1\nstate = \"body\"\n\tdirs = 1\n\tframes = 1\n"
    "state = \"hat\"\n\tdirs = 4\n\tframes = 2\n\tdelay = 2,3\n\tfuture = 7\nstate = \"hat\"\n\tdirs = 1\n\tframes = "
    "1\n\tmovement = 1\n"
    "state = \"old/boot\"\n\tdirs = 1\n\tframes = 2\n# END DMI\n";

Pixels write_wardrobe(Workspace& w, int rows = 4) {
    const Picture picture = w.noise("in.dmi", 3, rows);
    w.write("in.dmi", png::with_chunks_first(w.read("in.dmi"), png::chunk("zTXt", std::string("Description\0\0", 13) +
                                                                                      png::deflated(wardrobe))));
    return picture.pixels;
}

std::string description_of(const std::string& file) { return png::inflated(png::body_of(file, "zTXt").substr(13)); }

cm::Rgba8 inverted(cm::Rgba8 p) {
    return support::from_real<cm::Rgba8>(reference::transform(negative, support::to_real(p)));
}

}  // namespace

TEST_CASE("--state recolours only the states that match") {
    Workspace w;
    Pixels wanted = write_wardrobe(w);
    std::transform(&wanted[1], &wanted[10], &wanted[1], inverted);
    w.run("apply 'invert()' --state 'h?t*' in.dmi -o out.dmi");
    CHECK(Picture(w.path("out.dmi")).pixels == wanted);
    CHECK(description_of(w.read("out.dmi")) == wardrobe);
    CHECK(contains(w.run("states in.dmi"), "   4      2 \"hat\"\n   1      1 \"hat\" (movement)\n"));
    w.refuses(1, "apply red in.dmi --state hat --state hta --in-place", {"\"hta\"", "\"hat\""});
    write_wardrobe(w, 3);
    w.refuses(1, "apply red in.dmi --state hat -o out.dmi", {"claims 12 cells", "room for 9"});
    w.noise("plain.png");
    w.refuses(1, "states plain.png", {"no DMI"});
}

TEST_CASE("FILE#STATE is one state, unless a file has that name") {
    Workspace w;
    const Pixels cells = write_wardrobe(w);
    w.run("apply none 'in.dmi#old/boot' -o boot.dmi");
    CHECK(Picture(w.path("boot.dmi")).pixels == Pixels{cells[10], cells[11]});
    w.run("apply none 'in.dmi#hat' -o hat.dmi");
    CHECK(Picture(w.path("hat.dmi")).pixels == Pixels(&cells[1], &cells[9]));
    w.refuses(2, "apply red 'in.dmi#hat' -o in.dmi", {"is an input"});
    w.refuses(2, "apply red 'in.dmi#hat' --in-place", {"--state"});
    const Picture real = w.noise("in.dmi#hat");
    w.run("apply 'invert()' 'in.dmi#hat' -o real.png");
    CHECK(w.holds("real.png", real, negative));
}

TEST_CASE("--as-states appends states, with their attributes and any name") {
    Workspace w;
    Pixels wanted = write_wardrobe(w);
    for (std::size_t i = 1; i < 10; ++i) wanted.push_back(inverted(wanted[i]));
    w.write("list.txt", R"(a"b\ = invert())");
    w.run("variants in.dmi list.txt --state hat --as-states -o out.dmi");
    const Pixels got = Picture(w.path("out.dmi")).pixels;
    CHECK((got.size() >= wanted.size() && std::equal(wanted.begin(), wanted.end(), got.begin())));
    const std::string added = R"(state = "hat_a\"b\\")";
    CHECK(description_of(w.read("out.dmi")) == wardrobe.substr(0, wardrobe.size() - 10) + added +
                                                   "\n\tdirs = 4\n\tframes = 2\n\tdelay = 2,3\n\tfuture = 7\n" + added +
                                                   "\n\tdirs = 1\n\tframes = 1\n\tmovement = 1\n# END DMI\n");
    w.refuses(1, "variants out.dmi list.txt --state hat --as-states -o again.dmi", {"line 1", "taken"});
}

TEST_CASE("compose repeats a layer of one direction or frame") {
    Workspace w;
    const Pixels cells = write_wardrobe(w);
    w.run("compose --layer 'in.dmi#old/boot' none --layer 'in.dmi#hat' " + mixing_text +
          " Screen --name knight -o out.dmi");
    const Pixels got = Picture(w.path("out.dmi")).pixels;
    REQUIRE(got.size() == 8);
    for (std::size_t i = 0; i < 8; ++i) {
        const auto hat = reference::premultiply(reference::transform(mixing, support::to_real(cells[1 + i])));
        const auto boot = reference::premultiply(support::to_real(cells[10 + i / 4]));
        CHECK(support::distance(got[i],
                                reference::unpremultiply(reference::blend(reference::Blend::screen, hat, boot))) < 0.6);
    }
    CHECK(contains(description_of(w.read("out.dmi")), "state = \"knight\"\n\tdirs = 4\n\tframes = 2\n"));
    w.run("compose --layer in.dmi none --layer 'in.dmi#old/boot' none -o all.dmi");
    CHECK(contains(w.run("states all.dmi"), "   1      2 \"hat\" (movement)\n"));
    const Picture plain = w.noise("plain.png");
    w.refuses(1, "compose --layer plain.png none --layer 'in.dmi#hat' red -o out.dmi", {"plain.png", "37x11", "1x1"});
    w.refuses(2, "compose --layer plain.png none burn -o out.png", {"burn", "screen"});
    w.run("compose --layer plain.png none -o out.tga");
}

TEST_CASE("variants takes several textures, a mask for each, and fit's first line") {
    Workspace w;
    for (const char* name : {"a.png", "b.png", "am.png", "bm.png"}) w.noise(name);
    w.write("list.txt", "oak = #8a5a2b list(1.4,0,0,0,0.5,0,0,0,1.2)\nash = shift_hue(9deg) sepia(); blue\n");
    w.run("variants a.png --mask am.png --mask bm.png b.png list.txt -o out --sheet sheet.png");
    w.run("dye b.png bm.png '#8a5a2b' 'list(1.4,0,0,0,0.5,0,0,0,1.2)' -o oak.png");
    w.run("dye a.png am.png 'shift_hue(9deg) sepia()' blue -o ash.png");
    CHECK((w.read("out/oak/b.png") == w.read("oak.png") && w.read("out/ash/a.png") == w.read("ash.png")));
    w.refuses(2, "variants a.png list.txt --mask am.png --mask bm.png -o out", {"1 inputs and 2 masks"});
}

TEST_CASE("fit finds the swap of one rare colour") {
    Workspace w;
    Picture picture = w.noise("a.png");
    picture.pixels[5] = {1, 2, 3, 255};
    picture.save(w.path("a.png"));
    picture.pixels[5] = {0, 0, 90, 255};
    picture.save(w.path("b.png"));
    CHECK(w.run("fit a.png b.png").substr(0, 22) == "swap(#010203 #00005a)\n");
}
