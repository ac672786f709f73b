// Colours as CSS writes them.
#pragma once

#include "css_color_names.hpp"
#include "css_values.hpp"

namespace COLORMATRIX_DETAIL {

constexpr Color from_hwb(double hue, double white, double black) {
    const double scale = larger(white + black, 1.0), value = 1 - black / scale;
    return hsv(hue, value > 0 ? 1 - white / scale / value : 0, value);
}

/// From linear light, which is first clipped to 0..1. x^(1/2.4) is the cube root times the fourth root of that.
constexpr double srgb_encoded(double light) {
    const double x = clamp(light, 0.0, 1.0);
    if (x <= 0.0031308) return 12.92 * x;
    double root = 1;
    for (int step = 0; step < 12; ++step) root = (2 * root + x / (root * root)) / 3;
    return smaller(1.055 * root * square_root(square_root(root)) - 0.055, 1.0);
}

/// With Bjorn Ottosson's coefficients, which CSS Color 4 adopts.
constexpr Color from_oklab(double lightness, double a, double b) {
    const auto cube = [](double x) { return x * x * x; };
    const double l = cube(lightness + 0.3963377774 * a + 0.2158037573 * b);
    const double m = cube(lightness - 0.1055613458 * a - 0.0638541728 * b);
    const double s = cube(lightness - 0.0894841775 * a - 1.2914855480 * b);
    return {srgb_encoded(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
            srgb_encoded(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
            srgb_encoded(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)};
}

struct ColorFunction {
    /// For each component, the bare number that means 100%, or 0 for an angle.
    static constexpr double angle = 0;

    const char* name;
    double full[3];
    Color (*make)(double, double, double);  ///< from fractions and degrees
};

constexpr double within_one(double value) { return clamp(value, 0.0, 1.0); }
constexpr Color css_rgb(double r, double g, double b) { return {within_one(r), within_one(g), within_one(b)}; }
constexpr Color css_hsl(double h, double s, double l) { return hsl(h, within_one(s), within_one(l)); }
constexpr Color css_hwb(double h, double w, double b) { return from_hwb(h, within_one(w), within_one(b)); }
constexpr Color css_oklab(double l, double a, double b) { return from_oklab(within_one(l), 0.4 * a, 0.4 * b); }
constexpr Color css_oklch(double l, double c, double h) {
    return css_oklab(l, larger(c, 0.0) * cos_degrees(h), larger(c, 0.0) * sin_degrees(h));
}

inline constexpr ColorFunction color_functions[] = {
    {"rgb", {255, 255, 255}, css_rgb},
    {"hsl", {ColorFunction::angle, 100, 100}, css_hsl},
    {"hwb", {ColorFunction::angle, 100, 100}, css_hwb},
    {"oklab", {1, 0.4, 0.4}, css_oklab},
    {"oklch", {1, 0.4, ColorFunction::angle}, css_oklch},
};

/// Gives the function's index, or -1.
constexpr int color_function_named(std::string_view name) {
    for (int index = 0; index < 5; ++index) {
        if (spells(name, color_functions[index].name, index < 2 ? "a" : "")) return index;
    }
    return -1;
}

/// The parenthesis after a function's name, with commas or with spaces and a slash.
constexpr Color read_css_components(Scanner& in, const ColorFunction& function) {
    in.open();
    double parts[3] = {};
    for (int i = 0; i < 3; ++i) {
        if (i > 0) in.accept(',');
        if (in.accept_word("none")) continue;
        const double full = function.full[i];
        parts[i] = full == ColorFunction::angle ? read_angle(in, AngleUnit::optional) : read_fraction(in, full);
    }
    Color color = function.make(parts[0], parts[1], parts[2]);
    if (in.accept(',') || in.accept('/')) {
        const std::size_t start = in.position();
        const double alpha = read_fraction(in, 1);
        if (alpha > 1) {
            in.fail(start, "an alpha above 1 is ambiguous: CSS counts to 1 and BYOND to 255; write 0..1, or #rrggbbaa");
        }
        color = {color.r, color.g, color.b, within_one(alpha)};
    }
    in.close();
    return color;
}

constexpr Color read_css_color(Scanner& in) {
    if (in.peek() == '#') return read_hex_color(in);
    if (at_hex_number(in)) return read_hex_number(in);
    const std::size_t start = in.position();
    if (const int function = color_function_named(in.name()); function >= 0)
        return read_css_components(in, color_functions[function]);
    in.rewind(start);
    if (in.accept_word("transparent")) return {0, 0, 0, 0};
    return read_named_color(in, css_colors, " is not a colour name; a call needs (), and a variable needs its value");
}

}  // namespace COLORMATRIX_DETAIL
