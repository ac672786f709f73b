// A character creator in an SDL2 window. Drag a slider or use the arrow keys; tab turns the character round;
// space flashes damage; escape quits.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <colormatrix/css.hpp>
#include <colormatrix/easing.hpp>
#include <cstdio>

#include "character.hpp"
#include "label.hpp"

namespace cm = colormatrix;

namespace {

constexpr int width = 440, height = 150, zoom = 2;
constexpr int slider_left = 310, slider_top = 14, slider_width = 120, slider_pitch = 22;
constexpr double flash_seconds = 0.8;

/// SDL's usual surface, XRGB8888.
using Screen = cm::ImageView<cm::Bgrx8>;

constexpr cm::ColorMatrix<> flat(const cm::Color& color) { return cm::two_color_tint(color, color); }

class Creator {
public:
    /// Gives false to quit.
    bool handle(const SDL_Event& event, double now) {
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.x >= slider_left * zoom) {
            selected_ = std::clamp((event.button.y / zoom - slider_top + 5) / slider_pitch, 0, slider_count - 1);
            drag_to(event.button.x);
        }
        if (event.type == SDL_MOUSEMOTION && event.motion.state != 0 && event.motion.x >= slider_left * zoom) {
            drag_to(event.motion.x);
        }
        if (event.type != SDL_KEYDOWN) return event.type != SDL_QUIT;
        const SDL_Keycode key = event.key.keysym.sym;
        if (key == SDLK_UP || key == SDLK_DOWN) {
            selected_ = (selected_ + (key == SDLK_UP ? slider_count - 1 : 1)) % slider_count;
        }
        if (key == SDLK_LEFT || key == SDLK_RIGHT) {
            sliders_[selected_].hue = (sliders_[selected_].hue + (key == SDLK_LEFT ? 350 : 10)) % 360;
        }
        if (key == SDLK_TAB) turned_ = !turned_;
        if (key == SDLK_SPACE) hit_at_ = now;
        return key != SDLK_ESCAPE;
    }

    /// Every layer goes straight onto the screen.
    void draw(const Screen& screen, double now) const {
        cm::apply(flat(cm::rgb(0x4a4e5c)), screen).or_abort();
        const Screen scene = screen.crop(6, 11, 240, 128);
        for (const int x : {0, 128})
            cm::draw_over(cm::white_matrix2(cm::rgb(0x30343c)).then(cm::brightness(0.6)), wall_.view(), scene, x, 0)
                .or_abort();

        constexpr auto hurt = cm::two_color_tint(cm::rgb(200, 0, 0), cm::rgb(255, 200, 200));
        const auto flash =
            cm::lerp(hurt, cm::identity(), cm::ease(cm::Easing::cubic, (now - hit_at_) / flash_seconds, cm::Ease::in));
        character_.draw({sliders_[0].color(), sliders_[1].color(), sliders_[2].color()}, scene, flash, turned_);
        const cm::Color liquid = sliders_[3].color();
        cm::draw_over(cm::masked({liquid, sliders_[4].color()}, potion_mask_.view()), potion_.view(), scene, 116, 0)
            .or_abort();

        // The lamp's light is one half and its mirror image. The potion shines through it.
        cm::draw_over(cm::identity(), lamplight_.view(), scene, -8, 0, cm::Blend::multiply).or_abort();
        cm::draw_over(cm::identity(), lamplight_.view().mirrored(), scene, 120, 0, cm::Blend::multiply).or_abort();
        cm::draw_over(cm::multiply(liquid).then(cm::opacity(0.6)), glow_.view(), scene, 116, 24, cm::Blend::add)
            .or_abort();

        for (int i = 0; i < slider_count; ++i) draw_slider(i, screen);
        write_label(screen, 258, 122, "arrows: colour    tab: turn");
        write_label(screen, 258, 134, "space: damage");
    }

private:
    struct Slider {
        const char* name;
        int hue;
        double saturation, value;

        cm::Color color() const { return cm::hsv(hue, saturation, value); }
    };

    void drag_to(int window_x) {
        sliders_[selected_].hue = std::min((window_x / zoom - slider_left) * 360 / slider_width, 359);
    }

    void draw_slider(int index, const Screen& screen) const {
        const Slider& slider = sliders_[index];
        const int top = slider_top + index * slider_pitch;
        write_label(screen, 258, top + 2, (index == selected_ ? "> " : "  ") + std::string(slider.name));
        for (int x = 0; x < slider_width; ++x) {
            const bool knob = std::abs(x - slider.hue * slider_width / 360) <= 1;
            const cm::Color color =
                knob ? cm::Color(1, 1, 1) : cm::hsv(360.0 * x / slider_width, slider.saturation, slider.value);
            cm::apply(flat(color), screen.crop(slider_left + x, top - (knob ? 2 : 0), 1, knob ? 16 : 12)).or_abort();
        }
    }

    static constexpr int slider_count = 5;
    Slider sliders_[slider_count]{{"hair", 40, 0.65, 1},
                                  {"cloth", 230, 0.8, 0.35},
                                  {"armour", 220, 0.75, 0.8},
                                  {"potion", 350, 0.9, 0.9},
                                  {"ribbon", 50, 0.9, 1}};
    int selected_ = 0;
    double hit_at_ = -flash_seconds;
    bool turned_ = false;
    Character character_;
    Picture wall_ = asset("wall"), lamplight_ = asset("lamplight"), glow_ = asset("glow");
    Picture potion_ = asset("potion"), potion_mask_ = asset("potion_mask");
};

void run() {
    SDL_Window* const window =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("colormatrix", 0, 0, width * zoom, height * zoom, 0) : nullptr;
    SDL_Surface* const frame = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    if (window == nullptr || frame == nullptr) throw std::runtime_error(SDL_GetError());
    Creator creator;
    for (bool running = true; running; SDL_Delay(16)) {
        const double now = SDL_GetTicks() / 1000.0;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) running = creator.handle(event, now) && running;
        creator.draw(Screen(frame->pixels, width, height, frame->pitch), now);
        SDL_BlitScaled(frame, nullptr, SDL_GetWindowSurface(window), nullptr);
        SDL_UpdateWindowSurface(window);
    }
    SDL_FreeSurface(frame);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

}  // namespace

int main() try { run(); } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
}
