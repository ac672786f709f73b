// Reads a matrix in any dialect. docs/syntax.md has the grammar.
#pragma once

#include "detail/text/svg_element.hpp"
#include "parse_byond.hpp"

namespace COLORMATRIX_DETAIL {

/// Whether the text is the items of a BYOND list: it starts as only they can, or has a comma outside all parentheses.
constexpr bool at_bare_items(Scanner in) {
    if (in.accept_word("null") || (!is_letter(in.peek()) && in.peek() != '#')) return true;
    for (int depth = 0; !in.done(); in.skip_token()) {
        if (in.peek() == ',' && depth == 0) return true;
        depth += in.peek() == '(' ? 1 : in.peek() == ')' ? -1 : 0;
    }
    return false;
}

constexpr bool at_color(Scanner in) {
    return in.peek() == '#' || accept_color_function(in, "rgb") || accept_color_function(in, "hsl") ||
           (!in.name("-").empty() && in.peek() != '(');
}

constexpr Chain read_any_dialect(Scanner& in) {
    if (in.accept_word("filter")) in.expect(':');
    Chain chain;
    if (in.peek() == '<') {
        const Stage stage = FeColorMatrix().read(in);
        chain = Chain(stage.matrix, stage.light);
    } else if (at_bare_items(in)) {
        chain = Chain(read_byond(in));
    } else if (!in.accept_word("none")) {
        chain = at_color(in) ? Chain(multiply<double>(read_color(in))) : read_calls(in);
    }
    read_statement_end(in);
    return chain;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Reads one colour, BYOND text, one `<feColorMatrix>` element, or calls in sequence such as
/// `red_to_color(#36c) brightness(1.2)`. The chain has one stage wherever one matrix does the same.
COLORMATRIX_PURE constexpr Parsed<Chain> parse(std::string_view text) {
    detail::Scanner in(text);
    const Chain chain = detail::read_any_dialect(in);
    return in.result(chain);
}

/// For a list of texts between semicolons: takes the first off `list`. Those in quotes and comments do not count.
/// `list` becomes empty if only blanks and comments remain.
COLORMATRIX_API constexpr std::string_view take_first_text(std::string_view& list) {
    const std::string_view whole = list;
    detail::Scanner in(whole);
    const std::size_t start = in.position();
    while (!in.done() && in.peek() != ';') in.skip_token();
    const std::size_t end = in.position();
    const bool is_sound = static_cast<bool>(in.result(0));  // if not, parsing all of it will say why
    list = in.accept(';') && !(in.done() && in.result(0)) ? whole.substr(end + 1) : std::string_view();
    return is_sound ? whole.substr(start, end - start) : whole;
}

/// Reads one colour: CSS's, or BYOND's if it is in quotes.
COLORMATRIX_PURE constexpr Parsed<Color> parse_color(std::string_view text) {
    detail::Scanner in(text);
    const Color color = detail::read_color(in);
    in.expect_end();
    return in.result(color);
}

}  // namespace colormatrix
