// Every builder and dye model, before and after:  gallery FOLDER
#include <colormatrix/colormatrix.hpp>
#include <cstdio>

#include "character.hpp"
#include "label.hpp"

namespace cm = colormatrix;

namespace {

constexpr int side = 128, cell_width = side + 18, cell_height = side + 26;

struct Tile {
    std::string label;
    Picture picture;
};

void save_grid(const std::string& path, int columns, const std::vector<Tile>& tiles) {
    const auto count = static_cast<int>(tiles.size());
    Picture grid(columns * cell_width + 12, (count + columns - 1) / columns * cell_height + 8, {74, 78, 92, 255});
    int index = 0;
    for (const Tile& tile : tiles) {
        const int x = 12 + index % columns * cell_width;
        const int y = 10 + index / columns * cell_height;
        cm::draw_over(cm::identity(), tile.picture.view(), grid.view(), x, y).or_abort();
        write_label(grid.view(), x, y + side + 6, tile.label);
        ++index;
    }
    grid.save(path);
}

/// The label is the very text that makes the picture.
Tile recolored(Picture picture, const std::string& text) {
    cm::apply(*cm::parse(text), picture.view()).or_abort();
    return {text, picture};
}

Picture dyed(Picture texture, const Picture& mask, const cm::Dyes& dyes) {
    cm::dye(dyes, texture.view(), mask.view()).or_abort();
    return texture;
}

Picture dressed(const Outfit& outfit) {
    Picture picture(side, side);
    Character().draw(outfit, picture.view());
    return picture;
}

constexpr Outfit knight{cm::rgb(255, 205, 90), cm::rgb(20, 30, 90), cm::rgb(0x33, 0x66, 0xcc)};
constexpr Outfit ranger{cm::rgb(225, 90, 45), cm::rgb(70, 45, 10), cm::rgb(50, 160, 80)};
constexpr Outfit royal{cm::rgb(90, 70, 120), cm::rgb(95, 0, 70), cm::rgb(250, 190, 40)};
constexpr cm::Color oak = cm::rgb(0xc8, 0x8a, 0x4b), crimson = cm::rgb(220, 20, 60), gold = cm::rgb(255, 215, 0);

void save_before_and_after(const std::string& path) {
    save_grid(path, 6,
              {{"before", dressed(undyed)},
               {"", asset("wall")},
               {"", asset("post")},
               {"", asset("potion")},
               {"the post's mask", asset("post_mask")},
               {"the potion's mask", asset("potion_mask")},
               {"after", dressed(knight)},
               {"", recolored(asset("wall"), "white_matrix2(#a4452c)").picture},
               {"", dyed(asset("post"), asset("post_mask"), oak)},
               {"", dyed(asset("potion"), asset("potion_mask"), {crimson, gold})},
               {"", dressed(ranger)},
               {"", dressed(royal)}});
}

void save_builders(const std::string& path) {
    const std::vector<std::vector<std::string>> rows{
        {"hair", "multiply(#ffcd5a)", "multiply(#e15a2d)", "multiply(#7fd0ff)"},
        {"cloth", "add(#141e5a)", "add(#5f0046)", "add(#0a5a28)"},
        {"armor", "red_to_color(#36c)", "red_to_color(gold)", "red_to_color(#222)"},
        {"wall", "white_matrix(#a4452c)", "white_matrix2(#a4452c)", "invert()"}};
    std::vector<Tile> tiles;
    for (const std::vector<std::string>& row : rows) {
        tiles.push_back({row[0] + ".png", asset(row[0])});
        for (std::size_t i = 1; i < row.size(); ++i) tiles.push_back(recolored(asset(row[0]), row[i]));
    }
    save_grid(path, 4, tiles);
}

void save_filters(const std::string& path) {
    std::vector<Tile> tiles;
    for (const char* text :
         {"identity()", "grayscale(1)", "sepia(1)", "saturate(2)", "hue-rotate(120deg)", "rotate_about_grey(120deg)",
          "brightness(1.4)", "contrast(1.6)", "invert(0.8)", "opacity(0.5)", "luminance_to_alpha()",
          "two_color_tint(navy, gold)", "protanopia()", "deuteranopia()"}) {
        tiles.push_back(recolored(dressed(ranger), text));
    }
    Tile& swapped = tiles.emplace_back(Tile{"swap_channels", dressed(ranger)});
    cm::apply(cm::swap_channels(cm::From::green, cm::From::red, cm::From::blue), swapped.picture.view()).or_abort();
    Tile& mapped = tiles.emplace_back(Tile{"map_colors", dressed(ranger)});
    constexpr cm::Color white{1, 1, 1};
    cm::apply(*cm::map_colors({ranger.hair, ranger.armor, white}, {knight.hair, cm::rgb(40, 130, 170), white}),
              mapped.picture.view())
        .or_abort();
    save_grid(path, 4, tiles);
}

void save_stages(const std::string& path) {
    std::vector<Tile> tiles;
    for (const char* text : {"identity()", "shift_hue(120deg)", "in_hsl(multiply(#f4f))", "in_hsv(multiply(#f4f))",
                             "gradient_map(#204,#fc6)", "fill(#fff, 0.6)"}) {
        tiles.push_back(recolored(dressed(ranger), text));
    }
    tiles.push_back({"flat art", asset("potion_mask")});
    cm::apply(cm::contrast(99), tiles.back().picture.view()).or_abort();
    tiles.push_back(recolored(tiles.back().picture, "swap(red #36c,lime gold)"));
    save_grid(path, 4, tiles);
}

void save_dyes(const std::string& path) {
    std::vector<Tile> tiles;
    const auto add_row = [&tiles](const Tile& texture, const Picture& mask, const std::vector<cm::Color>& colors) {
        tiles.insert(tiles.end(), {texture, {"mask", mask}});
        for (const auto& [label, model] : {std::pair{"keystone", cm::DyeModel::keystone},
                                           {"shaded", cm::DyeModel::shaded},
                                           {"color", cm::DyeModel::color}}) {
            cm::Dyes dyes;
            for (const cm::Color& color : colors) dyes.push_back({color, model});
            tiles.push_back({label, dyed(texture.picture, mask, dyes)});
        }
    };
    constexpr cm::Color dimmer{0.58, 0.58, 0.58};
    const Picture potion_mask = asset("potion_mask");
    add_row({"light grey", asset("post")}, asset("post_mask"), {oak});
    add_row({"light grey", asset("potion")}, potion_mask, {crimson, gold});
    add_row({"mid-grey", dyed(asset("potion"), potion_mask, {dimmer, dimmer})}, potion_mask, {crimson, gold});
    save_grid(path, 5, tiles);
}

}  // namespace

int main(int argc, char** argv) try {
    const std::string folder = argc > 1 ? argv[1] : ".";
    save_before_and_after(folder + "/before_after.png");
    save_builders(folder + "/builders.png");
    save_filters(folder + "/filters.png");
    save_stages(folder + "/stages.png");
    save_dyes(folder + "/dyes.png");
    std::printf(
        "Recoloured the sample art with %s.\nLook at %s/before_after.png, and at builders.png, filters.png, "
        "stages.png and dyes.png beside it.\n",
        cm::name(cm::active_instruction_set()), folder.c_str());
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
}
