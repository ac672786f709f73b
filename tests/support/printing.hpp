// How the library's values compare and print in assertions.
#pragma once

#include <colormatrix/pixel.hpp>
#include <colormatrix/print.hpp>
#include <ostream>

namespace colormatrix {

template <class T>
std::ostream& operator<<(std::ostream& out, const ColorMatrix<T>& matrix) {
    return out << to_byond(matrix);
}

inline std::ostream& operator<<(std::ostream& out, const Rgba8& p) { return out << to_hex(rgb(p.r, p.g, p.b, p.a)); }
inline bool operator==(const Rgba8& x, const Rgba8& y) { return x.r == y.r && x.g == y.g && x.b == y.b && x.a == y.a; }

}  // namespace colormatrix

namespace cm = colormatrix;
