// Recolours images. docs/api.md states how exact each path is; all give the same bytes on every CPU.
//
// Nothing here allocates. On failure nothing is written. A target is either its source or apart from it.
#pragma once

#include "detail/matrix_plan.hpp"

namespace colormatrix {

/// A matrix made ready for one format and mode. It is immutable, so many threads may share it.
template <class Pixel, class PixelMode = Mode<>>
class PreparedMatrix {
public:
    template <class T>
    COLORMATRIX_API explicit PreparedMatrix(const ColorMatrix<T>& matrix) : plan_(matrix) {}

    /// The error that every use will report, if the matrix is not finite or too large.
    COLORMATRIX_API Result<void> validity() const { return plan_.validity(); }

    /// For the library's own use.
    COLORMATRIX_API const auto& plan() const { return plan_; }

private:
    detail::MatrixPlan<Pixel, PixelMode> plan_;
};

/// `prepare<Rgba8>(matrix)`, or `prepare<Bgra8>(matrix, premultiplied)`.
template <class Pixel, class T, unsigned Flags = 0>
COLORMATRIX_API PreparedMatrix<Pixel, Mode<Flags>> prepare(const ColorMatrix<T>& matrix, Mode<Flags> /*mode*/ = {}) {
    return PreparedMatrix<Pixel, Mode<Flags>>(matrix);
}

/// Writes the recoloured `source` to `target`, which has the same size and format.
template <class Pixel, class PixelMode, class Source>
COLORMATRIX_API Result<void> apply(const PreparedMatrix<Pixel, PixelMode>& matrix, const ImageView<Source>& source,
                                   const ImageView<Pixel>& target) {
    if (!matrix.validity()) return matrix.validity();
    const Result<void> views = detail::verify_input(detail::area_of(source), detail::area_of(target));
    if (views) matrix.plan().apply(detail::rows_of(source, source, target));
    return views;
}

template <class T, class Source, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> apply(const ColorMatrix<T>& matrix, const ImageView<Source>& source,
                                   const ImageView<Pixel>& target, Mode<Flags> mode = {}) {
    return colormatrix::apply(prepare<Pixel>(matrix, mode), source, target);
}

/// Runs all stages in one pass, with no rounding between them. A chain reads and writes 0..1, on floats too.
template <class Source, class Pixel, unsigned Flags = 0>
COLORMATRIX_API Result<void> apply(const Chain& chain, const ImageView<Source>& source, const ImageView<Pixel>& target,
                                   Mode<Flags> mode = {}) {
    if constexpr (Mode<Flags>::is_linear_light) {
        return colormatrix::apply(chain.in_linear_light(), source, target, Mode<Mode<Flags>::is_premultiplied>{});
    } else {
        if (chain.overflowed()) {
            return Error{ErrorCode::too_many_stages, "the chain has too many stages: the limit is 16"};
        }
        if constexpr (sizeof(Pixel) <= detail::rgba8_size) {
            if (chain.size() == 1 && chain[0].light == Light::stored) {
                return colormatrix::apply(chain[0].matrix, source, target, mode);
            }
        }
        for (const Stage& stage : chain) {
            if (const Result<void> entries = detail::verify_entries(stage.matrix); !entries) return entries;
        }
        const Result<void> views = detail::verify_input(detail::area_of(source), detail::area_of(target));
        using Task = detail::RealTask<sizeof(Pixel), Mode<Flags>, Chain::max_stages, false>;
        if (views) detail::run_stages<Task>(chain.begin(), chain.size(), detail::rows_of(source, source, target));
        return views;
    }
}

/// Any of the above, in place.
template <class Recoloring, class Pixel, unsigned... Flags>
COLORMATRIX_API Result<void> apply(const Recoloring& recoloring, const ImageView<Pixel>& image, Mode<Flags>... mode) {
    return colormatrix::apply(recoloring, image, image, mode...);
}

}  // namespace colormatrix
