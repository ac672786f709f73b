// Amounts and angles as CSS writes them.
#pragma once

#include "arithmetic.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double read_signed_number(Scanner& in) {
    const double sign = in.sign();
    return 0 + sign * in.number();
}

/// A percentage, or a number where `full` means 100%.
constexpr double read_fraction(Scanner& in, double full) {
    const double value = read_signed_number(in);
    return value / (in.accept('%') ? 100 : full);
}

constexpr double read_amount(Scanner& in) {
    const std::size_t start = in.position();
    const double amount = read_fraction(in, 1);
    if (amount >= 0) return amount;
    in.fail(start, "an amount cannot be negative");
    return 0;
}

enum class AngleUnit { required, optional };

/// In degrees.
constexpr double read_angle(Scanner& in, AngleUnit rule) {
    const std::size_t start = in.position();
    const double value = read_signed_number(in);
    const std::string_view unit = in.adjacent();
    if (spells(unit, "grad")) return value * 360 / 400;
    if (spells(unit, "rad")) return value * 180 / pi;
    if (spells(unit, "turn")) return value * 360;
    const bool bare = unit.empty() && (value == 0 || rule == AngleUnit::optional);
    if (!bare && !spells(unit, "deg")) in.fail(start, "an angle needs a unit: deg, grad, rad or turn");
    return value;
}

}  // namespace COLORMATRIX_DETAIL
