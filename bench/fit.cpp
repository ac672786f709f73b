// Measures `fit_dyes` on screenshots with known answers. docs/performance.md has the method.
//
//     fit_bench [SHEET.png [SEED]]
#include <chrono>
#include <cstdio>

#include "support/screenshots.hpp"

namespace {

using namespace support;

constexpr int trials = 60;
constexpr double most_miss = 5;

int opaque_count(const Picture& picture) {
    return static_cast<int>(
        std::count_if(picture.pixels.begin(), picture.pixels.end(), [](cm::Rgba8 p) { return p.a == 255; }));
}

/// The sheet's 32x32 frames that are large enough to be an item, and have some detail.
std::vector<Picture> icons_in(const Picture& sheet) {
    std::vector<Picture> icons;
    for (int y = 0; y + 32 <= sheet.height; y += 32) {
        for (int x = 0; x + 32 <= sheet.width; x += 32) {
            Picture icon(32, 32);
            paste(icon, sheet, {1, -1.0 * x, -1.0 * y}, Filter::nearest);
            int edges = 0;
            for (std::size_t i = 1; i < icon.pixels.size(); ++i) {
                const cm::Rgba8 p = icon.pixels[i - 1], q = icon.pixels[i];
                edges += p.a == 255 && q.a == 255 && std::abs(p.r + p.g + p.b - q.r - q.g - q.b) > 15 ? 1 : 0;
            }
            if (opaque_count(icon) >= 120 && edges >= 30) icons.push_back(icon);
        }
    }
    return icons;
}

/// The rows that show anything.
std::pair<int, int> rows_of(const Picture& picture) {
    const auto shows = [](cm::Rgba8 p) { return p.a == 255; };
    const auto first = std::find_if(picture.pixels.begin(), picture.pixels.end(), shows) - picture.pixels.begin();
    const auto last = picture.pixels.rend() - std::find_if(picture.pixels.rbegin(), picture.pixels.rend(), shows);
    return {static_cast<int>(first / picture.width), static_cast<int>((last - 1) / picture.width + 1)};
}

enum class Layout { whole, lower_part, with_trim };

/// Marks all of an icon, its lower part, or its top rows as a second region, and draws what is marked in light grey.
Art art_of(const Picture& icon, Layout layout) {
    Art art{icon, icon, layout == Layout::with_trim ? 2U : 1U};
    const auto level = [](cm::Rgba8 p) { return p.a == 0 ? 0 : p.r + p.g + p.b; };
    int lightest = 1;
    for (const cm::Rgba8& p : icon.pixels) lightest = std::max(lightest, level(p));
    const auto [top, bottom] = rows_of(icon);
    for (std::size_t i = 0; i < icon.pixels.size(); ++i) {
        const bool is_top = layout != Layout::whole && static_cast<int>(i) / icon.width < top + (bottom - top) * 3 / 10;
        art.mask.pixels[i] = !is_top ? cm::Rgba8{255, 0, 0, 255}
                                     : cm::Rgba8{0, art.regions == 2 ? std::uint8_t{255} : std::uint8_t{0}, 0, 255};
        const auto grey = static_cast<std::uint8_t>(50 + 190 * level(icon.pixels[i]) / lightest);
        if (!is_top || art.regions == 2) art.texture.pixels[i] = {grey, grey, grey, icon.pixels[i].a};
    }
    return art;
}

/// Frames of one animation, and copies in another palette, are not other items.
bool look_alike(const Picture& first, const Picture& second) {
    if (first.width != second.width) return false;
    const Picture p = art_of(first, Layout::whole).texture, q = art_of(second, Layout::whole).texture;
    int same = 0;
    for (std::size_t i = 0; i < p.pixels.size(); ++i) {
        same += p.pixels[i].a == 255 && q.pixels[i].a == 255 && std::abs(p.pixels[i].r - q.pixels[i].r) <= 2 ? 1 : 0;
    }
    return 3 * same > std::min(opaque_count(p), opaque_count(q));
}

enum class Twist { none, row, count_on_corner, empty, others_only, count_on_trim, strip_on_trim, foreign };

struct Kind {
    const char* name;
    Twist twist;
    std::optional<Backdrop> backdrop{};
    bool is_jpeg = false;
};

class Studio {
public:
    struct Shot {
        Art art;
        Picture truth, picture;
    };

    Studio(const Picture& sheet, unsigned seed) : icons_(icons_in(sheet)), random_(seed) {
        for (const char* name : {"armor", "body", "cloth", "hair", "post", "potion"}) sprites_.push_back(asset(name));
    }

    Shot shoot(const Kind& kind) {
        const bool is_covered = kind.twist == Twist::count_on_trim || kind.twist == Twist::strip_on_trim;
        const std::vector<Picture>& source = icons_.empty() || random_.between(0, 3) == 0 ? sprites_ : icons_;
        const Picture& icon = pick(source);
        const Art art = art_of(icon, is_covered ? Layout::with_trim : static_cast<Layout>(random_.between(0, 2)));
        const Formula formula = kind.twist == Twist::foreign ? foreign_formulas[random_.between(0, 3)]
                                                             : formulas[std::max(random_.between(-2, 2), 0)];
        const Picture truth = art.dyed(random_colors(random_, art.regions), formula);

        // Pixel art is enlarged, mostly by a whole factor. Larger art is shrunk.
        constexpr double factors[] = {1, 1.5, 2, 2, 3, 4};
        const double scale = icon.width <= 32 ? factors[random_.between(kind.is_jpeg ? 2 : 0, 5)]
                                              : random_.between(40, 128) / 1.0 / icon.width;
        const Filter filter = scale < 1                    ? Filter::area
                              : random_.between(0, 2) == 0 ? Filter::bilinear
                                                           : Filter::nearest;
        const int margin = random_.between(5, 12), cell = static_cast<int>(scale * icon.width) + 2 * margin;
        const int cells = kind.twist == Twist::row || kind.twist == Twist::others_only ? 5 : 1,
                  own = random_.between(0, cells - 1);
        Picture picture = backdrop(kind.backdrop.value_or(static_cast<Backdrop>(random_.between(0, 3))), cells * cell,
                                   cell, cell, random_);
        for (int i = 0; i < cells && kind.twist != Twist::empty; ++i) {
            const bool is_own = i == own && kind.twist != Twist::others_only;
            const Picture item = is_own ? truth : other_than(icon, source);
            paste(picture, item,
                  {scale * icon.width / std::max(item.width, item.height), 1.0 * i * cell + margin, 1.0 * margin},
                  filter);
        }

        const auto [top, bottom] = rows_of(icon);
        const auto row = [&](double texel) { return margin + static_cast<int>(scale * texel); };
        const int trim_end = top + (bottom - top) * 3 / 10;
        if (kind.twist == Twist::count_on_corner) write_count(picture, 3, 3, 1);
        if (kind.twist == Twist::count_on_trim) {
            const int size = std::max((row(trim_end) - row(top) + 4) / 8, 1);
            write_count(picture, cell / 2 - 9 * size, row(top), size);
        }
        if (kind.twist == Twist::strip_on_trim) {
            darken(picture, row(top) - random_.between(0, 6), row(trim_end) + random_.between(-2, 4),
                   random_.between(40, 75) / 100.0);
        }
        return {art, truth, kind.is_jpeg ? through_jpeg(picture, 90) : picture};
    }

private:
    const Picture& pick(const std::vector<Picture>& from) {
        return from.begin()[random_.between(0, static_cast<int>(from.size()) - 1)];
    }

    Picture other_than(const Picture& icon, const std::vector<Picture>& source) {
        const Picture* other = &icon;
        while (look_alike(*other, icon)) other = &pick(source);
        return art_of(*other, Layout::whole).dyed(random_colors(random_, 1));
    }

    std::vector<Picture> icons_, sprites_;
    Random random_;
};

template <class Work>
double seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void measure_scene(Studio& studio, const Kind& kind) {
    const bool is_absent = kind.twist == Twist::empty || kind.twist == Twist::others_only;
    int right = 0, refused = 0;
    double worst = 0, longest = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Studio::Shot shot = studio.shoot(kind);
        std::vector<cm::DyeFit> fits;
        longest = std::max(longest, seconds_for([&] {
                               const auto result =
                                   cm::fit_all_dyes(shot.art.texture.view(), shot.art.mask.view(), shot.picture.view());
                               if (result) fits = *result;
                           }));
        double miss = -1;
        for (const cm::DyeFit& fit : fits) {
            if (fit.trustworthy) miss = std::max(miss, is_absent ? 255 : shot.art.miss(fit, shot.truth));
        }
        refused += miss < 0 ? 1 : 0;
        right += miss >= 0 && miss <= most_miss ? 1 : 0;
        worst = std::max(worst, miss);
    }
    std::printf("| %s | %d | %d | %d | %.1f | %.2f s |\n", kind.name, right, refused, trials - right - refused, worst,
                longest);
}

void measure_size(const char* name, const Art& art, const Picture& truth, const Picture& picture) {
    cm::DyeFit fit;
    const double seconds =
        seconds_for([&] { fit = *cm::fit_dyes(art.texture.view(), art.mask.view(), picture.view()); });
    std::printf("| %d | %s | %s, %.1f codes | %.2f s |\n", art.texture.width, name,
                fit.trustworthy ? "found" : "refused", art.miss(fit, truth), seconds);
}

void measure_sizes() {
    Random random(1);
    const Art potion = sample_art("potion");
    const Picture dyed = potion.dyed(random_colors(random, 2));
    Picture screen = backdrop(Backdrop::floor, 1920, 1080, 1, random);
    for (int i = 0; i < 300; ++i) {
        paste(screen, asset(i % 2 == 0 ? "armor" : "post"),
              {random.between(5, 10) / 10.0, 1.0 * random.between(0, 1800), 1.0 * random.between(0, 1000)},
              Filter::bilinear);
    }
    paste(screen, dyed, {0.5, 1203, 611}, Filter::area);
    measure_size("1920x1080, among 300 other sprites", potion, dyed, screen);

    for (const int side : {1024, 2048, 4096}) {
        Art art{{side, side}, {side, side}, 2};
        paste(art.texture, potion.texture, {side / 128.0, 0, 0}, Filter::nearest);
        paste(art.mask, potion.mask, {side / 128.0, 0, 0}, Filter::nearest);
        const Picture truth = art.dyed(random_colors(random, 2), reference::shaded);
        measure_size("its dyed copy", art, truth, truth);
        Picture shot = backdrop(Backdrop::slot, side + 40, side + 40, side + 40, random);
        paste(shot, truth, {1, 20, 20}, Filter::nearest);
        measure_size("a JPEG of it in a slot", art, truth, through_jpeg(shot, 90));
    }
}

}  // namespace

int main(int argc, char** argv) try {
    Studio studio(argc > 1 ? Picture(argv[1]) : Picture(0, 0),
                  argc > 2 ? static_cast<unsigned>(std::stoul(argv[2])) : 1);
    const Kind kinds[] = {{"a plain background", Twist::none, Backdrop::plain},
                          {"a 2-pixel frame", Twist::none, Backdrop::frame},
                          {"a bevelled slot", Twist::none, Backdrop::slot},
                          {"a tiled floor", Twist::none, Backdrop::floor},
                          {"among four other items", Twist::row},
                          {"a count on the corner", Twist::count_on_corner},
                          {"JPEG 90", Twist::none, {}, true},
                          {"absent: an empty cell", Twist::empty},
                          {"absent: five other items", Twist::others_only},
                          {"a count over one region", Twist::count_on_trim},
                          {"a dark strip over one region", Twist::strip_on_trim},
                          {"recoloured by none of the models", Twist::foreign},
                          {"the same, as JPEG 90", Twist::foreign, {}, true}};
    std::printf("| Scene | Right | Refused | Wrong | Largest error | Longest time |\n|---|--:|--:|--:|--:|--:|\n");
    for (const Kind& kind : kinds) measure_scene(studio, kind);
    std::printf("\n| Texture | Picture | Result | Time |\n|--:|---|---|--:|\n");
    measure_sizes();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
