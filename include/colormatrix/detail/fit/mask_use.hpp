// Which of a mask's channels mark something.
#pragma once

#include "../../dye.hpp"
#include "../../image.hpp"

namespace COLORMATRIX_DETAIL {

class MaskUse {
public:
    explicit MaskUse(const ImageView<const Rgba8>& mask) {
        for (int y = 0; y < mask.height(); ++y) {
            for (int x = 0; x < mask.width(); ++x) {
                const Rgba8& p = mask(x, y);
                const unsigned channels =
                    (p.r != 0 ? red : 0) | (p.g != 0 ? green : 0) | (p.b != 0 ? blue : 0) | (p.a != 0 ? alpha : 0);
                anywhere_ |= channels;
                under_alpha_ |= p.a != 0 ? channels : 0;
                is_grey_ = is_grey_ && (p.a == 0 || (p.r == p.g && p.g == p.b));
                is_opaque_ = is_opaque_ && p.a == 255;
            }
        }
    }

    /// With fewer than four regions, alpha scales the others.
    bool marks(int region, int regions) const {
        return ((regions == 4 ? anywhere_ : under_alpha_) & red << region) != 0;
    }

    bool marks_any(int regions) const {
        return ((regions == 4 ? anywhere_ : under_alpha_) & ((red << regions) - 1)) != 0;
    }

    int likely_regions() const {
        const int regions = marks(2, 3) ? 3 : marks(1, 3) ? 2 : marks(0, 3) ? 1 : 0;
        if (regions == 0 && (anywhere_ & colors) != 0) return 4;
        return is_grey_ ? smaller(regions, 1) : regions;
    }

    /// Alpha is taken for a region only once the three colours are in use.
    bool may_have_four() const { return !is_opaque_ && !is_grey_ && (anywhere_ & colors) == colors; }

private:
    static constexpr unsigned red = 1, green = 2, blue = 4, alpha = 8, colors = red | green | blue;
    unsigned anywhere_ = 0, under_alpha_ = 0;  ///< the channels that are not zero
    bool is_grey_ = true, is_opaque_ = true;
};

}  // namespace COLORMATRIX_DETAIL
