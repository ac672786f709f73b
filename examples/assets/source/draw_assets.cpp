// Draws the sample art into the folder given as its argument. Each piece is made for one kind of recolouring.
#include <string>

#include "painter.hpp"
#include "picture.hpp"

namespace art {
namespace {

constexpr cm::Color black{0, 0, 0}, white{1, 1, 1}, red{1, 0, 0}, green{0, 1, 0};

cm::Color grey(double level) { return {level, level, level}; }

/// Already in colour: the layer under the others.
Canvas body() {
    const Material skin = lit(cm::rgb(255, 212, 176));
    Canvas c;
    c.solid(both_sides(stroke({55, 95}, {54, 114}, 6, 5)), skin, 5);
    c.solid(both_sides(joined(stroke({54, 112}, {54, 118}, 6, 6), ellipse({51, 120.5}, 9, 4.5), 3)),
            lit(cm::rgb(128, 84, 52), 0.3), 5);
    c.solid(both_sides(stroke({45, 66}, {37, 90}, 5, 4.5)), skin, 4);
    c.solid(both_sides(ellipse({36, 94}, 5.5, 6)), skin, 5);
    c.solid(joined(box({64, 80}, 16, 19, 8), stroke({64, 52}, {64, 64}, 6, 6)), skin, 8);
    c.solid(both_sides(ellipse({41, 40}, 4, 5.5)), skin, 3);
    c.solid(joined(ellipse({64, 34}, 23, 21), ellipse({64, 43}, 18, 15), 4), skin, 9);
    c.paint(both_sides(ellipse({51, 48}, 4, 2.2)), cm::rgb(240, 110, 100, 80));
    c.paint(both_sides(ellipse({54.5, 40}, 4.6, 5.2)), cm::rgb(50, 30, 30));
    c.paint(both_sides(ellipse({54.5, 40.8}, 4.1, 4.5)), white);
    c.paint(both_sides(ellipse({55.2, 40.6}, 3.1, 4.3)), cm::rgb(50, 110, 130));
    c.paint(both_sides(ellipse({55.3, 40.4}, 1.7, 2.6)), cm::rgb(15, 20, 30));
    c.paint(joined(ellipse({54, 38.6}, 1.2, 1.2), ellipse({71.6, 38.6}, 1.2, 1.2)), white);
    c.paint(without(ellipse({64, 50}, 4.5, 3), ellipse({64, 48.2}, 5.5, 3.4)), cm::rgb(140, 60, 55));
    return c;
}

/// Dark grey, for `add`.
Canvas cloth() {
    const Material weave = [](const Light& light) {
        const double folds =
            std::sin((light.at.x - 64) * 60 / (light.at.y - 20)) * std::clamp((light.at.y - 78) / 22, 0.0, 1.0);
        return grey(light.diffuse * (0.42 * light.diffuse + 0.07 * folds + 0.04 * noise(light.at.x, light.at.y)));
    };
    Canvas c;
    c.solid(both_sides(stroke({55, 97}, {54, 107}, 7.5, 6.5)), weave, 6);
    c.solid(both_sides(stroke({45, 67}, {38.5, 84}, 6.5, 6)), weave, 6);
    const Shape skirt = overlap(stroke({64, 84}, {64, 104}, 16, 22), box({64, 84}, 40, 20, 1));
    c.solid(without(joined(box({64, 76}, 18, 16, 7), skirt, 3), ellipse({64, 58}, 8, 7)), weave, 9);
    c.solid(box({64, 87}, 18.5, 3, 1.5), lit(grey(0.16)), 2);
    c.solid(box({64, 87}, 4, 4, 1.5), lit(grey(0.5), 0.5), 2);
    return c;
}

/// In reds with R >= G = B, for `red_to_color`.
Canvas armor() {
    const Material steel = lit({0.92, 0.04, 0.04}, 0.9);
    const Material trim = lit({1, 0.72, 0.72}, 1);
    Canvas c;
    c.solid(both_sides(stroke({39.5, 82}, {37.5, 87}, 6.2, 6.4)), steel, 6);
    c.solid(both_sides(stroke({52, 92}, {50, 97}, 7, 7)), steel, 6);
    c.solid(box({64, 88}, 17.5, 4, 3), steel, 4);
    c.solid(without(joined(ellipse({64, 72}, 19, 13), ellipse({64, 80}, 14, 9), 4), ellipse({64, 56}, 9, 8)), steel,
            12);
    c.solid(overlap(without(ellipse({64, 57}, 13, 10.5), ellipse({64, 55}, 9, 8)), box({64, 68}, 20, 10, 1)), trim, 2);
    c.solid(both_sides(ellipse({41, 72}, 8.5, 6)), steel, 5);
    c.solid(both_sides(ellipse({43, 65.5}, 10.5, 8)), steel, 8);
    c.solid(both_sides(ellipse({44, 66}, 2.4, 2.4)), trim, 2);
    c.solid([](Point p) { return (std::abs(p.x - 64) * 1.3 + std::abs(p.y - 77) - 7.5) * 0.6; }, trim, 4);
    return c;
}

/// Light grey, for `multiply`.
Canvas hair() {
    const Material strands = [](const Light& light) {
        const Point from_crown{light.at.x - 66, light.at.y - 2};
        const double streak = noise(22 * std::atan2(from_crown.x, from_crown.y), light.at.y / 14);
        const double halo = std::exp(-std::pow((std::hypot(from_crown.x * 0.7, from_crown.y) - 17) / 3, 2));
        return grey(light.diffuse * (0.8 + 0.16 * streak + 0.3 * halo * streak));
    };
    Canvas c;
    c.solid(both_sides(stroke({41, 28}, {35, 51}, 7, 1)), strands, 5);
    c.solid(both_sides(stroke({44, 28}, {44, 54}, 6, 1)), strands, 5);
    Shape crown = without(ellipse({64, 26}, 27, 20), ellipse({64, 45}, 22, 20));
    const Point tips[] = {{47, 38}, {57, 34}, {66, 37}, {75, 33}, {82, 38}};
    for (const Point tip : tips) crown = joined(crown, stroke({64 + (tip.x - 64) * 0.6, 20}, tip, 7, 0.7), 1);
    crown = joined(joined(crown, stroke({63, 12}, {73, 2}, 5, 0.7), 2), stroke({58, 12}, {53, 3}, 4, 0.7), 2);
    c.solid(crown, strands, 7);
    return c;
}

/// Black and white with blue cracks, for `white_matrix` and `white_matrix2`.
Canvas wall() {
    const Material stone = [](const Light& light) {
        const double mottle =
            0.1 * noise(light.at.x / 7, light.at.y / 7) + 0.07 * noise(light.at.x / 1.6, light.at.y / 1.6);
        return grey(std::max(light.diffuse - 0.8, 0.0) * 3.2 + mottle * light.diffuse * 1.3);
    };
    Canvas c;
    c.paint(box({64, 64}, 65, 65, 0), grey(0.8));
    for (int row = 0; row < 6; ++row) {
        for (int column = 0; column < 4; ++column) {
            const Shape brick = box({(column + row % 2 * 0.5) * side / 3, (row + 0.5) * side / 6}, 19.8, 9.2, 3);
            c.solid([=](Point p) { return brick(p) + noise(p.x / 5, p.y / 5) * 0.9 - 0.4; }, stone, 3.5);
        }
    }
    const std::vector<std::vector<Point>> cracks{{{82, 0}, {76, 13}, {83, 27}, {72, 40}, {75, 53}, {62, 68}, {65, 80}},
                                                 {{72, 40}, {58, 36}, {48, 43}},
                                                 {{75, 53}, {90, 60}, {95, 73}},
                                                 {{22, 128}, {28, 115}, {21, 103}, {31, 93}}};
    for (const std::vector<Point>& crack : cracks) {
        const auto radius = [&](std::size_t i) { return 0.35 * static_cast<double>(crack.size() - i); };
        for (std::size_t i = 1; i < crack.size(); ++i) {
            c.paint(stroke(crack[i - 1], crack[i], radius(i - 1), radius(i)), {0, 0, 1});
        }
    }
    return c;
}

/// A texture and its mask, painted together.
struct Masked {
    Canvas texture, mask;

    Masked() { mask.paint(box({64, 64}, 65, 65, 0), black); }

    void solid(const Shape& shape, const Material& material, double depth, const cm::Color& region = black) {
        texture.solid(shape, material, depth);
        mask.paint(shape, region);
    }
};

/// Grey wood under a red mask, with iron, rope and grass that keep their colours.
Masked post() {
    const auto wood = [](bool upright) {
        return [=](const Light& light) {
            const Point p = upright ? light.at : Point{light.at.y, light.at.x};
            const double grain = std::sin(1.5 * p.x + 9 * noise(p.x / 9, p.y / 22));
            return grey(light.diffuse * (0.9 + 0.09 * grain + 0.1 * noise(p.x, p.y / 6)));
        };
    };
    Masked art;
    art.solid(ellipse({64, 119}, 32, 7), lit(cm::rgb(96, 150, 62)), 6);
    art.solid(box({64, 63}, 11, 57, 5), wood(true), 9, red);
    const Shape point = [](Point p) { return (p.x + std::abs(p.y - 36) - 120) * 0.7; };
    art.solid(overlap(box({70, 36}, 52, 14, 3), point), wood(false), 4, red);
    for (const double y : {29.0, 43.0}) art.solid(ellipse({64, y}, 3, 3), lit(cm::rgb(120, 132, 150), 0.9), 3);
    for (const double y : {72.0, 77.0, 82.0}) {
        art.solid(stroke({53, y + 1}, {75, y - 1}, 3, 3), lit(cm::rgb(226, 192, 128)), 3);
    }
    for (const double x : {47.0, 53.0, 60.0, 72.0, 78.0, 84.0}) {
        art.solid(stroke({x, 121}, {x + (x - 66) / 3, 104 + 8 * noise(x, 0)}, 3, 0.7), lit(cm::rgb(120, 190, 72)), 2);
    }
    return art;
}

/// Grey liquid under red and a grey ribbon under green, in blue glass with a cork.
Masked potion() {
    const Shape flask = joined(ellipse({64, 84}, 38, 38), box({64, 40}, 11, 20, 2), 8);
    const Shape liquid =
        overlap([=](Point p) { return flask(p) + 3.5; }, [](Point p) { return 68 + 1.8 * std::sin(p.x / 7) - p.y; });
    Masked art;
    art.solid(box({64, 15}, 9.5, 11, 3), lit(cm::rgb(200, 150, 96)), 6);
    art.solid(flask, lit(cm::rgb(200, 226, 240), 0.7), 12);
    art.solid(
        liquid,
        [](const Light& l) {
            return grey(l.diffuse * (1.12 - (l.at.y - 68) / 130 + 0.14 * noise(l.at.x / 9, l.at.y / 6)));
        },
        14, red);
    for (const Point p : {Point{74, 84}, {82, 96}, {60, 101}, {70, 109}, {56, 80}}) {
        const double radius = 1.6 + 2.2 * noise(p.x, p.y);
        art.texture.paint(ellipse(p, radius, radius), white);
        art.mask.paint(ellipse(p, radius, radius), {0.55, 0, 0});
    }
    const Shape glint =
        overlap(without(ellipse({64, 84}, 32, 32), ellipse({68, 87}, 32, 33)), box({42, 72}, 14, 20, 8));
    art.texture.paint(glint, white);
    art.mask.paint(glint, {0, 0, 0, 0.85});
    art.solid(box({64, 24}, 15, 4, 4), lit(cm::rgb(200, 226, 240), 0.9), 4);
    const Material silk = lit(grey(0.95), 0.5);
    art.solid(joined(stroke({76, 40}, {97, 56}, 3, 5.5), stroke({76, 40}, {85, 62}, 3, 5)), silk, 4, green);
    art.solid(box({64, 39}, 13.5, 5.5, 3), silk, 4, green);
    art.solid(stroke({78, 38}, {92, 29}, 3, 7), silk, 5, green);
    art.solid(ellipse({77, 39}, 5, 5), silk, 4, green);
    return art;
}

/// From `inner` at the centre to `outer` at the radius, along a smooth step.
Picture radial(Point centre, double radius, const cm::Color& inner, const cm::Color& outer) {
    Picture picture(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double t = std::min(std::hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) / radius, 1.0);
            const auto code = [&](int channel) {
                return static_cast<std::uint8_t>(
                    std::lround(255 * (inner[channel] + (outer[channel] - inner[channel]) * t * t * (3 - 2 * t))));
            };
            picture.view()(x, y) = {code(0), code(1), code(2), code(3)};
        }
    }
    return picture;
}

}  // namespace
}  // namespace art

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const auto save = [folder = std::string(argv[1])](const std::string& name, const art::Canvas& canvas) {
        Picture picture(art::side, art::side);
        picture.pixels = canvas.pixels();
        picture.save(folder + "/" + name + ".png");
    };
    save("body", art::body());
    save("cloth", art::cloth());
    save("armor", art::armor());
    save("hair", art::hair());
    save("wall", art::wall());
    art::radial({64, 64}, 62, {1, 1, 1, 1}, {1, 1, 1, 0}).save(std::string(argv[1]) + "/glow.png");
    art::radial({128, 40}, 190, {1, 0.97, 0.88}, {0.3, 0.32, 0.55}).save(std::string(argv[1]) + "/lamplight.png");
    for (const auto& [name, masked] : {std::pair{std::string("post"), art::post()}, {"potion", art::potion()}}) {
        save(name, masked.texture);
        save(name + "_mask", masked.mask);
    }
}
