// Constant arithmetic, as it stands in game source: 460/255, 1-0.3, (2*3)/8.
#pragma once

#include "../../matrix.hpp"
#include "scanner.hpp"

namespace COLORMATRIX_DETAIL {

constexpr double read_sum(Scanner& in);

constexpr double read_factor(Scanner& in) {
    const double sign = in.sign();
    const std::size_t start = in.position();
    if (in.peek() == '(') {
        in.open();
        const double value = read_sum(in);
        in.close();
        return sign * value;
    }
    if (const std::string_view word = in.name(); !word.empty()) {
        in.fail(start, Quoted{word}, " is a variable, macro or call: write its value instead");
    }
    return sign * in.number();
}

constexpr double read_product(Scanner& in) {
    double product = read_factor(in);
    while (in.peek() == '*' || in.peek() == '/') {
        const std::size_t start = in.position();
        const bool dividing = in.peek() == '/';
        in.expect(dividing ? '/' : '*');
        const double factor = read_factor(in);
        if (dividing && factor == 0) {
            in.fail(start, "division by zero");
        } else if (larger(magnitude(product), magnitude(factor)) > 1e100 || (dividing && magnitude(factor) < 1e-100)) {
            in.fail(start, "this result is too large");
        } else {
            product = dividing ? product / factor : product * factor;
        }
    }
    return product;
}

constexpr double read_sum(Scanner& in) {
    double sum = 0 + read_product(in);
    while (in.peek() == '+' || in.peek() == '-') sum += read_product(in);
    return sum;
}

/// Gives `entry`, or fails at `offset` if no matrix may hold it.
constexpr double limited_entry(Scanner& in, std::size_t offset, double entry) {
    if (magnitude(entry) <= max_entry) return entry;
    in.fail(offset, "this makes an entry too large: the limit is 65536");
    return 0;
}

constexpr ColorMatrix<double> limited_entries(Scanner& in, std::size_t offset, ColorMatrix<double> matrix) {
    for (int i = 0; i < 20; ++i) matrix[i] = limited_entry(in, offset, matrix[i]);
    return matrix;
}

}  // namespace COLORMATRIX_DETAIL
