"""Prints include/colormatrix/detail/fast/tint_nudges.hpp."""

ZERO_NUDGE = "2"
NO_NUDGE = "-"


def is_exact(factor: int, whole: int, steps: int) -> bool:
    """Whether a rounding multiply gives every byte times whole / steps, rounded half up."""
    return all((byte * factor + 16384) >> 15 == (2 * byte * whole + steps) // (2 * steps) for byte in range(256))


def nudge(whole: int, steps: int) -> str:
    nearest = (32768 * whole + steps // 2) // steps
    for distance in (0, 1, -1, 2, -2):
        if 0 <= nearest + distance <= 32767 and is_exact(nearest + distance, whole, steps):
            return chr(ord(ZERO_NUDGE) + distance)
    return NO_NUDGE


def table(name: str, steps: int) -> str:
    nudges = "".join(nudge(whole, steps) for whole in range(steps + 1))
    lines = "\n".join(f'    "{nudges[start:start + 100]}"' for start in range(0, len(nudges), 100))
    return f"inline constexpr char {name}[] =\n{lines};\n"


print(f"""// Written by scripts/tint_nudges.py.
#pragma once

#include "../base/linkage.hpp"

namespace COLORMATRIX_DETAIL {{

/// For each whole number of steps: how far from the nearest 15-bit factor one lies that is exact for all 256 bytes.
constexpr char zero_nudge = '{ZERO_NUDGE}', no_nudge = '{NO_NUDGE}';

{table("nudges_of_255ths", 255)}
{table("nudges_of_thousandths", 1000)}
}}  // namespace COLORMATRIX_DETAIL""")
