"""Prints include/colormatrix/detail/ops/srgb_polynomials.hpp: near-minimax fits of sRGB, by Lawson's method."""

from typing import Callable

Curve = Callable[[float], float]


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan on positive definite equations, each with its value last."""
    for i, pivot in enumerate(rows):
        pivot[:] = [entry / pivot[i] for entry in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [entry - row[i] * other for entry, other in zip(row, pivot)]
    return [row[-1] for row in rows]


def value_at(terms: list[float], x: float) -> float:
    return sum(term * x**power for power, term in enumerate(terms))


def fit(curve: Curve, start: float, degree: int) -> tuple[list[float], float]:
    """Least squares on start..1, weighted again and again by the errors, which evens them out."""
    points = [start + (1 - start) * i / 400 for i in range(401)]
    weights = [1.0] * len(points)
    terms: list[float] = []
    for _ in range(100):
        powers = range(degree + 1)
        moments = [sum(w * x**power for w, x in zip(weights, points)) for power in range(2 * degree + 1)]
        values = [sum(w * x**power * curve(x) for w, x in zip(weights, points)) for power in powers]
        terms = solve([[moments[i + j] for j in powers] + [values[i]] for i in powers])
        weights = [w * abs(value_at(terms, x) - curve(x)) for w, x in zip(weights, points)]
        total = sum(weights)
        weights = [w / total + 1e-9 for w in weights]
    dense = (start + (1 - start) * i / 20000 for i in range(20001))
    return terms, max(abs(value_at(terms, x) - curve(x)) for x in dense)


def declare(name: str, curve: Curve, start: float, degree: int) -> str:
    terms, error = fit(curve, start, degree)
    listed = "".join(f"    {term:.9f},\n" for term in terms)
    return (f"inline constexpr double {name}_terms[] = {{\n{listed}}};\n"
            f"constexpr double {name}_fit_error = {error:.2e};\n")


decode = declare("decode", lambda stored: float(((stored + 0.055) / 1.055) ** 2.4), 0.04045, 7)
encode = declare("encode", lambda root: float(1.055 * root ** (2 / 2.4) - 0.055), 0.0031308**0.5, 5)
print(f"""// Written by scripts/srgb_polynomials.py. Terms start with the constant, and 1 is full.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {{

// clang-format off
/// Light, from a stored value above the knee.
{decode}
/// A stored value, from the square root of light above the knee.
{encode}// clang-format on

}}  // namespace COLORMATRIX_DETAIL""")
