// Splits text into words, numbers and signs for all the parsers. The first failure sticks and moves the scanner to the
// end, so grammars read straight down and are checked once.
#pragma once

#include "error_writer.hpp"
#include "numeral.hpp"

namespace COLORMATRIX_DETAIL {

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
        error_ = ErrorWriter(text_, offset, parts...).error();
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
        while (at_ < end_ && may_start_gap(text_[at_]) && (skip_blank() || skip_comment())) {
        }
        return at_;
    }
    constexpr void rewind(std::size_t offset) { at_ = failed_ ? end_ : offset; }
    constexpr bool done() { return position() >= end_; }
    /// A word processor's minus or quote reads as the plain one.
    constexpr char peek() { return done() ? '\0' : sign_at(at_); }
    constexpr bool at_blank() const { return is_space(current()); }
    constexpr bool failed() const { return failed_; }

    /// Whether a line ends between two offsets.
    constexpr bool has_line_break(std::size_t from, std::size_t to) const {
        return slice(from, to).find_first_of("\r\n") != std::string_view::npos;
    }

    constexpr bool accept(char sign) {
        if (peek() != sign) return false;
        at_ += size_of_sign();
        return true;
    }

    constexpr void expect(char sign) {
        const char quoted[] = {'\'', sign, '\''};
        if (!accept(sign)) fail_expected({quoted, 3});
    }

    constexpr void expect_end() {
        if (!done()) fail_expected("the end of the text");
    }

    /// Takes a bracket and counts how deep it is. `close` takes the matching one.
    constexpr void open(char bracket = '(') {
        if (++depth_ > max_nesting) fail(position(), "the parentheses nest too deep: the limit is ", max_nesting);
        expect(bracket);
    }
    constexpr void close(char bracket = ')') {
        --depth_;
        expect(bracket);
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
        if (failed_) return outer_end;
        // Within plain quotes, a curly one is text.
        const std::size_t start = at_ + size_of_sign();
        std::size_t closing = start;
        while (closing < end_ && (size_of_sign() == 1 ? text_[closing] : sign_at(closing)) != sign_at(at_)) ++closing;
        if (closing == end_) fail(at_, "this quote is never closed");
        if (!failed_) {
            at_ = start;
            end_ = closing;
        }
        return outer_end;
    }
    constexpr void leave_quotes(std::size_t outer_end) {
        if (!done()) fail_expected("the closing quote");
        end_ = outer_end;
        rewind(at_ + size_of_sign());
    }

    /// Passes over one character, or all of a quoted text.
    constexpr void skip_token() {
        if (!is_quote(peek())) return rewind(smaller(at_ + 1, end_));
        const std::size_t outer_end = enter_quotes();
        rest();
        leave_quotes(outer_end);
    }

    /// Takes everything, comments and quotes or not, up to and with `signs`. Gives false at the end without them.
    constexpr bool skip_past(std::string_view signs) {
        for (; at_ < end_; ++at_) {
            if (skip(signs)) return true;
        }
        return false;
    }

    /// Takes these very characters if they come next.
    constexpr bool accept(std::string_view signs) { return !done() && skip(signs); }

    /// Takes everything up to the end of the text or of the quotes.
    constexpr std::string_view rest() {
        const std::size_t start = at_;
        at_ = end_;
        return slice(start, end_);
    }

    /// An unsigned decimal or 0x number.
    constexpr double number() {
        const std::size_t start = position();
        const Numeral numeral(slice(start, end_));
        if (numeral.size() == 0) fail_expected("a number");
        if (numeral.is_too_large()) fail(start, "this number is too large");
        rewind(start + numeral.size());
        return failed_ ? 0 : numeral.value();
    }

    /// Takes any run of '+' and '-', and gives 1 or -1.
    constexpr double sign() {
        double product = 1;
        for (char next = peek(); next == '+' || next == '-'; next = peek()) {
            product *= next == '-' ? -1 : 1;
            at_ += size_of_sign();
        }
        return product;
    }

private:
    constexpr std::string_view slice(std::size_t from, std::size_t to) const {
        return {text_.data() + from, to - from};
    }
    constexpr char current(std::size_t ahead = 0) const { return at_ + ahead < end_ ? text_[at_ + ahead] : '\0'; }

    constexpr char sign_at(std::size_t offset) const {
        const char first = text_[offset];
        return first == '\xe2' && plain_sign(slice(offset, end_)) != '\0' ? plain_sign(slice(offset, end_)) : first;
    }
    constexpr std::size_t size_of_sign() const { return current() == '\xe2' && sign_at(at_) != '\xe2' ? 3 : 1; }

    /// A quick test before the slow ones, which keeps a constant expression within compilers' limits.
    static constexpr bool may_start_gap(char c) { return c <= ' ' || c > '~' || c == '/' || c == '\\'; }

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

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t end_;
    int depth_ = 0;
    bool failed_ = false;
    ParseError error_{};
};

}  // namespace COLORMATRIX_DETAIL
