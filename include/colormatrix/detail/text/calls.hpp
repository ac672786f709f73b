// Calls in sequence, as in a CSS filter list: builders, filter functions and other systems' layouts.
#pragma once

#include "../../css.hpp"
#include "../../stages.hpp"
#include "../../vision.hpp"
#include "byond_line.hpp"
#include "tables.hpp"

namespace COLORMATRIX_DETAIL {

constexpr Stage read_call(Scanner& in);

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

constexpr Stage with_gdiplus(Scanner& in) { return {NumberArray(in).as_gdiplus(in)}; }

template <Chain (*Build)()>
constexpr Stage simulating(Scanner& /*in*/) {
    return Build()[0];
}

constexpr Stage with_fill(Scanner& in) {
    const std::size_t start = in.position();
    const Color color = read_color(in);
    if (color.a != 1) in.fail(start, "a fill keeps alpha, so its colour must be opaque: give the amount after a comma");
    return {fill<double>(color, in.accept(',') ? read_amount(in) : 1)};
}

constexpr Stage with_hue_shift(Scanner& in) { return hue_shift(read_angle(in, AngleUnit::required)); }

template <StageKind Kind>
constexpr Stage in_space(Scanner& in) {
    const std::size_t start = in.position();
    const bool is_call = is_letter(in.peek()) && !in.accept_word("null");
    in.rewind(start);
    const Stage inner = is_call ? read_call(in) : Stage{read_bare_items(in)};
    if (inner.kind != StageKind::matrix || inner.light != Light::stored)
        in.fail(start, "in_hsl and in_hsv take one plain matrix");
    return {inner.matrix, Light::stored, Kind};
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
    {"pixijs", with_layout<Layout::pixijs>},
    {"android", with_layout<Layout::android>},
    {"flutter", with_layout<Layout::flutter>},
    {"colorfilter.matrix", with_layout<Layout::flutter>},
    {"flash", with_layout<Layout::flash>},
    {"openfl", with_layout<Layout::openfl>},
    {"phaser", with_layout<Layout::phaser>},
    {"byond", with_layout<Layout::byond>},
    {"direct2d", with_layout<Layout::direct2d>},
    {"imagesharp", with_layout<Layout::imagesharp>},
    {"gdiplus", with_gdiplus},
    {"fill", with_fill},
    {"shifthue", with_hue_shift},
    {"inhsl", in_space<StageKind::hsl>},
    {"inhsv", in_space<StageKind::hsv>},
    {"filter", read_byond_filter},
};

/// Its index in `calls`, or -1.
constexpr int call_named(std::string_view name) {
    // Most names fail at this, which keeps a constant expression within compilers' limits.
    const std::size_t first_letter = name.find_first_not_of("_-");
    const char initial = first_letter < name.size() ? lower_case(name[first_letter]) : '\0';
    for (const KnownCall& call : calls) {
        if (call.name[0] == initial && spells(name, call.name, "matrix")) return static_cast<int>(&call - calls);
    }
    return -1;
}

constexpr Stage read_call(Scanner& in) {
    Stage stage;
    if (accept_byond_call(in, stage.matrix)) return stage;
    const std::size_t start = in.position();
    const std::string_view name = in.name("-.");
    if (name.empty()) in.fail_expected("a call");
    const int call = call_named(name);
    if (call < 0) {
        in.fail(start, Quoted{name},
                " is not supported: it is none of the builders, layouts and CSS colour functions that text can call");
        return stage;
    }
    in.open();
    stage = calls[call].read_arguments(in);
    in.close();
    stage.matrix = limited_entries(in, start, stage.matrix);
    return stage;
}

constexpr bool at_value_end(Scanner& in) { return in.done() || in.peek() == ';' || in.peek() == '!'; }

/// Adds them to `chain`.
constexpr void read_calls(Scanner& in, Chain& chain) {
    int stages = 0;
    do {
        const std::size_t start = in.position();
        if (++stages > Chain::max_stages) in.fail(start, "too many stages: the limit is ", Chain::max_stages);
        const std::string_view name = in.name("-");
        const bool is_swap = spells(name, "swap"), is_swap_color = spells(name, "swapcolor");
        if (is_swap || is_swap_color || spells(name, "gradientmap")) {
            in.open();
            (is_swap ? read_swap : is_swap_color ? read_swap_color : read_gradient)(in, chain);
            in.close();
        } else {
            in.rewind(start);
            chain.push_back(read_call(in));
        }
        if (in.peek() == ',') in.fail(in.position(), "no comma may follow a call: leave it out");
    } while (!at_value_end(in));
}

}  // namespace COLORMATRIX_DETAIL
