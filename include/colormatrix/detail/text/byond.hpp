// BYOND's matrices: the items of list() and MapColors(), and what they mean.
#pragma once

#include "../../builders.hpp"
#include "byond_color.hpp"

namespace COLORMATRIX_DETAIL {

/// Numbers, colours and nulls, between commas. Items past what any form holds are only counted.
class ByondItems {
public:
    constexpr explicit ByondItems(Scanner& in) : start_(in.position()) {
        while (!in.done() && in.peek() != ')' && in.peek() != ';') {
            read_item(in);
            if (!in.accept(',')) break;
        }
    }

    constexpr ColorMatrix<double> as_list(Scanner& in) const {
        if (count_ == 1 && !has_numbers_) return is_color_[0] ? multiply<double>(colors_[0]) : identity<double>();
        if (!has_rows()) return from_numbers(in, "1 or 3 to 5 colours");
        ColorMatrix<double> matrix;
        for (int i = 0; i < count_; ++i) {
            if (is_color_[i]) matrix.set_row(static_cast<From>(i), colors_[i]);
        }
        return matrix;
    }

    constexpr ColorMatrix<double> as_map_colors(Scanner& in) const {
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

private:
    constexpr bool has_rows() const { return !has_numbers_ && count_ >= 3 && count_ <= 5; }

    constexpr ColorMatrix<double> from_numbers(Scanner& in, std::string_view color_counts) const {
        const auto matrix = ColorMatrix<double>::from_numbers(numbers_, count_);
        if (matrix && !has_colors_) return *matrix;
        in.fail(start_, "a matrix has 9 to 12 numbers, 16 to 20 numbers, or ", color_counts, "; this has ", count_,
                has_colors_ ? " colour" : " number", count_ == 1 ? "" : "s");
        return {};
    }

    constexpr void read_item(Scanner& in) {
        const std::size_t start = in.position();
        const int slot = smaller(count_++, capacity - 1);
        if (in.accept_word("null")) return;
        if (accept_byond_color(in, colors_[slot])) {
            has_colors_ = is_color_[slot] = true;
        } else {
            numbers_[slot] = limited_entry(in, start, read_sum(in));
            has_numbers_ = true;
        }
        if (has_numbers_ && has_colors_) in.fail(start, "numbers and colours cannot be mixed in one matrix");
    }

    static constexpr int capacity = 20;
    std::size_t start_;
    int count_ = 0;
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

/// Takes the end of a statement: perhaps a semicolon, then nothing.
constexpr void read_statement_end(Scanner& in) {
    in.accept(';');
    in.expect_end();
}

/// A whole text: one call, or the items of a list without the call.
constexpr ColorMatrix<double> read_byond(Scanner& in) {
    if (in.done()) in.fail(in.position(), "the text is empty: expected a matrix");
    ColorMatrix<double> matrix;
    if (accept_byond_call(in, matrix)) {
        read_statement_end(in);
        return matrix;
    }
    const ByondItems items(in);
    if (!in.done() && in.peek() != ';') in.fail_expected("','");
    read_statement_end(in);
    return items.as_list(in);
}

}  // namespace COLORMATRIX_DETAIL
