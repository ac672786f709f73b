// Recolours images, and converts between formats. docs/api.md states how exact each path is; all give the same bytes on
// every CPU.
//
// Nothing here allocates. On failure nothing is written. A target is either its source or apart from it.
#pragma once

#include "instruction_set.hpp"
#include "prepared.hpp"

namespace colormatrix {

/// Writes the recoloured `source` to `target`, which has the same size and any format but grey, and rounds once. The
/// recolouring is a ColorMatrix, a Chain or `masked` dyes. A target with no alpha takes the straight colour.
template <class Recoloring, class Source, class Target, unsigned Flags = 0>
COLORMATRIX_API Result<void> apply(const Recoloring& recoloring, const ImageView<Source>& source,
                                   const ImageView<Target>& target, Mode<Flags> mode = {}) {
    return detail::run_typed<false>(recoloring, source, target, mode);
}

template <class Target, class PixelMode, class Recoloring, class Source>
COLORMATRIX_API Result<void> apply(const Prepared<Target, PixelMode, Recoloring>& prepared,
                                   const ImageView<Source>& source, const ImageView<Target>& target) {
    return shared::PreparedAccess::run<false>(prepared, source, target);
}

/// Either of the above, in place.
template <class Recoloring, class Pixel, unsigned... Flags>
COLORMATRIX_API Result<void> apply(const Recoloring& recoloring, const ImageView<Pixel>& image, Mode<Flags>... mode) {
    return colormatrix::apply(recoloring, image, image, mode...);
}

}  // namespace colormatrix
