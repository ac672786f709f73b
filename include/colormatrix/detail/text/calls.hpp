// Calls in sequence, as in a CSS filter list: builders, filter functions and other systems' layouts.
#pragma once

#include "../../css.hpp"
#include "../../layouts.hpp"
#include "../../vision.hpp"
#include "byond.hpp"
#include "css_values.hpp"

namespace COLORMATRIX_DETAIL {

/// Whether rgb( comes next with an argument that only BYOND has: a named one.
constexpr bool at_named_rgb(Scanner in) {
    if (!in.accept_word("rgb")) return false;
    while (!in.done() && in.peek() != ')' && in.peek() != '=') in.skip_token();
    return in.peek() == '=';
}

/// A colour outside list(): BYOND's in quotes, and otherwise CSS's.
constexpr Color read_color(Scanner& in) {
    Color color;
    if ((is_quote(in.peek()) || at_named_rgb(in)) && accept_byond_color(in, color)) return color;
    return read_css_color(in);
}

/// Twenty numbers between commas or spaces, each perhaps with Java's `f`.
constexpr ColorMatrix<double> read_layout(Scanner& in, Layout layout) {
    const std::size_t offset = in.position();
    double values[20] = {};
    int count = 0;
    for (; !in.done() && in.peek() != ')'; ++count) {
        const std::size_t item = in.position();
        const double value = read_signed_number(in);
        const std::string_view suffix = in.adjacent();
        if (!spells(suffix, "", "f")) in.fail(item, "a number cannot end in ", Quoted{suffix});
        limited_entry(in, item, value / unit_at(layout, count));
        if (count < 20) values[count] = value;
        in.accept(',');
    }
    if (count != 20) in.fail(offset, "this layout has 20 numbers, 4 rows of 5; the text has ", count);
    return from_layout(layout, values);
}

template <ColorMatrix<double> (*Build)()>
constexpr Stage without_arguments(Scanner& /*in*/) {
    return {Build()};
}

template <ColorMatrix<double> (*Build)(const Color&)>
constexpr Stage with_color(Scanner& in) {
    return {Build(read_color(in))};
}

template <ColorMatrix<double> (*Build)(double)>
constexpr Stage with_amount(Scanner& in) {
    return {Build(in.peek() == ')' ? 1 : read_amount(in))};
}

template <ColorMatrix<double> (*Build)(double)>
constexpr Stage with_angle(Scanner& in) {
    return {Build(in.peek() == ')' ? 0 : read_angle(in, AngleUnit::required))};
}

template <Layout Kind>
constexpr Stage with_layout(Scanner& in) {
    return {read_layout(in, Kind)};
}

template <Chain (*Build)()>
constexpr Stage simulating(Scanner& /*in*/) {
    return Build()[0];
}

constexpr Stage with_two_colors(Scanner& in) {
    const Color black = read_color(in);
    in.expect(',');
    return {two_color_tint<double>(black, read_color(in))};
}

struct KnownCall {
    const char* name;
    Stage (*read_arguments)(Scanner&);
};

inline constexpr KnownCall calls[] = {
    {"identity", without_arguments<identity<double>>},
    {"multiply", with_color<multiply<double>>},
    {"add", with_color<add<double>>},
    {"redtocolor", with_color<red_to_color<double>>},
    {"redtocolour", with_color<red_to_color<double>>},
    {"whitematrix", with_color<white_matrix<double>>},
    {"whitematrix2", with_color<white_matrix2<double>>},
    {"twocolortint", with_two_colors},
    {"rotateaboutgrey", with_angle<rotate_about_grey<double>>},
    {"luminancetoalpha", without_arguments<luminance_to_alpha<double>>},
    {"protanopia", simulating<protanopia>},
    {"deuteranopia", simulating<deuteranopia>},
    {"grayscale", with_amount<grayscale<double>>},
    {"greyscale", with_amount<grayscale<double>>},
    {"sepia", with_amount<sepia<double>>},
    {"saturate", with_amount<saturate<double>>},
    {"huerotate", with_angle<hue_rotate<double>>},
    {"invert", with_amount<invert<double>>},
    {"opacity", with_amount<opacity<double>>},
    {"brightness", with_amount<brightness<double>>},
    {"contrast", with_amount<contrast<double>>},
    {"svg", with_layout<Layout::svg>},
    {"skia", with_layout<Layout::skia>},
    {"android", with_layout<Layout::android>},
};

constexpr Stage read_call(Scanner& in) {
    Stage stage;
    if (accept_byond_call(in, stage.matrix)) return stage;
    const std::size_t start = in.position();
    const std::string_view name = in.name("-");
    if (name.empty()) in.fail_expected("a call");
    for (const KnownCall& call : calls) {
        if (!spells(name, call.name, "matrix")) continue;
        in.open();
        stage = call.read_arguments(in);
        in.close();
        stage.matrix = limited_entries(in, start, stage.matrix);
        return stage;
    }
    in.fail(start, Quoted{name},
            " is not supported: it is none of the builders, layouts and CSS colour functions that text can call");
    return stage;
}

constexpr Chain read_calls(Scanner& in) {
    Chain chain;
    int stages = 0;
    do {
        if (++stages > Chain::max_stages) in.fail(in.position(), "too many stages: the limit is ", Chain::max_stages);
        const Stage stage = read_call(in);
        chain = chain.then(stage.matrix, stage.light);
    } while (!in.done() && in.peek() != ';');
    return chain;
}

}  // namespace COLORMATRIX_DETAIL
