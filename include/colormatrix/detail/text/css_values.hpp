// Amounts, angles and colours as CSS writes them.
#pragma once

#include "arithmetic.hpp"
#include "css_color_names.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double read_signed_number(Scanner& in) {
    const double sign = in.sign();
    return 0 + sign * in.number();
}

/// A percentage, or a number where `full` means 100%.
constexpr double read_fraction(Scanner& in, double full) {
    const double value = read_signed_number(in);
    return value / (in.accept('%') ? 100 : full);
}

constexpr double read_amount(Scanner& in) {
    const std::size_t start = in.position();
    const double amount = read_fraction(in, 1);
    if (amount >= 0) return amount;
    in.fail(start, "an amount cannot be negative");
    return 0;
}

enum class AngleUnit { required, optional };

/// In degrees.
constexpr double read_angle(Scanner& in, AngleUnit rule) {
    const std::size_t start = in.position();
    const double value = read_signed_number(in);
    const std::string_view unit = in.adjacent();
    if (spells(unit, "grad")) return value * 360 / 400;
    if (spells(unit, "rad")) return value * 180 / pi;
    if (spells(unit, "turn")) return value * 360;
    const bool bare = unit.empty() && (value == 0 || rule == AngleUnit::optional);
    if (!bare && !spells(unit, "deg")) in.fail(start, "an angle needs a unit: deg, grad, rad or turn");
    return value;
}

/// The parenthesis after rgb or hsl, with commas or with spaces and a slash.
constexpr Color read_css_components(Scanner& in, bool with_hue) {
    in.open();
    double parts[3] = {};
    for (int i = 0; i < 3; ++i) {
        if (i > 0) in.accept(',');
        parts[i] = with_hue && i == 0 ? read_angle(in, AngleUnit::optional)
                                      : clamp(read_fraction(in, with_hue ? 100 : 255), 0.0, 1.0);
    }
    Color color = with_hue ? hsl(parts[0], parts[1], parts[2]) : Color(parts[0], parts[1], parts[2]);
    if (in.accept(',') || in.accept('/')) {
        const std::size_t start = in.position();
        const double alpha = read_fraction(in, 1);
        if (alpha > 1) {
            in.fail(start, "an alpha above 1 is ambiguous: CSS counts to 1 and BYOND to 255; write 0..1, or #rrggbbaa");
        }
        color = {color.r, color.g, color.b, clamp(alpha, 0.0, 1.0)};
    }
    in.close();
    return color;
}

constexpr bool accept_color_function(Scanner& in, std::string_view name) {
    const std::size_t start = in.position();
    if (spells(in.name(), name, "a")) return true;
    in.rewind(start);
    return false;
}

constexpr Color read_css_color(Scanner& in) {
    if (in.peek() == '#') return read_hex_color(in);
    if (accept_color_function(in, "rgb")) return read_css_components(in, false);
    if (accept_color_function(in, "hsl")) return read_css_components(in, true);
    if (in.accept_word("transparent")) return {0, 0, 0, 0};
    return read_named_color(in, css_colors, " is not a colour name; a call needs (), and a variable needs its value");
}

}  // namespace COLORMATRIX_DETAIL
