#include <SDL3/SDL.h>

#include "frames.hpp"

namespace bench {
namespace {

using Surface = std::shared_ptr<SDL_Surface>;

/// The channels' names do not matter to a blit, and these formats have SDL's quickest code.
Surface wrapped(const cm::ImageView<cm::Rgba8>& view, SDL_PixelFormat format) {
    return {SDL_CreateSurfaceFrom(view.width(), view.height(), format, view.bytes(), static_cast<int>(view.stride())),
            SDL_DestroySurface};
}

}  // namespace

void add_sdl3_contests(Contests& contests) {
    const Drawer peer = [](const Scene& scene) {
        return [sheet = wrapped(scene.sheet, SDL_PIXELFORMAT_ARGB8888),
                screen = wrapped(scene.screen, SDL_PIXELFORMAT_XRGB8888)](const Draw& at) {
            const SDL_Rect from{at.from_x, at.from_y, frame_side, frame_side}, to{at.x, at.y, frame_side, frame_side};
            SDL_BlitSurface(sheet.get(), &from, screen.get(), &to);
        };
    };
    add_frame_contest(contests, "draw frames, straight on opaque", "SDL3's blit",
                      {drawing<cm::Rgbx8>({}, cm::Blend::over, cm::straight), peer, false, reference::over});
}

}  // namespace bench
