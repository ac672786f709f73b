// Other systems' matrices, as arrays of numbers in Dart, Java, Kotlin, C# or JavaScript.
#pragma once

#include "../../layouts.hpp"
#include "css_values.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::string_view layout_advice =
    "name the layout: svg(...) or skia(...) for constants in 0..1, android(...) or flutter(...) for 0..255";

constexpr bool accept_array_word(Scanner& in) {
    const std::size_t start = in.position();
    const std::string_view word = in.name();
    for (const std::string_view known : {"new", "const", "float", "double", "floatarrayof", "doublearrayof", "arrayof",
                                         "listof", "float32array", "colormatrix"}) {
        if (spells(word, known)) return true;
    }
    in.rewind(start);
    return false;
}

/// Takes what stands before an array's numbers, such as `new float[] {`, and gives the sign that will close it, or 0.
constexpr char accept_array_start(Scanner& in) {
    const std::size_t start = in.position();
    bool is_named = false;
    while (true) {
        const std::size_t before = in.position();
        if (accept_array_word(in) || (in.accept('<') && accept_array_word(in) && in.accept('>'))) {
            is_named = true;
            continue;
        }
        in.rewind(before);
        // Brackets after a type are empty, or hold its size.
        if (!is_named || !in.accept('[')) break;
        if (is_digit(in.peek())) in.number();
        if (in.accept(']')) continue;
        in.rewind(before);
        break;
    }
    const char next = in.peek();
    if (next == '[' || next == '{' || (next == '(' && is_named)) return next == '[' ? ']' : next == '{' ? '}' : ')';
    in.rewind(start);
    return '\0';
}

/// Numbers between commas or spaces, perhaps in arrays, or in rows of those.
class NumberArray {
public:
    constexpr explicit NumberArray(Scanner& in) : start_(in.position()) { read_items(in); }

    constexpr bool has_rows(int rows, int length) const { return count_ == rows * length && row_length_ == length; }

    /// Fails unless they are so many rows of that length, or as many numbers in one run.
    constexpr void require(Scanner& in, int rows, int length) const {
        if (count_ != rows * length) {
            in.fail(start_, "this layout has ", rows * length, " numbers, ", rows, " rows of ", length,
                    "; the text has ", count_);
        } else if (row_length_ != 0 && row_length_ != count_ && row_length_ != length) {
            in.fail(start_, "this layout has ", rows, " rows of ", length,
                    ", but the text's rows are of another length");
        }
    }

    constexpr ColorMatrix<double> in_layout(Scanner& in, Layout layout) const {
        layout == Layout::byond ? require(in, 5, 4) : require(in, 4, 5);
        for (int i = 0; i < 20; ++i) limited_entry(in, places_[i], values_[i] / unit_at(layout, i));
        return from_layout(layout, values_);
    }

    constexpr ColorMatrix<double> as_gdiplus(Scanner& in) const {
        require(in, 5, 5);
        return limited_entries(in, start_, from_gdiplus(values_));
    }

private:
    static constexpr int capacity = 25, uneven = -1;

    /// Gives whether they were all numbers.
    constexpr bool read_items(Scanner& in) {
        bool only_numbers = true;
        for (char next = in.peek(); !in.done() && next != ')' && next != ']' && next != '}' && next != ';';
             next = in.peek()) {
            if (const char closer = is_digit(next) ? '\0' : accept_array_start(in); closer != '\0') {
                read_array(in, closer);
                only_numbers = false;
            } else {
                read_number(in);
            }
            in.accept(',');
        }
        return only_numbers;
    }

    constexpr void read_array(Scanner& in, char closer) {
        const int before = count_;
        in.open(in.peek());
        if (read_items(in)) row_length_ = row_length_ == 0 || row_length_ == count_ - before ? count_ - before : uneven;
        in.close(closer);
    }

    constexpr void read_number(Scanner& in) {
        const std::size_t place = in.position();
        const double value = read_signed_number(in);
        const std::string_view suffix = in.adjacent();
        if (!spells(suffix, "", "f") && !spells(suffix, "d")) in.fail(place, "a number cannot end in ", Quoted{suffix});
        if (count_ < capacity) values_[count_] = value, places_[count_] = place;
        ++count_;
    }

    std::size_t start_;
    double values_[capacity] = {};
    std::size_t places_[capacity] = {};
    int count_ = 0;
    int row_length_ = 0;  ///< of the innermost arrays, if there are any
};

constexpr ColorMatrix<double> read_layout(Scanner& in, Layout layout) { return NumberArray(in).in_layout(in, layout); }

/// An array with no layout's name. Only five rows of four can be told from the rest.
constexpr ColorMatrix<double> read_bare_array(Scanner& in) {
    const std::size_t start = in.position();
    const NumberArray array(in);
    if (array.has_rows(5, 4)) return array.in_layout(in, Layout::byond);
    in.fail(start, "an array does not say its order; ", layout_advice, "; gdiplus(...); byond(...)");
    return {};
}

}  // namespace COLORMATRIX_DETAIL
