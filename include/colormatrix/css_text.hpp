// CSS `filter` declarations for web pages: any chain of matrices, and the filter that colours a red mask.
#pragma once

#include <cmath>

#include "detail/pipeline/checks.hpp"
#include "parse.hpp"
#include "print.hpp"

namespace COLORMATRIX_DETAIL {

/// Takes a call of one of CSS's colour functions, and gives it as CSS spells it. Gives nothing for any other.
inline std::string take_css_function(Scanner& in) {
    const std::size_t start = in.position();
    const std::string_view name = in.name("-");
    if (spells(name, "huerotate") && in.accept('(')) {
        return "hue-rotate(" + format_number(in.peek() == ')' ? 0 : read_angle(in, AngleUnit::required)) + "deg)";
    }
    for (const char* const known : {"brightness", "contrast", "grayscale", "invert", "opacity", "saturate", "sepia"}) {
        if (spells(spells(name, "greyscale") ? "grayscale" : name, known) && in.accept('(')) {
            return known + ('(' + format_number(in.peek() == ')' ? 1 : read_amount(in)) + ')');
        }
    }
    in.rewind(start);
    return {};
}

/// The filter list that a text is, in the declaration that counts. Empty if it is anything else. The text must parse.
inline std::string css_functions_in(std::string_view text) {
    Scanner in(text);
    if (Chain chain; accept_css_property(in)) in.rewind(read_declarations(in, chain));
    std::string list = in.accept_word("none") ? "none" : "";
    for (std::string call; !(call = take_css_function(in)).empty() && in.accept(')');) {
        list += (list.empty() ? "" : " ") + call;
    }
    return at_value_end(in) && !in.failed() ? list : "";
}

inline std::string percent_encoded(const std::string& svg) {
    std::string text;
    for (const char c : svg) text += c == '<' ? "%3C" : c == '>' ? "%3E" : c == '"' ? "%22" : std::string(1, c);
    return text;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// `filter: url(...);`, with an inline SVG filter. Only matrices have such a form.
COLORMATRIX_PURE inline Result<std::string> to_css(const Chain& chain) {
    if (const Result<void> stages = detail::verify_chain(chain); !stages) return stages.error();
    // The region is the element's own box, or a matrix that adds alpha would paint around it.
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg"><filter id="f" x="0" y="0" width="1" height="1">)";
    for (const Stage& stage : chain) {
        if (stage.kind != StageKind::matrix) {
            return Error{ErrorCode::out_of_range,
                         "CSS has no filter for a swap, a gradient map, or a stage in HSL or HSV"};
        }
        svg += to_svg(ColorMatrix<float>(stage.matrix), stage.light);
    }
    return "filter: url(\"data:image/svg+xml," + detail::percent_encoded(svg + "</filter></svg>") + "#f\");";
}

/// The same for text in any dialect, but one that is made of CSS functions stays so.
COLORMATRIX_PURE inline Result<std::string> to_css(std::string_view text) {
    const Parsed<Chain> chain = parse(text);
    if (!chain) return Error{ErrorCode::out_of_range, "the text is not a matrix: parse says why"};
    const std::string functions = detail::css_functions_in(text);
    return functions.empty() ? to_css(*chain) : "filter: " + functions + ';';
}

/// The filter list that turns pure red into a colour, whose alpha plays no part. No step of it clips.
COLORMATRIX_PURE inline std::string to_css_mask(const Color& color) {
    constexpr double pale = 0.2;  // red that is this pale can turn to any hue within 0..1
    const auto luminance = [](const Color& c) { return detail::svg_grey()(c).r; };
    const auto number = [](double value, double steps) { return format_number(std::round(value * steps) / steps); };

    // But for its grey, a colour is a mix of red, and of red after a quarter turn.
    const Color wanted = clamped(color), quarter = hue_rotate<double>(90).row(From::red);
    const double of_quarter = (wanted.b - wanted.g) / (quarter.b - quarter.g);
    const double of_red = wanted.r - wanted.g - of_quarter * (quarter.r - quarter.g);
    const double degrees = detail::wrap(std::atan2(of_quarter, of_red) * 180 / detail::pi, 360);

    const Color turned = saturate<double>(pale).then(hue_rotate<double>(degrees)).row(From::red);
    const double gain = luminance(wanted) / luminance(turned);
    const std::string brighten = " brightness(" + number(gain, 1e4) + ')';
    const std::string deepen =
        " saturate(" + number(gain > 0 ? std::hypot(of_red, of_quarter) / (pale * gain) : 0, 1e4) + ')';
    return "saturate(" + format_number(pale) + ") hue-rotate(" + number(degrees, 100) + "deg)" +
           (gain < 1 ? brighten + deepen : deepen + brighten);
}

/// The reverse: what a list of CSS functions makes of pure red, in whole codes as a browser has it.
COLORMATRIX_PURE inline Result<Color> from_css_mask(std::string_view filters) {
    const Parsed<Chain> chain = parse(filters);
    if (!chain || detail::css_functions_in(filters).empty()) {
        return Error{ErrorCode::out_of_range, "the text is not a list of CSS filter functions"};
    }
    Color color(1, 0, 0);
    for (const Stage& stage : *chain) color = clamped(stage.matrix(color));
    if (color.a < 1) return Error{ErrorCode::out_of_range, "a mask's filter list cannot change opacity"};
    return rgb(std::round(255 * color.r), std::round(255 * color.g), std::round(255 * color.b));
}

}  // namespace colormatrix
