// Reads a matrix in any dialect. docs/syntax.md has the grammar.
#pragma once

#include "detail/text/svg.hpp"
#include "parse_byond.hpp"

namespace COLORMATRIX_DETAIL {

/// Whether the text is the items of a BYOND list: it starts as only they can, or starts with no call of ours and has a
/// comma outside all parentheses.
constexpr bool at_bare_items(Scanner in) {
    if (in.accept_word("null") || (!is_letter(in.peek()) && in.peek() != '#')) return true;
    if (in.accept_word("const") || call_named(in.name("-.")) >= 0) return false;
    for (int depth = 0; !in.done(); in.skip_token()) {
        if (in.peek() == ',' && depth == 0) return true;
        depth += in.peek() == '(' ? 1 : in.peek() == ')' ? -1 : 0;
    }
    return false;
}

constexpr bool at_color(Scanner in) {
    if (in.peek() == '#') return true;
    const std::string_view name = in.name("-.");
    return !name.empty() && (in.peek() != '(' || color_function_named(name) >= 0);
}

constexpr bool at_array(Scanner in) { return accept_array_start(in) != '\0'; }

/// After an assignment, a colour is BYOND's, and a bare word is a variable.
constexpr void read_value(Scanner& in, Chain& chain, bool is_assigned) {
    if (at_array(in)) return chain.push_back(Stage{read_bare_array(in)});
    if (in.peek() == '<') return SvgFilter().read(in, chain);
    if (in.done()) in.fail(in.position(), "the text is empty: expected a matrix");
    if (at_bare_items(in)) return chain.push_back(Stage{read_bare_items(in)});
    if (in.accept_word("none")) return;
    in.accept_word("const");  // as Dart puts before a call
    if (!at_color(in)) return read_calls(in, chain);
    chain.push_back(Stage{is_assigned ? read_color_value(in) : multiply<double>(read_color(in))});
}

/// Takes `filter:` or `-webkit-filter:`.
constexpr bool accept_css_property(Scanner& in) {
    const std::size_t start = in.position();
    in.accept("-webkit-");
    if (in.accept_word("filter") && in.accept(':')) return true;
    in.rewind(start);
    return false;
}

constexpr bool accept_importance(Scanner& in) {
    if (!in.accept('!')) return false;
    if (!in.accept_word("important")) in.fail_expected("'important'");
    return true;
}

/// After `filter:`, which a style sheet often says twice, with and without the prefix. The last one counts, or the last
/// that is important. Gives where its value starts.
constexpr std::size_t read_declarations(Scanner& in, Chain& chain) {
    std::size_t counting = 0;
    bool is_settled = false;
    do {
        const std::size_t start = in.position();
        Chain declared;
        read_value(in, declared, false);
        const bool is_important = accept_importance(in);
        if (is_important || !is_settled) {
            counting = start;
            chain = declared;
        }
        is_settled = is_settled || is_important;
    } while (in.accept(';') && accept_css_property(in));
    in.expect_end();
    return counting;
}

constexpr void read_any_dialect(Scanner& in, Chain& chain) {
    if (accept_css_property(in)) {
        read_declarations(in, chain);
        return;
    }
    const bool is_assigned = accept_assignment(in);
    accept_object(in);
    read_value(in, chain, is_assigned);
    accept_importance(in);
    read_statement_end(in);
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// Reads one colour, a line of BYOND source, an array, an SVG filter, or calls in sequence such as
/// `red_to_color(#36c) brightness(1.2)`. The chain has one stage wherever one matrix does the same.
COLORMATRIX_PURE constexpr Parsed<Chain> parse(std::string_view text) {
    detail::Scanner in(text);
    Chain chain;
    detail::read_any_dialect(in, chain);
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
