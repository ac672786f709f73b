// Colours as hex digits, which BYOND and CSS write alike, and tables of named colours.
#pragma once

#include "../../color.hpp"
#include "scanner.hpp"

namespace COLORMATRIX_DETAIL {

struct NamedColor {
    const char* name;
    std::uint32_t hex;
};

/// Takes the colour's name, or fails with `complaint` after it.
template <std::size_t Count>
constexpr Color read_named_color(Scanner& in, const NamedColor (&table)[Count], std::string_view complaint) {
    const std::size_t start = in.position();
    const std::string_view word = in.name("-");
    if (word.empty()) in.fail_expected("a colour");
    for (const NamedColor& entry : table) {
        if (spells(word, entry.name)) return rgb(entry.hex >> 16U, entry.hex >> 8U & 255U, entry.hex & 255U);
    }
    in.fail(start, Quoted{word}, complaint);
    return {};
}

/// Whether 0x comes next, with as many digits as a colour has.
constexpr bool at_hex_number(Scanner& in) {
    const std::size_t start = in.position();
    const std::string_view word = in.peek() == '0' ? in.adjacent() : "";
    in.rewind(start);
    return (word.size() == 8 || word.size() == 10) && lower_case(word[1]) == 'x';
}

constexpr Color read_hex_number(Scanner& in) {
    const std::size_t start = in.position();
    const double value = in.number();
    const bool all_read = in.adjacent().empty();
    in.rewind(start);
    if (in.adjacent().size() != 8 || !all_read) {
        in.fail(start, "a colour has 6 hex digits after 0x. With 8, the place of alpha is a guess: write #rrggbbaa");
    }
    return rgb(in.failed() ? 0 : static_cast<unsigned long>(value));
}

/// #rgb, #rgba, #rrggbb or #rrggbbaa.
constexpr Color read_hex_color(Scanner& in) {
    const std::size_t start = in.position();
    in.expect('#');
    const std::string_view digits = in.adjacent();
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    bool valid = digits.size() == 3 * width || digits.size() == 4 * width;
    for (const char c : digits) valid = valid && hex_digit(c) >= 0;
    if (!valid) {
        in.fail(start, "a colour has 3, 4, 6 or 8 hex digits after '#', not ", Quoted{digits});
        return {};
    }
    const auto channel = [&](std::size_t i) {
        return hex_digit(digits[i * width]) * 16 + hex_digit(digits[i * width + width - 1]);
    };
    return digits.size() == 3 * width ? rgb(channel(0), channel(1), channel(2))
                                      : rgb(channel(0), channel(1), channel(2), channel(3));
}

}  // namespace COLORMATRIX_DETAIL
