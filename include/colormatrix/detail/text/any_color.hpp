// A colour outside list(), where either dialect may stand.
#pragma once

#include "byond_color.hpp"
#include "css_color.hpp"

namespace COLORMATRIX_DETAIL {

/// Requires that rgb comes next.
constexpr bool has_named_argument(Scanner in) {
    for (int depth = 0; !in.done() && in.peek() != '='; in.skip_token()) {
        if (in.peek() == '(') ++depth;
        if (in.peek() == ')' && --depth <= 0) break;
    }
    return in.peek() == '=';
}

/// Requires that rgb comes next. CSS would take "255-10" for two components, so the first two must be bare numbers.
constexpr bool reads_as_css(const Scanner& in) {
    Scanner whole = in, start = in;
    read_css_color(whole);
    start.name();
    start.open();
    for (int i = 0; i < 2; ++i) read_signed_number(start), start.expect(',');
    if (start.failed() || !whole.failed()) return !start.failed();
    // With a blank before it, a slash may be CSS's, before an alpha that it refuses.
    read_signed_number(start);
    return start.at_blank() && start.peek() == '/';
}

/// Whether rgb() comes next in a form that only BYOND has: with a named or empty argument, with arithmetic, or with a
/// whole alpha from 2 to 255.
constexpr bool at_byond_rgb(const Scanner& in) {
    Scanner byond = in;
    if (!byond.accept_word("rgb")) return false;
    if (has_named_argument(in)) return true;
    RgbArguments arguments;
    arguments.read(byond);
    const double alpha = arguments.bare_alpha();
    return !byond.failed() && alpha <= 255 && alpha == round_down(alpha) && alpha != 1 && !reads_as_css(in);
}

/// BYOND's in quotes, and otherwise CSS's wherever CSS can read it.
constexpr Color read_color(Scanner& in) {
    Color color;
    const bool may_be_byond = is_quote(in.peek()) || (lower_case(in.peek()) == 'r' && at_byond_rgb(in));
    return may_be_byond && accept_byond_color(in, color) ? color : read_css_color(in);
}

}  // namespace COLORMATRIX_DETAIL
