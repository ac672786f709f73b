// Kinds of character, and how words are compared.
#pragma once

#include <string_view>

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view no_break_space = "\xc2\xa0";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return (lower_case(c) >= 'a' && lower_case(c) <= 'z') || c == '_'; }
constexpr bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80U; }

/// The plain sign that a word processor's stands for, at the start of a text: a minus, a dash or a curly quote. Each of
/// those has three bytes. Gives 0 for anything else.
constexpr char plain_sign(std::string_view text) {
    if (text.size() < 3 || text[0] != '\xe2') return '\0';
    if (text[1] == '\x88') return text[2] == '\x92' ? '-' : '\0';
    if (text[1] != '\x80') return '\0';
    if (text[2] == '\x9c' || text[2] == '\x9d') return '"';
    return text[2] == '\x98' || text[2] == '\x99' ? '\'' : text[2] == '\x93' ? '-' : '\0';
}

/// -1 if it is none.
constexpr int hex_digit(char c) {
    return is_digit(c) ? c - '0' : lower_case(c) >= 'a' && lower_case(c) <= 'f' ? lower_case(c) - 'a' + 10 : -1;
}

/// Whether a word spells `name` (in plain lower case) and then perhaps `suffix`, ignoring case, '_' and '-'.
constexpr bool spells(std::string_view word, std::string_view name, std::string_view suffix = {}) {
    std::size_t matched = 0;
    for (const char c : word) {
        if (c == '_' || c == '-') continue;
        if (matched == name.size() + suffix.size()) return false;
        if (lower_case(c) != (matched < name.size() ? name[matched] : suffix[matched - name.size()])) return false;
        ++matched;
    }
    return matched == name.size() || matched == name.size() + suffix.size();
}

}  // namespace COLORMATRIX_DETAIL
