// Colours as BYOND writes them: in quotes, or as rgb().
#pragma once

#include "arithmetic.hpp"
#include "hex_color.hpp"

namespace COLORMATRIX_DETAIL {

inline constexpr NamedColor byond_colors[] = {
    {"black", 0x000000},  {"silver", 0xc0c0c0}, {"gray", 0x808080},   {"grey", 0x808080},    {"white", 0xffffff},
    {"maroon", 0x800000}, {"red", 0xff0000},    {"purple", 0x800080}, {"fuchsia", 0xff00ff}, {"magenta", 0xff00ff},
    {"green", 0x00c000},  {"lime", 0x00ff00},   {"olive", 0x808000},  {"gold", 0x808000},    {"yellow", 0xffff00},
    {"navy", 0x000080},   {"blue", 0x0000ff},   {"teal", 0x008080},   {"aqua", 0x00ffff},    {"cyan", 0x00ffff},
};

/// The arguments of rgb(): three components and alpha, each by position or by name, and a colour space.
class RgbArguments {
public:
    constexpr Color read(Scanner& in) {
        const std::size_t start = in.position();
        in.open();
        int index = 0;
        do {
            read_argument(in, index++);
        } while (in.accept(',') && in.peek() != ')');
        in.close();

        if (!(given_[0] && given_[1] && given_[2])) in.fail(start, "rgb() needs three components");
        if (spaces_ == 0) in.fail(start, "rgb() mixes the components of different colour spaces");
        if (spaces_ == hcy) in.fail(start, "the HCY colour space is not supported: its formula is not public");
        if (spaces_ == (hsv | hsl) || spaces_ == (hsv | hsl | hcy)) {
            in.fail(start, "rgb() with a hue needs v=, l= or space=");
        }

        const Color color =
            (spaces_ & plain_rgb) != 0 ? rgb(byte(values_[0]), byte(values_[1]), byte(values_[2])) : from_hue();
        return given_[3] ? Color(color.r, color.g, color.b, byte(values_[3]) / 255) : color;
    }

    /// As it was written, if that is a bare number, and otherwise 0.
    constexpr double bare_alpha() const { return bare_alpha_; }

private:
    // Bit n is BYOND's colour space number n.
    static constexpr unsigned plain_rgb = 1, hsv = 2, hsl = 4, hcy = 8, any_space = 15;

    /// Clamps and truncates. The nudge keeps 255 * 0.2 from landing just under 51.
    static constexpr double byte(double value) { return round_down(clamp(value, 0.0, 255.0) + 1e-9); }

    constexpr Color from_hue() const {
        const double saturation = clamp(values_[1] / 100, 0.0, 1.0);
        const double level = clamp(values_[2] / 100, 0.0, 1.0);
        const Color c = (spaces_ == hsv ? colormatrix::hsv : colormatrix::hsl)(values_[0], saturation, level);
        return rgb(byte(c.r * 255 + 0.5), byte(c.g * 255 + 0.5), byte(c.b * 255 + 0.5));
    }

    constexpr void read_argument(Scanner& in, int index) {
        const std::size_t start = in.position();
        const std::string_view name = in.name();
        int slot = index;
        if (!name.empty() && in.accept('=')) {
            slot = spells(name, "space") ? 4 : named_slot(name);
            if (slot < 0) return in.fail(start, "rgb() has no argument ", Quoted{name});
        } else {
            in.rewind(start);
        }
        if (slot > 4) return in.fail(start, "rgb() takes at most five arguments");
        if (given_[slot]) return in.fail(start, "rgb() is given this component twice");
        if (slot >= 3 && (in.accept_word("null") || in.peek() == ',')) return;
        given_[slot] = true;
        if (slot == 4) return read_space(in);
        const std::size_t value = in.position();
        if (slot == 3 && (is_digit(in.peek()) || in.peek() == '.')) {
            const double number = in.number();
            if (in.peek() == ',' || in.peek() == ')') bare_alpha_ = number;
            in.rewind(value);
        }
        values_[slot] = read_sum(in);
    }

    /// A name counts by its first letter, and narrows down the colour space.
    constexpr int named_slot(std::string_view name) {
        constexpr struct {
            char letter;
            int slot;
            unsigned spaces;
        } components[] = {{'r', 0, plain_rgb}, {'g', 1, plain_rgb}, {'b', 2, plain_rgb}, {'h', 0, hsv | hsl | hcy},
                          {'s', 1, hsv | hsl}, {'v', 2, hsv},       {'l', 2, hsl},       {'c', 1, hcy},
                          {'y', 2, hcy},       {'a', 3, any_space}};
        for (const auto& component : components) {
            if (component.letter != lower_case(name[0])) continue;
            spaces_ &= component.spaces;
            return component.slot;
        }
        return -1;
    }

    constexpr void read_space(Scanner& in) {
        constexpr const char* names[] = {"colorspacergb", "colorspacehsv", "colorspacehsl", "colorspacehcy"};
        for (int number = 0; number < 4; ++number) {
            if (!in.accept_word(names[number]) && !in.accept(static_cast<char>('0' + number))) continue;
            spaces_ &= 1U << number;
            return;
        }
        in.fail_expected("COLORSPACE_RGB, COLORSPACE_HSV or COLORSPACE_HSL");
    }

    double values_[4] = {}, bare_alpha_ = 0;
    bool given_[5] = {};
    unsigned spaces_ = any_space;
};

/// Reads a colour if one comes next. A bare #hex counts too, as a shell often eats the quotes.
constexpr bool accept_byond_color(Scanner& in, Color& color) {
    if (in.accept_word("rgb")) {
        color = RgbArguments().read(in);
    } else if (in.peek() == '#') {
        color = read_hex_color(in);
    } else if (is_quote(in.peek())) {
        const std::size_t outer = in.enter_quotes();
        color = in.peek() == '#' ? read_hex_color(in)
                                 : read_named_color(in, byond_colors, " is not one of BYOND's colour names");
        in.leave_quotes(outer);
    } else {
        return false;
    }
    return true;
}

}  // namespace COLORMATRIX_DETAIL
