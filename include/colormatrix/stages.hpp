// Recolourings that no matrix can do. Each is a Chain of one stage, and acts on stored values.
#pragma once

#include <initializer_list>

#include "chain.hpp"

namespace COLORMATRIX_DETAIL {

constexpr Stage hue_shift(double degrees) {
    Stage stage{{}, Light::stored, StageKind::hsl};
    stage.matrix.at(From::constant, To::red) = wrap(degrees, 360) / 360;
    return stage;
}

/// The stage, and then its table if it has one.
template <class Entry = Stage>
constexpr Chain chain_of(const Stage& stage, std::initializer_list<Entry> table = {}) {
    Chain chain;
    chain.push_back(stage);
    for (const Entry& entry : table) chain.push_back(entry);
    return chain;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// The matrix acts on hue, saturation, lightness and alpha, each 0..1. Then hue wraps and the rest clamp. Grey has hue
/// 0.
template <class T>
COLORMATRIX_PURE constexpr Chain in_hsl(const ColorMatrix<T>& matrix) {
    return detail::chain_of({ColorMatrix<double>(matrix), Light::stored, StageKind::hsl});
}

/// The same, with value in place of lightness.
template <class T>
COLORMATRIX_PURE constexpr Chain in_hsv(const ColorMatrix<T>& matrix) {
    return detail::chain_of({ColorMatrix<double>(matrix), Light::stored, StageKind::hsv});
}

/// As in a paint program: red turned by 180 degrees is cyan.
COLORMATRIX_PURE constexpr Chain shift_hue(double degrees) { return detail::chain_of(detail::hue_shift(degrees)); }

/// Replaces up to 256 exact colours, all at once: `swap({{red, blue}, {blue, red}})`. A pair that states an alpha
/// outranks one that does not. For a list that is known only at run time, use `Chain::push_back`.
COLORMATRIX_PURE constexpr Chain swap(std::initializer_list<ColorSwap> pairs) {
    return detail::chain_of({{}, Light::stored, StageKind::swap}, pairs);
}

/// Replaces each colour by the gradient's at its luminosity, .3R + .59G + .11B. Alpha stays. There are 2 to 16 stops,
/// evenly spaced unless placed: `gradient_map({navy, {red, 0.3}, gold})`. Two at one place make an edge.
COLORMATRIX_PURE constexpr Chain gradient_map(std::initializer_list<GradientStop> stops) {
    return detail::chain_of({{}, Light::stored, StageKind::gradient}, stops);
}

}  // namespace colormatrix
