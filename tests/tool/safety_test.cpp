// Cases tagged [posix] need what Windows lacks, and are left out under Wine.
#include <sys/stat.h>
#include <unistd.h>

#if defined(__linux__)
#include <sys/xattr.h>
#endif

#include "file_builders.hpp"
#include "png_builder.hpp"
#include "workspace.hpp"

using namespace std::string_literals;

namespace {

/// Root may do anything, so it runs the tool without that privilege, but still as the owner of the test's files.
const std::string unprivileged = geteuid() == 0 ? "setpriv --bounding-set -all" : "";

}  // namespace

TEST_CASE("a folder walk takes only visible files with an image's extension") {
    Workspace w;
    const Picture source = w.noise("art/a.png");
    const std::string original = w.read("art/a.png");
    const std::vector<std::string> others{"art/.git/lfs/objects/3f9a", "art/.backup/a.png", "art/.a.png",
                                          "art/a.png.bak", "art/a"};
    for (const std::string& name : others) w.write(name, original);
    w.write("art/deep/B.PNG", original);
    w.run("apply 'invert()' art --in-place");
    CHECK((w.holds("art/a.png", source, negative) && w.holds("art/deep/B.PNG", source, negative)));
    for (const std::string& name : others) CHECK(w.read(name) == original);
    w.run("apply 'invert()' art/.backup art/a.png.bak --in-place");
    CHECK((w.holds("art/.backup/a.png", source, negative) && w.holds("art/a.png.bak", source, negative)));
}

TEST_CASE("a folder walk follows no link", "[posix]") {
    Workspace w;
    w.noise("art/a.png");
    w.noise("elsewhere/b.png");
    const std::string original = w.read("elsewhere/b.png");
    fs::create_symlink("../elsewhere/b.png", w.path("art/link.png"));
    fs::create_directory_symlink("../elsewhere", w.path("art/folder"));
    w.run("apply 'invert()' art --in-place");
    CHECK(w.read("elsewhere/b.png") == original);
}

TEST_CASE("in place, a batch is all or nothing") {
    Workspace w;
    for (const char* name : {"art/a.png", "art/m.png", "art/z.png"}) w.noise(name);
    w.write("art/m.png", w.read("art/m.png").substr(0, 200));
    w.refuses(1, "apply 'invert()' art --in-place", {"m.png", "no file was changed"});
}

TEST_CASE("a read-only file is never replaced") {
    Workspace w;
    for (const char* name : {"art/a.png", "art/locked.png"}) w.noise(name);
    fs::permissions(w.path("art/locked.png"), fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
    w.refuses(1, "apply red art --in-place", {"locked.png", "read-only"});
    w.refuses(1, "apply red art/a.png -o art/locked.png", {"locked.png", "read-only"});
    w.refuses(1, "dye art/locked.png art/a.png red --in-place", {"locked.png", "read-only"});
}

TEST_CASE("names need not be ASCII") {
    Workspace w;
    const std::string armor = "\xe9\x8e\xa7", city = "\xc5\x81\xc3\xb3"s + "d\xc5\xba";
    const Picture source = w.noise(armor + "/" + armor + ".png");
    w.run("apply 'invert()' " + armor + "/" + armor + ".png -o " + city + ".png");
    w.run("apply 'invert()' " + armor + " -o " + city);
    w.run("apply 'invert()' " + armor + " --in-place");
    const std::vector<std::string> names{city + ".png", city + "/" + armor + ".png", armor + "/" + armor + ".png"};
    for (const std::string& name : names) {
        CHECK(w.holds(name, source, negative));
    }
    w.refuses(1, "apply red " + armor + ".png -o out.png", {armor + ".png"});
}

TEST_CASE("on Windows, an input is known in any letter case", "[.windows]") {
    Workspace w;
    w.noise("\xc5\x82.png");
    w.refuses(2, "apply red \xc5\x82.png -o \xc5\x81.PNG", {"is an input"});
}

TEST_CASE("an oversized file is refused from its header", "[posix]") {
    const Workspace w;
    const std::string huge_jpeg = "\xff\xd8" + build::jpeg_marker(0xc0, "\x08\x4e\x20\x4e\x20\1\1\x11\0"s) +
                                  build::jpeg_marker(0xda, "\1\1\0\0\x3f\0"s);
    for (const std::string& header :
         {build::Bmp{40, 20000, 20000, 24, 0, "", "", ""}.file(), build::Tga{2, 20000, 20000, 24, 0, ""}.file(),
          build::gif(20000, 20000, {}), png::file(20000, 20000, 8, 2, ""), huge_jpeg}) {
        w.write("header", header);
        // The input never ends, so reading it whole would not either.
        w.refuses(1, "apply red - -o out.png", {"20000x20000", "limit"}, "cat header /dev/zero 2>/dev/null |");
    }
}

#if defined(__linux__)

TEST_CASE("a replaced file keeps its mode, owner and extended attributes", "[posix]") {
    Workspace w;
    const Picture source = w.noise("in.png");
    const std::string path = w.path("in.png");
    const bool has_attributes = setxattr(path.c_str(), "user.artist", "ink", 3, 0) == 0;
    REQUIRE((chmod(path.c_str(), 0626) == 0 && (geteuid() != 0 || chown(path.c_str(), 1234, 4321) == 0)));
    const auto identity = [&] {
        struct stat status {};
        char value[4] = {};
        REQUIRE((stat(path.c_str(), &status) == 0 &&
                 (!has_attributes || getxattr(path.c_str(), "user.artist", value, 3) == 3)));
        return std::tuple(status.st_mode, status.st_uid, status.st_gid, std::string(value));
    };
    const auto before = identity();
    w.run("apply 'invert()' in.png --in-place");
    CHECK((w.holds("in.png", source, negative) && identity() == before));
    // A user who may write to another's file, but not give one away.
    CHECK(w.start("apply 'invert()' in.png --in-place", unprivileged).status == 0);
    CHECK((Picture(path).pixels == source.pixels && identity() == before && w.contents().size() == 1));
}

TEST_CASE("an unreadable subfolder is named", "[posix]") {
    Workspace w;
    const Picture source = w.noise("art/z.png");
    w.noise("art/private/b.png");
    const auto before = w.contents();
    fs::permissions(w.path("art/private"), fs::perms::none);
    const auto in_place = w.start("apply 'invert()' art --in-place", unprivileged);
    const auto copied = w.start("apply 'invert()' art -o ../out_folder", unprivileged);
    fs::permissions(w.path("art/private"), fs::perms::owner_all);
    for (const auto& outcome : {in_place, copied}) {
        CHECK((outcome.status == 1 && contains(outcome.error, "art/private: cannot read this folder")));
    }
    CHECK((w.contents() == before && w.holds("../out_folder/z.png", source, negative)));
}

TEST_CASE("a failure while renaming, or a signal before it, changes nothing and leaves nothing", "[posix]") {
    Workspace w;
    for (const char* name : {"a.png", "b/b.png"}) w.noise(name);
    w.write("last.png", w.read("a.png"));
    const auto before = w.contents();
    // The tool waits on the pipe, as its last input, with both other results staged. Meanwhile `action` happens.
    const auto while_staged = [&](const std::string& action) {
        return w.start("apply 'invert()' a.png b/b.png last.png -j 1 --in-place & exec 3>last.png; " + action +
                           "; rm last.png; cp a.png last.png; cat a.png >&3; exec 3>&-; wait $!",
                       "rm last.png; mkfifo last.png;");
    };
    for (const std::string signal : {"HUP", "TERM"}) {
        CHECK(while_staged("kill -" + signal + " $!").status > 128);
        CHECK(w.contents() == before);
    }
    const auto outcome = while_staged("rm b/.colormatrix-*");
    CHECK((outcome.status == 1 && contains(outcome.error, "b.png") && contains(outcome.error, "no file was changed")));
    CHECK(w.contents() == before);
}

// Sanitizers reserve more addresses than any such limit allows, and macOS has no such limit.
#if defined(__linux__) && !defined(SANITIZED)
TEST_CASE("jobs wait for memory", "[posix]") {
    const Workspace w;
    const std::string file =
        png::file(2048, 2048, 8, 6, png::chunk("IDAT", png::deflated(std::string(2048 * (1 + 4 * 2048), '\1'))));
    for (int i = 0; i < 16; ++i) w.write("in/" + std::to_string(i) + ".png", file);
    const auto outcome = w.start("apply 'sepia()' in -o out -j 16", "ulimit -v 400000;");
    CHECK((outcome.status == 0 && w.contents().size() == 34));
}
#endif

#endif
