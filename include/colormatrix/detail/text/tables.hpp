// The arguments of the calls that hold a table: swaps and gradients.
#pragma once

#include "../../chain.hpp"
#include "any_color.hpp"

namespace COLORMATRIX_DETAIL {

constexpr void add_pair(Scanner& in, std::size_t place, const ColorSwap& pair, Chain& chain) {
    if (!chain.push_back(pair)) in.fail(place, "this colour is swapped twice");
    if (chain.overflowed()) in.fail(place, "too many swapped colours: the limit is ", Chain::max_swaps);
}

/// `#from #to, ...`
constexpr void read_swap(Scanner& in, Chain& chain) {
    chain.push_back(Stage{{}, Light::stored, StageKind::swap});
    do {
        const std::size_t place = in.position();
        const Color from = read_color(in);
        if (in.peek() == ',' || in.peek() == ')')
            in.fail(place, "a pair is two colours with a space between: swap(#f00 #00f, ...)");
        add_pair(in, place, {from, read_color(in)}, chain);
    } while (in.accept(',') && in.peek() != ')');
}

/// BYOND's `SwapColor(old, new)`, where null is transparent.
constexpr void read_swap_color(Scanner& in, Chain& chain) {
    const std::size_t place = in.position();
    Color colors[2] = {{0, 0, 0, 0}, {0, 0, 0, 0}};
    if (!accept_byond_color(in, colors[0])) in.fail_expected("a colour");
    in.expect(',');
    if (!in.accept_word("null") && !accept_byond_color(in, colors[1])) in.fail_expected("a colour");
    chain.push_back(Stage{{}, Light::stored, StageKind::swap});
    add_pair(in, place, {colors[0], colors[1]}, chain);
}

/// `c0, c1 30%, ...`
constexpr void read_gradient(Scanner& in, Chain& chain) {
    const std::size_t start = in.position();
    chain.push_back(Stage{{}, Light::stored, StageKind::gradient});
    int count = 0;
    do {
        const std::size_t place = in.position();
        const Color color = read_color(in);
        if (color.a != 1) in.fail(place, "a gradient map keeps alpha, so its colours must be opaque");
        const bool is_placed = !in.done() && in.peek() != ',' && in.peek() != ')';
        const double position = is_placed ? read_fraction(in, 1) : 0;
        if (position < 0 || position > 1) in.fail(place, "a stop's place is from 0% to 100%");
        chain.push_back(is_placed ? GradientStop(color, position) : GradientStop(color));
        if (chain.overflowed()) in.fail(place, "too many stops: the limit is 16 in a gradient, and 32 in all");
        ++count;
    } while (in.accept(',') && in.peek() != ')');
    if (count < 2) in.fail(start, "a gradient needs two stops or more");
}

}  // namespace COLORMATRIX_DETAIL
