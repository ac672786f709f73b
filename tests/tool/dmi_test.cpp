#include "codecs/dmi_sheet.hpp"
#include "support/catch.hpp"
#include "support/pixels.hpp"

namespace cm = colormatrix;

TEST_CASE("a Description is read as Dream Maker and others write it") {
    const auto description = codecs::parse_description(
        "# BEGIN DMI\r\nversion = 4.0\r\n\theight = 48\r\nstate = \"a \\\"b\\\" = c\\d\"\r\n\tdirs = 4\r\n\tfuture = "
        "1\r\n"
        "state = \"\"\r\n\tframes = 2\r\n\tmovement = 1\r\n# END DMI\r\n");
    CHECK((description.cell_width == 32 && description.cell_height == 48 && description.cell_count() == 6));
    CHECK(description.states.at(0).name == R"(a "b" = c\d)");
    CHECK(description.states.at(0).attributes == std::vector<std::string>{"future = 1"});
    CHECK((description.states.at(1).name.empty() && description.states.at(1).is_for_movement()));
    CHECK(contains(codecs::description_text(description), R"("a \"b\" = c\d")"));
    CHECK_THROWS_AS(codecs::parse_description("# BEGIN DMI\nstate = \"a\"\n\tdirs = 0\n"), codecs::Error);
}

TEST_CASE("any names are written and read back, and any states are taken out and put back") {
    support::Random random(1);
    for (int n = 0; n < 200; ++n) {
        codecs::DmiDescription description{random.between(1, 5), random.between(1, 5), "4.0", {}, {}};
        std::vector<bool> chosen;
        for (int count = random.between(1, 6); count > 0; --count) {
            codecs::DmiState state{"", random.between(1, 4), random.between(1, 3), {}};
            for (int length = random.between(0, 6); length > 0; --length)
                state.name += "n\"\\\n =#"[random.between(0, 6)];
            description.states.push_back(state);
            chosen.push_back(count == 1 || random.between(0, 1) == 0);
        }
        const codecs::Image sheet =
            codecs::blank_sheet(description, {}, static_cast<std::size_t>(random.between(1, 7)));
        const codecs::DmiDescription read = codecs::states_of(sheet);
        const codecs::DmiSelection selection(read, chosen);
        const codecs::Image part = selection.taken_from(sheet);
        std::fill_n(part.colors(), part.color_count(), cm::Rgba8{9, 9, 9, 9});
        selection.put_back(part, sheet);

        int cell = 0;
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            REQUIRE(read.states.at(i).name == description.states[i].name);
            for (int left = description.states[i].dirs * description.states[i].frames; left > 0; --left, ++cell) {
                const int columns = sheet.width / read.cell_width;
                REQUIRE(
                    sheet.view<cm::Rgba8>()(cell % columns * read.cell_width, cell / columns * read.cell_height).a ==
                    (chosen[i] ? 9 : 0));
            }
        }
    }
}
