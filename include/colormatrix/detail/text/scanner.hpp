// Splits text into words, numbers and signs for all the parsers. The first failure sticks and moves the scanner to the
// end, so grammars read straight down and are checked once.
#pragma once

#include <cstdint>
#include <string_view>

#include "../../parse_error.hpp"
#include "../math.hpp"

namespace COLORMATRIX_DETAIL {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return (lower_case(c) >= 'a' && lower_case(c) <= 'z') || c == '_'; }
constexpr bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80U; }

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

/// A user's text in a message: quoted, shortened, and without control characters.
struct Quoted {
    std::string_view text;
};

class Scanner {
public:
    constexpr explicit Scanner(std::string_view text) : text_(text), end_(text.size()) {
        if (text.size() > max_text_size) fail(0, "the text is too long: the limit is 64 KiB");
        if (looking_at("\xff\xfe") || looking_at("\xfe\xff")) fail(0, "the text is UTF-16: save it as UTF-8");
    }

    template <class T>
    constexpr Parsed<T> result(const T& value) const {
        return failed_ ? Parsed<T>(error_) : Parsed<T>(value);
    }

    /// Records a failure, whose message joins strings, counts and Quoted text.
    template <class... Parts>
    constexpr void fail(std::size_t offset, const Parts&... parts) {
        if (failed_) return;
        failed_ = true;
        (say(parts), ...);
        error_.offset = offset;
        error_.line = error_.column = 1;
        for (std::size_t i = 0; i < offset; ++i) {
            if (!continues_character(text_[i])) ++error_.column;
            if (text_[i] == '\n') ++error_.line;
            if (text_[i] == '\n' || (i == 2 && slice(0, 3) == byte_order_mark)) error_.column = 1;
        }
        at_ = end_;
    }

    /// Fails at whatever comes next, and names it.
    constexpr void fail_expected(std::string_view wanted) {
        const std::size_t start = position();
        if (done()) return fail(start, "expected ", wanted, ", but the text ends");
        if (name().empty()) {
            ++at_;
            while (continues_character(current())) ++at_;
        }
        fail(start, "expected ", wanted, ", not ", Quoted{slice(start, at_)});
    }

    /// The offset of the next token.
    constexpr std::size_t position() {
        while (skip_blank() || skip_comment()) {
        }
        return at_;
    }
    constexpr void rewind(std::size_t offset) { at_ = failed_ ? end_ : offset; }
    constexpr bool done() { return position() >= end_; }
    constexpr char peek() { return done() ? '\0' : current(); }

    constexpr bool accept(char sign) {
        if (peek() != sign) return false;
        ++at_;
        return true;
    }

    constexpr void expect(char sign) {
        const char quoted[] = {'\'', sign, '\''};
        if (!accept(sign)) fail_expected({quoted, 3});
    }

    constexpr void expect_end() {
        if (!done()) fail_expected("the end of the text");
    }

    /// Takes '(' and counts how deep it is. `close` takes the matching ')'.
    constexpr void open() {
        if (++depth_ > max_nesting) fail(position(), "the parentheses nest too deep: the limit is ", max_nesting);
        expect('(');
    }
    constexpr void close() {
        --depth_;
        expect(')');
    }

    /// An identifier, which may also hold the signs in `extra`. Empty if none comes next.
    constexpr std::string_view name(std::string_view extra = {}) { return is_letter(peek()) ? adjacent(extra) : ""; }

    /// The letters and digits that touch the last token: a unit, or the digits after '#'.
    constexpr std::string_view adjacent(std::string_view extra = {}) {
        const std::size_t start = at_;
        while (is_letter(current()) || is_digit(current()) || extra.find(current()) != std::string_view::npos) ++at_;
        return slice(start, at_);
    }

    /// Takes the next identifier if it spells `word`.
    constexpr bool accept_word(std::string_view word) {
        const std::size_t start = position();
        if (spells(name(), word)) return true;
        rewind(start);
        return false;
    }

    /// Takes an opening quote and makes the closing one the end of the text, until `leave_quotes` gets the result.
    constexpr std::size_t enter_quotes() {
        const std::size_t outer_end = end_;
        if (!is_quote(peek())) fail_expected("a quote");
        const std::size_t closing = slice(0, end_).find(current(), at_ + 1);
        if (closing == std::string_view::npos) fail(at_, "this quote is never closed");
        if (!failed_) {
            ++at_;
            end_ = closing;
        }
        return outer_end;
    }
    constexpr void leave_quotes(std::size_t outer_end) {
        if (!done()) fail_expected("the closing quote");
        end_ = outer_end;
        rewind(at_ + 1);
    }

    /// Passes over one character, or all of a quoted text.
    constexpr void skip_token() {
        if (!is_quote(peek())) return rewind(smaller(at_ + 1, end_));
        const std::size_t outer_end = enter_quotes();
        rest();
        leave_quotes(outer_end);
    }

    /// Takes everything up to the end of the text or of the quotes.
    constexpr std::string_view rest() {
        const std::size_t start = at_;
        at_ = end_;
        return slice(start, end_);
    }

    /// An unsigned decimal or 0x number.
    constexpr double number() {
        const std::size_t start = position();
        if (!is_digit(current()) && !(current() == '.' && is_digit(current(1)))) fail_expected("a number");
        const bool hex = current() == '0' && lower_case(current(1)) == 'x' && hex_digit(current(2)) >= 0;
        std::uint64_t digits = 0;
        int exponent = 0;
        if (hex) {
            for (at_ += 2; hex_digit(current()) >= 0; ++at_) {
                if (digits >> 56U != 0) exponent = too_large;
                digits = digits * 16 + static_cast<unsigned>(hex_digit(current()));
            }
        } else {
            exponent = decimal_digits(digits);
            exponent += exponent_part();
        }
        if (digits != 0 && exponent >= too_large) fail(start, "this number is too large");
        return failed_ ? 0 : times_power_of_ten(static_cast<double>(digits), clamp(exponent, -100, too_large));
    }

    /// Takes any run of '+' and '-', and gives 1 or -1.
    constexpr double sign() {
        double product = 1;
        while (peek() == '+' || peek() == '-') product *= text_[at_++] == '-' ? -1 : 1;
        return product;
    }

private:
    static constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    static constexpr std::string_view no_break_space = "\xc2\xa0";
    static constexpr int too_large = 30;

    constexpr std::string_view slice(std::size_t from, std::size_t to) const {
        return {text_.data() + from, to - from};
    }
    constexpr char current(std::size_t ahead = 0) const { return at_ + ahead < end_ ? text_[at_ + ahead] : '\0'; }

    constexpr bool looking_at(std::string_view signs) const {
        for (std::size_t i = 0; i < signs.size(); ++i) {
            if (current(i) != signs[i]) return false;
        }
        return true;
    }

    constexpr bool skip(std::string_view signs) {
        const bool found = looking_at(signs);
        if (found) at_ += signs.size();
        return found;
    }

    constexpr bool skip_blank() {
        const bool continuation = current() == '\\' && (is_space(current(1)) || at_ + 1 == end_);
        if (!is_space(current()) && !continuation) return skip(byte_order_mark) || skip(no_break_space);
        ++at_;
        return true;
    }

    /// Block comments nest, as they do in BYOND's language.
    constexpr bool skip_comment() {
        const std::size_t start = at_;
        if (skip("//")) {
            while (at_ < end_ && current() != '\n' && current() != '\r') ++at_;
        } else if (skip("/*")) {
            for (int open_comments = 1; open_comments > 0 && !failed_;) {
                if (at_ >= end_) {
                    fail(start, "this comment is never closed");
                } else if (skip("*/")) {
                    --open_comments;
                } else if (skip("/*")) {
                    ++open_comments;
                } else {
                    ++at_;
                }
            }
        }
        return at_ != start;
    }

    /// Gathers the first 18 significant digits, and gives the power of ten that scales them.
    constexpr int decimal_digits(std::uint64_t& digits) {
        int exponent = 0;
        for (bool fraction = false; is_digit(current()) || (current() == '.' && !fraction); ++at_) {
            if (current() == '.') {
                fraction = true;
                continue;
            }
            if (fraction) --exponent;
            if (digits < 100'000'000'000'000'000U) {
                digits = digits * 10 + static_cast<unsigned>(current() - '0');
            } else {
                ++exponent;
            }
        }
        return exponent;
    }

    constexpr int exponent_part() {
        const std::size_t signs = current(1) == '-' || current(1) == '+' ? 1 : 0;
        if (lower_case(current()) != 'e' || !is_digit(current(1 + signs))) return 0;
        const int direction = current(1) == '-' ? -1 : 1;
        int exponent = 0;
        for (at_ += 1 + signs; is_digit(current()); ++at_) exponent = smaller(exponent * 10 + current() - '0', 1 << 20);
        return direction * exponent;
    }

    constexpr void say(char c) {
        if (said_ + 1 < sizeof error_.message) error_.message[said_++] = c;
    }
    constexpr void say(std::string_view words) {
        for (const char c : words) say(c);
    }
    constexpr void say(int count) {
        if (count >= 10) say(count / 10);
        say(static_cast<char>('0' + count % 10));
    }
    constexpr void say(const Quoted& quoted) {
        constexpr std::size_t longest = 40;
        say('\'');
        for (std::size_t i = 0; i < smaller(quoted.text.size(), longest); ++i) {
            say(static_cast<unsigned char>(quoted.text[i]) < ' ' ? '?' : quoted.text[i]);
        }
        say(quoted.text.size() > longest ? "...'" : "'");
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t end_;
    int depth_ = 0;
    bool failed_ = false;
    std::size_t said_ = 0;
    ParseError error_{};
};

}  // namespace COLORMATRIX_DETAIL
