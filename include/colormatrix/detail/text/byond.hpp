// BYOND's matrices: the items of list() and MapColors(), and what they mean.
#pragma once

#include "../../builders.hpp"
#include "arrays.hpp"
#include "byond_color.hpp"

namespace COLORMATRIX_DETAIL {

/// Numbers, colours, rows in lists of their own, and nulls, between commas. Items past what any form holds are only
/// counted.
class ByondItems {
public:
    constexpr explicit ByondItems(Scanner& in) : start_(in.position()) {
        while (!in.done() && in.peek() != ')' && in.peek() != ';') {
            if (count_ < capacity) places_[count_] = in.position();
            read_item(in);
            if (!in.accept(',')) break;
        }
    }

    constexpr ColorMatrix<double> as_list(Scanner& in) const {
        if (count_ == 1 && !has_numbers_ && !has_lists_)
            return is_color_[0] ? multiply<double>(colors_[0]) : identity<double>();
        if (!has_rows()) return from_numbers(in, "1 or 3 to 5 colours");
        // Four lists of three are the RGB-only form, so the last is of constants.
        const bool ends_in_constants = count_ == 4 && short_lists_ == 4;
        ColorMatrix<double> matrix;
        for (int i = 0; i < count_; ++i) {
            if (is_color_[i])
                matrix.set_row(i == 3 && ends_in_constants ? From::constant : static_cast<From>(i), colors_[i]);
        }
        return matrix;
    }

    constexpr ColorMatrix<double> as_map_colors(Scanner& in) const {
        if (has_lists_) in.fail(start_, "MapColors takes numbers or colours, not lists");
        if (!has_rows()) return from_numbers(in, "3 to 5 colours");
        ColorMatrix<double> matrix;
        for (int i = 0; i < count_; ++i) {
            const Color& c = colors_[i];
            if (!is_color_[i]) continue;
            if (count_ == 5) {
                matrix.set_row(static_cast<From>(i), {c.r, c.g, c.b, c.a});
            } else {
                matrix.set_row(i == 3 ? From::constant : static_cast<From>(i), {c.r, c.g, c.b});
            }
        }
        return matrix;
    }

    /// Which is how every other system writes its own order.
    constexpr bool are_four_lines_of_five(const Scanner& in) const {
        for (int i = 1; i < capacity && count_ == capacity; ++i) {
            if (in.has_line_break(places_[i - 1], places_[i]) != (i % 5 == 0)) return false;
        }
        return count_ == capacity;
    }

private:
    /// Only a colour can be one of so few items.
    constexpr bool are_too_few_for_numbers(Scanner in) const {
        int commas = 0;
        for (int depth = 0; !in.done() && depth >= 0 && commas < 9; in.skip_token()) {
            depth += in.peek() == '(' ? 1 : in.peek() == ')' ? -1 : 0;
            if (in.peek() == ',' && depth == 0) ++commas;
        }
        return count_ + commas <= 6;
    }

    constexpr Color read_row(Scanner& in) {
        const std::size_t start = in.position();
        double row[4] = {};
        int length = 0;
        in.open();
        do {
            const std::size_t place = in.position();
            row[smaller(length++, 3)] = in.accept_word("null") ? 0 : limited_entry(in, place, read_sum(in));
        } while (in.accept(',') && in.peek() != ')');
        in.close();
        if (length < 3 || length > 4)
            in.fail(start, "a row has 3 or 4 numbers, not ", length, ". For rows of 5, ", layout_advice);
        if (length == 3) ++short_lists_;
        has_lists_ = true;
        return length == 3 ? Color(row[0], row[1], row[2]) : Color(row[0], row[1], row[2], row[3]);
    }

    constexpr bool has_rows() const { return !has_numbers_ && count_ >= 3 && count_ <= 5; }

    constexpr ColorMatrix<double> from_numbers(Scanner& in, std::string_view color_counts) const {
        const auto matrix = ColorMatrix<double>::from_numbers(numbers_, count_);
        if (matrix && !has_colors_) return *matrix;
        in.fail(start_, "a matrix has 9 to 12 numbers, 16 to 20 numbers, or ", color_counts, "; this has ", count_,
                has_lists_    ? " row"
                : has_colors_ ? " colour"
                              : " number",
                count_ == 1 ? "" : "s");
        return {};
    }

    constexpr void read_item(Scanner& in) {
        const std::size_t start = in.position();
        const int slot = smaller(count_++, capacity - 1);
        const bool is_word = is_letter(in.peek());
        if (is_word && in.accept_word("null")) return;
        if (is_word && in.accept_word("list")) {
            colors_[slot] = read_row(in);
            has_colors_ = is_color_[slot] = true;
        } else if (at_hex_number(in) && are_too_few_for_numbers(in)) {
            colors_[slot] = read_hex_number(in);
            has_colors_ = is_color_[slot] = true;
        } else if (!is_digit(in.peek()) && accept_byond_color(in, colors_[slot])) {
            has_colors_ = is_color_[slot] = true;
        } else {
            numbers_[slot] = limited_entry(in, start, read_sum(in));
            has_numbers_ = true;
        }
        if (has_numbers_ && has_colors_)
            in.fail(start, "numbers and ", has_lists_ ? "lists" : "colours", " cannot be mixed in one matrix");
    }

    static constexpr int capacity = 20;
    std::size_t start_;
    std::size_t places_[capacity] = {};
    int count_ = 0, short_lists_ = 0;
    bool has_lists_ = false;
    bool has_numbers_ = false;
    bool has_colors_ = false;
    double numbers_[capacity] = {};
    Color colors_[capacity] = {};
    bool is_color_[capacity] = {};
};

/// Reads list(...) or MapColors(...) if one comes next.
constexpr bool accept_byond_call(Scanner& in, ColorMatrix<double>& matrix) {
    const bool list = in.accept_word("list");
    if (!list && !in.accept_word("mapcolors")) return false;
    in.open();
    const ByondItems items(in);
    in.close();
    matrix = list ? items.as_list(in) : items.as_map_colors(in);
    return true;
}

/// The items of a list without the call, up to the end of a statement or a parenthesis.
constexpr ColorMatrix<double> read_bare_items(Scanner& in) {
    const std::size_t start = in.position();
    const ByondItems items(in);
    if (is_digit(in.peek()) || lower_case(in.peek()) == 'f')
        in.fail(in.position(), "expected ',' in BYOND's text. For another system's, ", layout_advice);
    if (!in.done() && in.peek() != ';' && in.peek() != ')') in.fail_expected("','");
    if (items.are_four_lines_of_five(in))
        in.fail(start, "four lines of five are not BYOND's order, unless in list(...); ", layout_advice);
    return items.as_list(in);
}

}  // namespace COLORMATRIX_DETAIL
