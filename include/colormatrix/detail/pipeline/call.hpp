// A pixel call without its types. This is plain data, so it can pass to colormatrix::compiled.
#pragma once

#include "../../chain.hpp"
#include "../../masked.hpp"
#include "../../mode.hpp"
#include "../fast/plans.hpp"

namespace colormatrix::shared {

/// A view.
struct Area {
    unsigned char* bytes;  ///< written only if it is the target
    std::ptrdiff_t stride;
    int width, height;
    const Format* format;
    bool mirrored;
};

/// One of these is set.
struct Recoloring {
    const ColorMatrix<float>* float_matrix;
    const ColorMatrix<double>* matrix;
    const Chain* chain;
    const Dyes* dyes;
};

/// A Mode, as it bears on two formats: one with no alpha is never premultiplied.
struct Options {
    bool source_is_premultiplied, target_is_premultiplied, linear_light, clamps_floats, target_has_alpha;
};

/// How a sprite is drawn.
struct Drawing {
    int x = 0, y = 0;
    Blend blend = Blend::over;
};

/// What is worked out before any image is known. The plans are for 8-bit images, and these options.
struct Preparation {
    Result<void> validity;
    Options options;
    FastPlan applying, drawing;
};

struct Call {
    Recoloring recoloring;
    Area source, mask, target;  ///< `mask` is the source again, where there is none
    Options options;
    const Drawing* drawing;          ///< null unless it draws
    const Preparation* preparation;  ///< may be null

    COLORMATRIX_PURE bool draws() const { return drawing != nullptr; }
    COLORMATRIX_PURE bool is_masked() const { return recoloring.dyes != nullptr; }
};

struct PreparedAccess;

/// colormatrix::compiled defines these.
Result<void> run_compiled(Call& call);
Preparation prepare_compiled(const Recoloring& recoloring, const Format& mask, const Options& options);

}  // namespace colormatrix::shared
