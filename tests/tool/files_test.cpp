#include "workspace.hpp"

TEST_CASE("folders keep their structure, and a second run leaves its own results alone") {
    Workspace w;
    const Picture hat = w.noise("art/hats/top hat.PNG"), boot = w.noise("art/boot.dmi"), lone = w.noise("lone.png");
    w.write("art/notes.txt", "not an image");
    for (int run = 0; run < 2; ++run) w.run("apply 'invert()' art/ lone.png -o art/out --jobs 3");
    CHECK((w.holds("art/out/hats/top hat.PNG", hat, negative) && w.holds("art/out/boot.dmi", boot, negative) &&
           w.holds("art/out/lone.png", lone, negative)));
    CHECK((!fs::exists(w.path("art/out/out")) && !fs::exists(w.path("art/out/notes.txt"))));
    w.run("apply 'invert()' lone.png -o single");
    CHECK(w.holds("single/lone.png", lone, negative));
}

TEST_CASE("one bad file is named and does not stop the rest") {
    Workspace w;
    std::vector<Picture> pictures;
    pictures.reserve(20);
    for (int i = 0; i < 20; ++i) pictures.push_back(w.noise("art/" + std::to_string(i) + ".png"));
    w.write("art/1/bad.png", "junk");
    const auto outcome = w.start("apply 'invert()' art absent.png -o out -j 4");
    CHECK((outcome.status == 1 && contains(outcome.error, "bad.png") && contains(outcome.error, "absent.png") &&
           contains(outcome.error, "2 of 22")));
    for (std::size_t i = 0; i < 20; ++i) CHECK(w.holds("out/" + std::to_string(i) + ".png", pictures[i], negative));
}

TEST_CASE("a dash is a pipe") {
    Workspace w;
    const Picture source = w.noise("in.png");
    w.write("out.png", w.run("apply " + mixing_text + " - -o - < in.png"));
    CHECK(w.holds("out.png", source, mixing));
    w.refuses(2, "apply red - in.png -o out < in.png", {"standard input"});
}

TEST_CASE("an input is overwritten only in place, where its permissions and links survive", "[posix]") {
    Workspace w;
    const Picture source = w.noise("art/in.png");
    w.noise("mask.png");
    w.write("matrix.png", "red");
    fs::create_symlink("art/in.png", w.path("link.png"));
    for (const std::string output : {"art/in.png", "./art/../art/in.png", "art", "link.png", "absent/../link.png"}) {
        w.refuses(2, "apply red art/in.png -o " + output, {"--in-place"});
    }
    w.refuses(2, "apply red art -o art", {"--in-place"});
    w.refuses(2, "apply @matrix.png art/in.png -o matrix.png", {"input"});
    w.refuses(2, "dye art/in.png mask.png red -o mask.png", {"input"});
    w.refuses(2, "apply red art/in.png link.png --in-place", {"same file"});

    fs::permissions(w.path("art/in.png"), fs::perms::owner_read | fs::perms::owner_write);
    w.run("apply 'invert()' link.png --in-place");
    CHECK((w.holds("art/in.png", source, negative) && fs::is_symlink(w.path("link.png"))));
    CHECK(fs::status(w.path("art/in.png")).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("two inputs that would share an output are refused before any work") {
    Workspace w;
    for (const char* name : {"first.png", "a/x.png", "b/x.png"}) w.noise(name);
    w.refuses(2, "apply red first.png a b -o out", {"a/x.png", "b/x.png"});
}

TEST_CASE("a full disk leaves the old output whole, and no litter", "[posix]") {
    Workspace w;
    w.noise("in.png", 100, 100);
    w.write("out.png", "earlier work");
    w.refuses(1, "apply red in.png -o out.png", {"out.png", "cannot write"}, "ulimit -f 2;");
    w.refuses(1, "apply red in.png -o new/folder/out.png", {"cannot write"}, "ulimit -f 2;");
    w.refuses(1, "apply red in.png -o out.png/inside.png", {"out.png"});
}

TEST_CASE("a wrong command line has status 2, and says what is wrong") {
    Workspace w;
    w.noise("in.png");
    w.write("matrix.txt", "list(1,0,0,\n  0,oops,0,\n  0,0,1)");
    w.refuses(2, "", {"command"});
    w.refuses(2, "paint", {"paint"});
    w.refuses(2, "apply red in.png", {"-o"});
    w.refuses(2, "apply red in.png -o a.png --in-place", {"excludes"});
    w.refuses(2, "apply red in.png -o out.webp", {"out.webp", "extension"});
    w.refuses(2, "apply red in.png in.png -o out.png", {"folder"});
    w.refuses(2, "apply @matrix.txt in.png -o out.png",
              {"matrix.txt: line 2, column 5", "'oops'", "      0,oops,0,\n        ^"});
    w.refuses(1, "apply @absent.txt in.png -o out.png", {"absent.txt"});
    CHECK(contains(w.run("--version"), "colormatrix 0."));
    for (const std::string command : {"apply", "dye", "variants", "fit", "show"}) {
        CHECK(contains(w.run(command + " --help"), "Examples:\n  colormatrix " + command));
    }
    w.run("apply -o out.png -- -1,0,0,0,-1,0,0,0,-1,1,1,1 in.png");
}

TEST_CASE("an output that is a link to a pipe or a device is refused, and never taken for a folder", "[posix]") {
    Workspace w;
    w.noise("in.png");
    fs::create_symlink("/dev/null", w.path("device"));
    w.refuses(2, "apply red in.png -o device", {"-o -"});
    const std::string before = w.read("in.png");
    CHECK(contains(w.start("apply red in.png -o /dev/stdout | cat").error, "-o -"));
    CHECK(w.start("apply red in.png -o /dev/stdout/ | cat").out.empty());
    CHECK(w.read("in.png") == before);
}

TEST_CASE("in place, a file keeps its format whatever it is called") {
    Workspace w;
    const Picture source = w.noise("really_png.jpg");
    w.run("apply 'invert()' really_png.jpg --in-place");
    CHECK(w.holds("really_png.jpg", source, negative));
}
