// A recolouring that is checked and planned once, for many calls.
#pragma once

#include "detail/pipeline/typed.hpp"

namespace colormatrix {

/// A matrix, a chain or `masked` dyes, made ready for one target format and mode. It is immutable, so many threads may
/// share it. It stands in place of the recolouring and the mode in `apply` and `draw_over`.
template <class Pixel, class PixelMode = Mode<>, class Recoloring = ColorMatrix<double>>
class Prepared {
public:
    template <class Given>
    COLORMATRIX_API explicit Prepared(const Given& recoloring)
        : recoloring_(recoloring), preparation_(detail::prepare_typed<Pixel>(recoloring_, PixelMode())) {}

    /// The error that every use will report, if an entry is not finite or too large.
    COLORMATRIX_API Result<void> validity() const { return preparation_.validity; }

private:
    friend struct shared::PreparedAccess;

    Recoloring recoloring_;
    shared::Preparation preparation_;
};

template <class Pixel, class PixelMode = Mode<>>
using PreparedMatrix = Prepared<Pixel, PixelMode>;

/// `prepare<Rgba8>(matrix)`, or `prepare<Bgra8>(chain, premultiplied)`.
template <class Pixel, class Recoloring, unsigned Flags = 0>
COLORMATRIX_PURE auto prepare(const Recoloring& recoloring, Mode<Flags> /*mode*/ = {}) {
    using Held = std::conditional_t<std::is_same_v<Recoloring, ColorMatrix<float>>, ColorMatrix<double>, Recoloring>;
    return Prepared<Pixel, Mode<Flags>, Held>(recoloring);
}

/// For the library's own use.
struct shared::PreparedAccess {
    template <bool Draws, class Pixel, class PixelMode, class Recoloring, class Source>
    COLORMATRIX_API static Result<void> run(const Prepared<Pixel, PixelMode, Recoloring>& prepared,
                                            const ImageView<Source>& source, const ImageView<Pixel>& target,
                                            const Drawing& drawing = {}) {
        return detail::run_typed<Draws>(prepared.recoloring_, source, target, PixelMode(), drawing,
                                        &prepared.preparation_);
    }
};

}  // namespace colormatrix
