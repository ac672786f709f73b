#include <pixman.h>

#include <colormatrix/css.hpp>

#include "frames.hpp"

namespace bench {
namespace {

using PixmanImage = std::shared_ptr<pixman_image_t>;

PixmanImage wrapped(const cm::ImageView<cm::Rgba8>& view) {
    return {pixman_image_create_bits(PIXMAN_a8b8g8r8, view.width(), view.height(),
                                     reinterpret_cast<std::uint32_t*>(view.bytes()), static_cast<int>(view.stride())),
            pixman_image_unref};
}

/// Its images are made beforehand, and a fade is a solid mask.
FrameRules rules(pixman_op_t operation, cm::Blend blend, double fade) {
    const Drawer peer = [=](const Scene& scene) {
        const pixman_color_t solid{0, 0, 0, static_cast<std::uint16_t>(std::lround(fade * 255) * 257)};
        const PixmanImage mask =
            fade < 1 ? PixmanImage(pixman_image_create_solid_fill(&solid), pixman_image_unref) : nullptr;
        return [=, sheet = wrapped(scene.sheet), screen = wrapped(scene.screen)](const Draw& at) {
            pixman_image_composite32(operation, sheet.get(), mask.get(), screen.get(), at.from_x, at.from_y, 0, 0, at.x,
                                     at.y, frame_side, frame_side);
        };
    };
    return {drawing<cm::Rgba8>(cm::opacity(fade), blend, cm::premultiplied), peer, true,
            [=](const auto& frame, const auto& below) {
                return reference::blend(static_cast<reference::Blend>(blend),
                                        reference::keystone({fade, fade, fade, fade}, frame), below);
            }};
}

}  // namespace

void add_pixman_contests(Contests& contests) {
    add_frame_contest(contests, "draw frames, premultiplied", "pixman", rules(PIXMAN_OP_OVER, cm::Blend::over, 1));
    add_frame_contest(contests, "draw frames, faded", "pixman with a solid mask",
                      rules(PIXMAN_OP_OVER, cm::Blend::over, 0.43));
    add_frame_contest(contests, "draw frames, add", "pixman", rules(PIXMAN_OP_ADD, cm::Blend::add, 1));
    add_frame_contest(contests, "draw frames, multiply", "pixman", rules(PIXMAN_OP_MULTIPLY, cm::Blend::multiply, 1));
}

}  // namespace bench
