// Recovers a palette swap from an image and its recoloured copy. Fitting allocates.
#pragma once

#include <map>
#include <vector>

#include "detail/pipeline/areas.hpp"

namespace COLORMATRIX_DETAIL {

/// What became of one red, green and blue, at each alpha that it was seen with.
using Fates = std::map<std::uint8_t, Rgba8>;

inline std::uint32_t rgb_code(const Rgba8& p) { return static_cast<std::uint32_t>(p.r << 16 | p.g << 8 | p.b); }

/// Editors often wipe the colour of transparent pixels, so it says nothing.
inline bool look_alike(const Rgba8& x, const Rgba8& y) {
    return x.a == y.a && (x.a == 0 || rgb_code(x) == rgb_code(y));
}

/// One pair that leaves alpha open, if that does, and otherwise a pair for each alpha that changed.
inline void add_pairs(std::uint32_t code, const Fates& fates, std::vector<ColorSwap>& pairs) {
    const Color from = rgb(code);
    const Rgba8 most_opaque = fates.rbegin()->second;
    const auto opened = [&](std::uint8_t alpha) {
        return Rgba8{most_opaque.r, most_opaque.g, most_opaque.b, most_opaque.a == 0 ? std::uint8_t{0} : alpha};
    };
    bool one_does = true;
    for (const auto& [alpha, fate] : fates) one_does = one_does && look_alike(opened(alpha), fate);
    if (one_does) return pairs.push_back({from, most_opaque.a == 0 ? Color(0, 0, 0, 0) : rgb(rgb_code(most_opaque))});
    for (const auto& [alpha, fate] : fates) {
        if (fate.a == alpha && (alpha == 0 || rgb_code(fate) == code)) continue;
        pairs.push_back({{from.r, from.g, from.b, alpha / 255.0}, rgb(fate.r, fate.g, fate.b, fate.a)});
    }
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// The pairs that turn `before` into `after` exactly, but for the colours of transparent pixels. It fails if one colour
/// has two fates, or if more than 256 pairs are needed.
COLORMATRIX_API inline Result<std::vector<ColorSwap>> fit_swap(const ImageView<const Rgba8>& before,
                                                               const ImageView<const Rgba8>& after) {
    if (const Result<void> sizes = detail::verify_sizes(detail::area_of(before), detail::area_of(after)); !sizes) {
        return sizes.error();
    }
    constexpr Error no_table{ErrorCode::out_of_range, "no swap of up to 256 colours turns one image into the other"};
    constexpr auto most = static_cast<std::size_t>(Chain::max_swaps);
    std::map<std::uint32_t, detail::Fates> changed;
    // The first pass finds the colours that change anywhere, and the second what becomes of them everywhere.
    for (const bool finding : {true, false}) {
        for (int y = 0; y < before.height(); ++y) {
            for (int x = 0; x < before.width(); ++x) {
                const Rgba8 &from = before(x, y), &to = after(x, y);
                if (finding ? detail::look_alike(from, to) : changed.count(detail::rgb_code(from)) == 0) continue;
                const Rgba8& fate = changed[detail::rgb_code(from)].emplace(from.a, to).first->second;
                if (!detail::look_alike(fate, to) || changed.size() > most) return no_table;
            }
        }
    }
    std::vector<ColorSwap> pairs;
    for (const auto& [code, fates] : changed) detail::add_pairs(code, fates, pairs);
    if (pairs.size() > most) return no_table;
    return pairs;
}

}  // namespace colormatrix
