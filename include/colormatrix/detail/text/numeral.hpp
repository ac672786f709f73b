// Reads an unsigned decimal or 0x number, with no locale.
#pragma once

#include <cstdint>

#include "../base/math.hpp"
#include "characters.hpp"

namespace COLORMATRIX_DETAIL {

/// The number at the start of a text.
class Numeral {
public:
    constexpr explicit Numeral(std::string_view text) : text_(text) {
        if (current() == '0' && lower_case(current(1)) == 'x' && hex_digit(current(2)) >= 0) {
            read_hex_digits();
        } else if (is_digit(current()) || (current() == '.' && is_digit(current(1)))) {
            read_decimal_digits();
            read_exponent();
        }
    }

    /// In bytes; 0 if there is no number.
    constexpr std::size_t size() const { return at_; }
    constexpr bool is_too_large() const { return digits_ != 0 && exponent_ >= too_large; }
    constexpr double value() const {
        return times_power_of_ten(static_cast<double>(digits_), clamp(exponent_, -100, too_large));
    }

private:
    static constexpr int too_large = 30;

    constexpr char current(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    constexpr void read_hex_digits() {
        for (at_ += 2; hex_digit(current()) >= 0; ++at_) {
            if (digits_ >> 56U != 0) exponent_ = too_large;
            digits_ = digits_ * 16 + static_cast<unsigned>(hex_digit(current()));
        }
    }

    /// Keeps the first 18 significant digits.
    constexpr void read_decimal_digits() {
        for (bool fraction = false; is_digit(current()) || (current() == '.' && !fraction); ++at_) {
            if (current() == '.') {
                fraction = true;
                continue;
            }
            if (fraction) --exponent_;
            if (digits_ < 100'000'000'000'000'000U) {
                digits_ = digits_ * 10 + static_cast<unsigned>(current() - '0');
            } else {
                ++exponent_;
            }
        }
    }

    constexpr void read_exponent() {
        const std::size_t signs = current(1) == '-' || current(1) == '+' ? 1 : 0;
        if (lower_case(current()) != 'e' || !is_digit(current(1 + signs))) return;
        const int direction = current(1) == '-' ? -1 : 1;
        int size = 0;
        for (at_ += 1 + signs; is_digit(current()); ++at_) size = smaller(size * 10 + current() - '0', 1 << 20);
        exponent_ += direction * size;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::uint64_t digits_ = 0;
    int exponent_ = 0;  ///< of ten
};

}  // namespace COLORMATRIX_DETAIL
