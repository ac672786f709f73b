// Builds a ParseError, with no heap.
#pragma once

#include "../../parse_error.hpp"
#include "../base/math.hpp"
#include "characters.hpp"

namespace COLORMATRIX_DETAIL {

/// A user's text in a message: quoted, shortened, and without control characters.
struct Quoted {
    std::string_view text;
};

class ErrorWriter {
public:
    /// The message joins strings, counts and Quoted text.
    template <class... Parts>
    constexpr ErrorWriter(std::string_view text, std::size_t offset, const Parts&... parts) {
        (say(parts), ...);
        error_.offset = offset;
        error_.line = error_.column = 1;
        for (std::size_t i = 0; i < offset; ++i) {
            if (!continues_character(text[i])) ++error_.column;
            if (text[i] == '\n') ++error_.line;
            if (text[i] == '\n' || (i == 2 && text.substr(0, 3) == byte_order_mark)) error_.column = 1;
        }
    }

    constexpr const ParseError& error() const { return error_; }

private:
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

    ParseError error_{};
    std::size_t said_ = 0;
};

}  // namespace COLORMATRIX_DETAIL
