// Contests that draw small, mostly clear frames on a screen, as games do.
#pragma once

#include "contest.hpp"

namespace bench {

constexpr int frame_side = 32, screen_side = 256;

/// Both are RGBA. The screen is opaque.
struct Scene {
    cm::ImageView<cm::Rgba8> sheet, screen;
};

/// Where a frame stands in the sheet, and where it lands on the screen.
struct Draw {
    int from_x, from_y, x, y;
};

/// Is called once with the images, and gives what draws one frame.
using Drawer = std::function<std::function<void(const Draw&)>(const Scene&)>;

struct FrameRules {
    Drawer ours, peer;
    bool premultiplied;
    /// From the premultiplied frame and the screen.
    std::function<reference::Rgba(const reference::Rgba&, const reference::Rgba&)> truth;
};

/// Our side of a contest: the matrix drawn on a screen of ScreenPixel.
template <class ScreenPixel, class Mode>
Drawer drawing(const cm::ColorMatrix<float>& matrix, cm::Blend blend, Mode mode) {
    return [=](const Scene& images) {
        const cm::ImageView<ScreenPixel> screen(images.screen.bytes(), screen_side, screen_side);
        return [=](const Draw& at) {
            cm::draw_over(matrix, images.sheet.crop(at.from_x, at.from_y, frame_side, frame_side), screen, at.x, at.y,
                          blend, mode)
                .or_abort();
        };
    };
}

/// Takes the frames from this PNG. Without one, they are generated.
void use_sheet(const std::string& path);

const std::vector<cm::Rgba8>& frame_pixels();

/// Each run draws all the sheet's frames, too many for the branch predictor to learn.
void add_frame_contest(Contests& contests, const std::string& work, const std::string& peer, const FrameRules& rules);

}  // namespace bench
