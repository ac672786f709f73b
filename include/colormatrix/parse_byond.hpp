// Reads BYOND's matrix text. docs/syntax.md has the grammar.
#pragma once

#include "detail/text/byond_line.hpp"

namespace colormatrix {

/// Reads `list(...)`, `MapColors(...)`, `filter(...)`, or the items of a list alone, as pasted from source. It works in
/// constant expressions, where dereferencing a failure fails the build:
///
///     constexpr auto night = *parse_byond("list(0.3,0,0, 0,0.3,0, 0,0,0.5)");
template <class T = float>
COLORMATRIX_PURE constexpr Parsed<ColorMatrix<T>> parse_byond(std::string_view text) {
    detail::Scanner in(text);
    const ColorMatrix<T> matrix(detail::read_byond(in));
    return in.result(matrix);
}

}  // namespace colormatrix
