#include "file_builders.hpp"
#include "png_builder.hpp"
#include "workspace.hpp"

using namespace std::string_literals;
using build::jpeg_marker;

namespace {

/// The bodies of the markers with this code that stand before the pixels, joined.
std::string bodies_of(const std::string& file, unsigned char code) {
    std::string bodies;
    for (std::size_t at = 2; file.at(at + 1) != '\xda';) {
        const std::size_t size = build::little_at(file, at + 2, 1) * 256 + build::little_at(file, at + 3, 1);
        if (build::little_at(file, at + 1, 1) == code) bodies += file.substr(at + 4, size - 2);
        at += 2 + size;
    }
    return bodies;
}

constexpr unsigned char quantisation = 0xdb, frame = 0xc0;

std::string exif_marker(const std::string& exif) { return jpeg_marker(0xe1, "Exif\0\0"s + exif); }
std::string profile_marker(const std::string& profile) { return jpeg_marker(0xe2, "ICC_PROFILE\0\1\1"s + profile); }

}  // namespace

TEST_CASE("a JPEG keeps its markers, quantisation and subsampling") {
    const Workspace w;
    const std::string markers = exif_marker(build::exif(6)) + jpeg_marker(0xe1, "http://ns.adobe.com/xap/1.0/\0<x/>"s) +
                                profile_marker(build::profile("RGB ")) +
                                jpeg_marker(0xed,
                                            "Photoshop 3.0\0"
                                            "8BIM\4\4\0\0\0\0\0\2IP"s) +
                                jpeg_marker(0xfe, "a comment");
    for (const int quality : {40, 98}) {
        const std::string before =
            build::jpeg(Picture(32, 16, {200, 100, 50, 255}), quality, markers).replace(13, 5, "\1\1\x2c\1\x2c");
        w.write("in.jpg", before);
        w.run("apply 'invert()' in.jpg --in-place");
        const std::string after = w.read("in.jpg");
        CHECK(after.substr(0, 20 + markers.size()) == before.substr(0, 20 + markers.size()));
        CHECK(bodies_of(after, quantisation) == bodies_of(before, quantisation));
        CHECK(bodies_of(after, frame) == bodies_of(before, frame));
        CHECK(support::distance(Picture(w.path("in.jpg")).pixels[40], support::to_real(cm::Rgba8{55, 155, 205, 255})) <
              4);
    }
    w.run("apply none in.jpg -o out.png");
    CHECK(png::body_of(w.read("out.png"), "eXIf") == build::exif(1));
    CHECK(png::body_of(w.read("out.png"), "pHYs") == build::big(11811, 4) + build::big(11811, 4) + '\1');
    CHECK(png::inflated(png::body_of(w.read("out.png"), "iCCP").substr(9)) == build::profile("RGB "));
}

TEST_CASE("thumbnails, which show the old colours, are dropped") {
    const Workspace w;
    const std::string iptc = "8BIM\4\4\0\0\0\0\0\4IPTC"s;
    const std::string markers =
        jpeg_marker(0xe0, "JFXX\0\x10STALE"s) + exif_marker(build::exif(3, false, "\xff\xd8STALE")) +
        jpeg_marker(0xe1, "http://ns.adobe.com/xap/1.0/\0<a><xmp:Thumbnails>STALE</xmp:Thumbnails></a>"s) +
        jpeg_marker(0xe2, "MPF\0STALE"s) +
        jpeg_marker(0xed,
                    "Photoshop 3.0\0"
                    "8BIM\4\x0c\0\0\0\0\0\5STALE\0"s +
                        iptc);
    w.write(
        "in.jpg",
        build::jpeg(Picture(8, 8), 90, markers).replace(2, 18, jpeg_marker(0xe0, "JFIF\0\1\1\0\0\1\0\1\2\1STALE."s)));
    w.run("apply red in.jpg -o out.jpg");
    w.run("apply red in.jpg -o out.png");
    CHECK((!contains(w.read("out.jpg"), "STALE") && !contains(w.read("out.png"), "STALE")));
    for (const std::string& kept : {build::exif(3, false), "<a></a>"s, iptc}) CHECK(contains(w.read("out.jpg"), kept));
}

TEST_CASE("masks and other formats see the picture as EXIF displays it") {
    const Workspace w;
    // Stored as abc over def. These are the displayed rows of each orientation, from the EXIF specification's figure.
    const std::string displayed[] = {"abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"};
    for (unsigned orientation = 1; orientation <= 8; ++orientation) {
        INFO(orientation);
        const std::string exif = png::chunk("eXIf", build::exif(orientation, orientation % 2 == 0));
        w.write("in.png", png::file(3, 2, 8, 0, exif + png::chunk("IDAT", png::deflated("\0abc\0def"s))));
        Picture mask(orientation <= 4 ? 3 : 2, orientation <= 4 ? 2 : 3);
        mask.pixels[0] = {255, 0, 0, 255};
        mask.save(w.path("mask.png"));
        w.run("dye in.png mask.png black -o out.bmp");
        w.run("dye in.png mask.png black --in-place");
        const auto greys_of = [&](const std::string& name) {
            std::string greys;
            for (const cm::Rgba8 p : Picture(w.path(name)).pixels) greys += static_cast<char>(p.g);
            return greys;
        };
        std::string shown = displayed[orientation - 1], stored = displayed[0];
        stored[stored.find(shown[0])] = 0;
        shown[0] = 0;
        CHECK((Picture(w.path("out.bmp")).width == mask.width && greys_of("out.bmp") == shown));
        CHECK((contains(w.read("in.png"), exif) && greys_of("in.png") == stored));
    }
}

TEST_CASE("a grey JPEG stays grey until it gains colour, and a profile goes only where it suits") {
    const Workspace w;
    w.write("grey.png", png::file(1, 1, 8, 0, png::chunk("IDAT", png::deflated("\0\xc8"s))));
    w.run("apply none grey.png -o grey.jpg");
    for (const std::string space : {"GRAY", "RGB "}) {
        w.write("in.jpg", w.read("grey.jpg").insert(20, profile_marker(build::profile(space))));
        w.run("apply 'invert()' in.jpg -o out.png");
        w.run("apply 'invert()' in.jpg -o out.jpg");
        w.run("apply red in.jpg -o red.jpg");
        CHECK((w.read("out.png")[25] == LCT_GREY && bodies_of(w.read("out.jpg"), frame)[5] == 1));
        CHECK(contains(w.read("out.png"), "iCCP") == (space == "GRAY"));
        CHECK(contains(w.read("red.jpg"), "ICC_PROFILE") == (space == "RGB "));
        CHECK(support::distance(Picture(w.path("red.jpg")).pixels[0], support::to_real(cm::Rgba8{200, 0, 0, 255})) < 3);
    }
}

TEST_CASE("CMYK is refused by name") {
    const Workspace w;
    w.write("print.jpg", "\xff\xd8" + jpeg_marker(frame, "\x08\0\1\0\1\4\1\x11\0\2\x11\0\3\x11\0\4\x11\0"s) +
                             jpeg_marker(0xda, "\4\1\0\2\0\3\0\4\0\0\x3f\0"s));
    w.refuses(1, "apply red print.jpg -o out.png", {"print.jpg", "CMYK"});
}

TEST_CASE("a JPEG's header may lie behind much metadata") {
    const Workspace w;
    std::string markers;
    for (int i = 0; i < 9; ++i) markers += jpeg_marker(0xfe, std::string(65000, 'x'));
    CHECK(w.decoded(build::jpeg(Picture(1, 1, {90, 90, 90, 255}), 100, markers)) == Pixels{{90, 90, 90, 255}});
}

TEST_CASE("bytes left over after a JPEG's scan are damage, unless they are padding") {
    const Workspace w;
    const std::string whole = build::jpeg(Picture(1, 1, {90, 90, 90, 255}), 100),
                      scan = whole.substr(0, whole.size() - 2);
    CHECK(w.decoded(scan + std::string(40, '\0') + "\xff\xd9") == Pixels{{90, 90, 90, 255}});
    CHECK(w.decoded(scan) == Pixels{{90, 90, 90, 255}});
    w.write("bad.jpg", scan + std::string(40, 'x') + "\xff\xd9");
    w.refuses(1, "apply red bad.jpg --in-place", {"bad.jpg", "damaged"});
}

TEST_CASE("a JPEG loses a damaged profile with a warning, and keeps what follows its end") {
    const Workspace w;
    w.write("in.jpg", build::jpeg(Picture(8, 8), 90, jpeg_marker(0xe2, "ICC_PROFILE\0\1\2one of two"s)) + "saved game");
    CHECK(contains(w.start("apply red in.jpg --in-place").error, "profile is damaged"));
    CHECK((!contains(w.read("in.jpg"), "ICC_PROFILE") && contains(w.read("in.jpg"), "\xff\xd9saved game")));
}
