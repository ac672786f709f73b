// Writes matrices and colours as text that `parse` reads back. Nothing here depends on the locale.
#pragma once

#include <string>

#include "chain.hpp"
#include "layouts.hpp"

namespace colormatrix {

/// The shortest decimal that reads back as the same float: 0.3, not 0.300000012. A double gets up to 10 digits.
/// With a `unit`, it is the shortest that does so after division by that.
template <class T>
COLORMATRIX_PURE std::string format_number(T value, double unit = 1) {
    const double size = detail::magnitude(static_cast<double>(value)) * unit;
    if (size == 0) return "0";
    if (!(size < 1e300)) return "nan";
    int exponent = 0;
    while (detail::times_power_of_ten(size, -exponent) >= 10) ++exponent;
    while (detail::times_power_of_ten(size, -exponent) < 1) --exponent;

    double whole = 0;
    for (int length = 1;; ++length, --exponent) {
        whole = detail::round_down(detail::times_power_of_ten(size, -exponent) + 0.5);
        const auto read_back = static_cast<T>(detail::times_power_of_ten(whole, exponent) / unit);
        if (length == 10 || read_back == detail::magnitude(value)) break;
    }
    std::string digits = std::to_string(static_cast<long long>(whole));
    for (; digits.back() == '0'; ++exponent) digits.pop_back();

    const int before_point = static_cast<int>(digits.size()) + exponent;
    if (before_point < -6 || before_point > 15) {
        if (digits.size() > 1) digits.insert(1, 1, '.');
        digits += "e" + std::to_string(before_point - 1);
    } else if (exponent >= 0) {
        digits.append(static_cast<std::size_t>(exponent), '0');
    } else if (before_point > 0) {
        digits.insert(static_cast<std::size_t>(before_point), 1, '.');
    } else {
        digits.insert(0, "0." + std::string(static_cast<std::size_t>(-before_point), '0'));
    }
    return value < 0 ? "-" + digits : digits;
}

/// A matrix's 20 numbers in a layout's order, with `separator` inside a row and `row_separator` between rows.
template <class T>
COLORMATRIX_PURE std::string format_numbers(Layout layout, const ColorMatrix<T>& matrix, const char* separator = ",",
                                            const char* row_separator = ", ") {
    const int row_length = layout == Layout::byond ? 4 : 5;
    T ordered[20] = {};
    for (int i = 0; i < 20; ++i) ordered[detail::position_in(layout, i)] = matrix[i];
    std::string text;
    for (int position = 0; position < 20; ++position) {
        if (position > 0) text += position % row_length == 0 ? row_separator : separator;
        text += format_number(ordered[position], detail::unit_at(layout, position));
    }
    return text;
}

/// `list(...)` in the long form. `parse_byond` gives the same ColorMatrix<float> back.
template <class T>
COLORMATRIX_PURE std::string to_byond(const ColorMatrix<T>& matrix) {
    return "list(" + format_numbers(Layout::byond, matrix) + ")";
}

/// An `<feColorMatrix>` element that states its colour space, as SVG's default is linear light.
template <class T>
COLORMATRIX_PURE std::string to_svg(const ColorMatrix<T>& matrix, Light light = Light::stored) {
    return std::string(R"(<feColorMatrix type="matrix" color-interpolation-filters=")") +
           (light == Light::linear ? "linearRGB" : "sRGB") + R"(" values=")" +
           format_numbers(Layout::svg, matrix, " ", "  ") + R"("/>)";
}

template <class T>
COLORMATRIX_PURE std::string to_skia(const ColorMatrix<T>& matrix) {
    return "skia(" + format_numbers(Layout::skia, matrix) + ")";
}

template <class T>
COLORMATRIX_PURE std::string to_android(const ColorMatrix<T>& matrix) {
    return "android(" + format_numbers(Layout::android, matrix) + ")";
}

/// `#rrggbb`, or `#rrggbbaa` if the colour states an alpha. Channels are clamped and rounded.
COLORMATRIX_PURE inline std::string to_hex(const Color& color) {
    std::string text = "#";
    for (int channel = 0; channel < (color.has_alpha ? 4 : 3); ++channel) {
        const auto code = static_cast<unsigned>(detail::round_down(clamped(color)[channel] * 255 + 0.5 + 1e-9));
        for (const unsigned digit : {code / 16 % 16, code % 16}) text += "0123456789abcdef"[digit];
    }
    return text;
}

/// `swap(...)`, from any range of ColorSwap.
template <class Pairs>
COLORMATRIX_PURE std::string to_swap(const Pairs& pairs) {
    std::string text;
    for (const ColorSwap& pair : pairs) text += (text.empty() ? "" : ", ") + to_hex(pair.from) + ' ' + to_hex(pair.to);
    return "swap(" + text + ")";
}

}  // namespace colormatrix
