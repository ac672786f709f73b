#include "frames.hpp"

#include "picture.hpp"

namespace bench {
namespace {

/// 2,048 frames of one or two soft-edged ovals each. As in real games' sprites, about 85% of the pixels are clear.
Picture generated_sheet() {
    Picture sheet(64 * frame_side, 32 * frame_side);
    support::Random random(7);
    for (int frame = 0; frame < 2048; ++frame) {
        const auto cell = sheet.view().crop(frame % 64 * frame_side, frame / 64 * frame_side, frame_side, frame_side);
        for (int ovals = random.between(1, 2); ovals > 0; --ovals) {
            const double centre_x = random.between(10, 22), centre_y = random.between(8, 24);
            const double across = random.between(2, 9), down = random.between(2, 11);
            for (int i = 0; i < frame_side * frame_side; ++i) {
                const int x = i % frame_side, y = i / frame_side;
                const double distance = std::hypot((x - centre_x) / across, (y - centre_y) / down);
                if (distance >= 1) continue;
                cell(x, y) = random.pixel<cm::Rgba8>();
                cell(x, y).a = static_cast<std::uint8_t>(std::min(255.0, 4000 * (1 - distance) + 1));
            }
        }
    }
    return sheet;
}

Picture& sheet() {
    static Picture frames = generated_sheet();
    return frames;
}

Arena make_frame_arena(const FrameRules& rules) {
    const auto frames = std::make_shared<Picture>(sheet());
    const auto screen = std::make_shared<Picture>(screen_side, screen_side, cm::Rgba8{90, 140, 200, 255});
    for (cm::Rgba8& p : frames->pixels) {
        if (rules.premultiplied) p = support::from_real<cm::Rgba8>(reference::premultiply(support::to_real(p)));
    }
    std::vector<Draw> draws;
    for (int y = 0; y + frame_side <= frames->height; y += frame_side) {
        for (int x = 0; x + frame_side <= frames->width; x += frame_side) {
            constexpr int cells = screen_side / frame_side;
            const auto cell = static_cast<int>(draws.size());
            draws.push_back({x, y, cell % cells * frame_side, cell / cells % cells * frame_side});
        }
    }
    const Scene scene{frames->view(), screen->view()};
    const auto all_frames = [=](const std::function<void(const Draw&)>& draw) {
        return [draws, draw, frames, screen] { std::for_each(draws.begin(), draws.end(), draw); };
    };
    const auto error_of = [=](const std::function<void(const Draw&)>& draw) {
        double largest = 0;
        support::Random random(3);
        for (const Draw& at : draws) {
            auto below = random.pixel<cm::Rgba8>();
            below.a = 255;
            for (int i = 0; i < frame_side * frame_side; ++i)
                scene.screen(at.x + i % frame_side, at.y + i / frame_side) = below;
            draw(at);
            for (int i = 0; i < frame_side * frame_side; ++i) {
                const reference::Rgba frame =
                    support::to_real(scene.sheet(at.from_x + i % frame_side, at.from_y + i / frame_side));
                cm::Rgba8 got = scene.screen(at.x + i % frame_side, at.y + i / frame_side);
                got.a = 255;  // a peer may treat it as padding
                const reference::Rgba wanted =
                    rules.truth(rules.premultiplied ? frame : reference::premultiply(frame), support::to_real(below));
                largest = std::max(largest, support::distance(got, reference::clamped(wanted)));
            }
        }
        return largest;
    };
    const auto ours = rules.ours(scene), peer = rules.peer(scene);
    const auto copy = [scene](const Draw& at) {
        for (int y = 0; y < frame_side; ++y)
            std::memcpy(&scene.screen(at.x, at.y + y), &scene.sheet(at.from_x, at.from_y + y), 4 * frame_side);
    };
    return {all_frames(ours),
            all_frames(peer),
            all_frames(copy),
            [=] { return error_of(ours); },
            [=] { return error_of(peer); },
            static_cast<double>(draws.size()) * frame_side * frame_side};
}

}  // namespace

void use_sheet(const std::string& path) { sheet() = Picture(path); }

const std::vector<cm::Rgba8>& frame_pixels() { return sheet().pixels; }

void add_frame_contest(Contests& contests, const std::string& work, const std::string& peer, const FrameRules& rules) {
    contests.add({work, {frame_side, frame_side}, peer, [rules] { return make_frame_arena(rules); }});
}

}  // namespace bench
