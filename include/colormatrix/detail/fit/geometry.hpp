// Places and boxes.
#pragma once

#include <cmath>

#include "../../dye_fit.hpp"

namespace COLORMATRIX_DETAIL {

/// `inner`, and then `outer`.
inline Placement then(const Placement& inner, const Placement& outer) {
    return {inner.scale * outer.scale, outer.x + outer.scale * inner.x, outer.y + outer.scale * inner.y};
}
inline Placement inverse(const Placement& place) {
    return {1 / place.scale, -place.x / place.scale, -place.y / place.scale};
}

/// A `width` by `height` image's place, moved, and grown about its centre so that its farthest edges move by `growth`.
inline Placement nudged(const Placement& place, double width, double height, double right, double down, double growth) {
    const double more = larger(2 * growth / larger(width, height), -place.scale / 2);  // so it never vanishes
    return {place.scale + more, place.x + right - more * width / 2, place.y + down - more * height / 2};
}

struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return width() <= 0 || height() <= 0; }
};

/// The smallest box around the positions where `holds(x, y)`.
template <class Predicate>
Box bounds_of(int width, int height, const Predicate& holds) {
    Box box{width, height, 0, 0};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (holds(x, y)) box = {smaller(box.left, x), smaller(box.top, y), larger(box.right, x + 1), y + 1};
        }
    }
    return box;
}

inline int steps_to_cover(double length, double step) { return static_cast<int>(std::ceil(length / step - 1e-9)); }

struct Offset {
    int across, down;
};
inline constexpr Offset neighbours[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

}  // namespace COLORMATRIX_DETAIL
