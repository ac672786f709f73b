// A whole line of BYOND source: what stands before its matrix, and filter().
#pragma once

#include "../../stage.hpp"
#include "byond.hpp"

namespace COLORMATRIX_DETAIL {

/// Takes `#define NAME`, or all up to an `=` that only names and types stand before. That suits other languages too.
constexpr bool accept_assignment(Scanner& in) {
    const std::size_t start = in.position();
    if (in.accept("#define") && in.adjacent().empty() && !in.name().empty()) return true;
    in.rewind(start);
    if (!is_letter(in.peek()) && in.peek() != '/' && in.peek() != '.') return false;
    while (!in.name().empty() || in.accept('/') || in.accept('.') || in.accept(':') || in.accept("[]") ||
           in.accept("<double>")) {
    }
    if (in.accept('=')) return true;
    // On an icon, += adds a colour where = would multiply by it.
    if (in.accept("+=")) {
        const std::size_t value = in.position();
        if (!in.accept_word("filter"))
            in.fail(value, "only a filter() can follow +=; to add a colour, write add(COLOR)");
        in.rewind(value);
        return true;
    }
    in.rewind(start);
    return false;
}

/// Takes `OBJECT.` before one of an icon's two recolouring methods.
constexpr void accept_object(Scanner& in) {
    const std::size_t start = in.position();
    while (!in.name().empty() && (in.accept('.') || in.accept("?."))) {
        const std::size_t method = in.position();
        const bool is_known = in.accept_word("mapcolors") || in.accept_word("swapcolor");
        in.rewind(method);
        if (is_known) return;
    }
    in.rewind(start);
}

/// What can be given to an atom's or a filter's `color`.
constexpr ColorMatrix<double> read_color_value(Scanner& in) {
    ColorMatrix<double> matrix;
    if (at_hex_number(in)) return multiply<double>(read_hex_number(in));
    if (const std::size_t call = in.position(); in.accept_word("rgb")) {
        RgbArguments arguments;
        const Color color = arguments.read(in);
        if (arguments.bare_alpha() > 0 && arguments.bare_alpha() <= 1) {
            in.fail(call, "this alpha is ambiguous: BYOND counts to 255 and CSS to 1; write #rrggbbaa");
        }
        return multiply<double>(color);
    }
    if (Color color; accept_byond_color(in, color)) return multiply<double>(color);
    if (in.accept_word("null") || accept_byond_call(in, matrix)) return matrix;
    const std::size_t start = in.position();
    if (const std::string_view word = in.name(); !word.empty())
        in.fail(start, Quoted{word}, " is a variable, macro or call: write its value instead");
    in.fail_expected("a list or a colour");
    return matrix;
}

constexpr StageKind read_filter_space(Scanner& in) {
    constexpr StageKind by_number[] = {StageKind::matrix, StageKind::hsv, StageKind::hsl};
    constexpr const char* names[][2] = {
        {"filtercolorrgb", "colorspacergb"}, {"filtercolorhsv", "colorspacehsv"}, {"filtercolorhsl", "colorspacehsl"}};
    for (int number = 0; number < 3; ++number) {
        if (in.accept_word(names[number][0]) || in.accept_word(names[number][1]) ||
            in.accept(static_cast<char>('0' + number)))
            return by_number[number];
    }
    in.fail_expected("FILTER_COLOR_RGB, _HSV or _HSL (the formula of HCY is not public)");
    return {};
}

/// A name, in quotes or not.
constexpr std::string_view read_key(Scanner& in) {
    if (!is_quote(in.peek())) return in.name();
    const std::size_t outer = in.enter_quotes();
    const std::string_view key = in.rest();
    in.leave_quotes(outer);
    return key;
}

/// The arguments of filter(type="color", color=..., space=...).
constexpr Stage read_byond_filter(Scanner& in) {
    const std::size_t start = in.position();
    Stage stage;
    bool has_type = false;
    do {
        const std::size_t place = in.position();
        const std::string_view key = read_key(in);
        in.expect('=');
        if (spells(key, "color")) {
            stage.matrix = read_color_value(in);
        } else if (spells(key, "space")) {
            stage.kind = read_filter_space(in);
        } else if (spells(key, "type")) {
            const std::string_view type = read_key(in);
            if (!spells(type, "color"))
                in.fail(place, "the filter ", Quoted{type}, R"( is not supported: only type="color" is)");
            has_type = true;
        } else if (spells(key, "name")) {
            read_key(in);
        } else {
            in.fail(place, "a colour filter has no argument ", Quoted{key});
        }
    } while (in.accept(',') && in.peek() != ')');
    if (!has_type) in.fail(start, R"(filter() needs type="color")");
    return stage;
}

/// Takes the end of a statement: perhaps a semicolon, then nothing.
constexpr void read_statement_end(Scanner& in) {
    in.accept(';');
    in.expect_end();
}

/// A whole text: one call, or the items of a list without the call.
constexpr ColorMatrix<double> read_byond(Scanner& in) {
    accept_assignment(in);
    accept_object(in);
    const std::size_t start = in.position();
    if (in.done()) in.fail(start, "the text is empty: expected a matrix");
    Stage stage;
    if (in.accept_word("filter")) {
        in.open();
        stage = read_byond_filter(in);
        in.close();
        if (stage.kind != StageKind::matrix)
            in.fail(start, "a filter in HSL or HSV is not one matrix: read it with parse");
    } else if (!accept_byond_call(in, stage.matrix)) {
        stage.matrix = read_bare_items(in);
    }
    read_statement_end(in);
    return stage.matrix;
}

}  // namespace COLORMATRIX_DETAIL
