// Takes the types off a call. With colormatrix::compiled, nothing below this file is included.
#pragma once

#include "areas.hpp"
#include "paths.hpp"

#if !defined(COLORMATRIX_COMPILED)
#include "choose_path.hpp"
#endif

namespace COLORMATRIX_DETAIL {

inline Recoloring untyped(const ColorMatrix<float>& matrix) { return {&matrix, nullptr, nullptr, nullptr}; }
inline Recoloring untyped(const ColorMatrix<double>& matrix) { return {nullptr, &matrix, nullptr, nullptr}; }
inline Recoloring untyped(const Chain& chain) { return {nullptr, nullptr, &chain, nullptr}; }
template <class MaskPixel>
Recoloring untyped(const Masked<MaskPixel>& masked) {
    return {nullptr, nullptr, nullptr, &masked.dyes};
}

/// The pixel of a recolouring's mask, or `Otherwise`.
template <class Typed, class Otherwise>
struct MaskPixelOf {
    using Type = Otherwise;
    static constexpr bool exists = false;
};
template <class MaskPixel, class Otherwise>
struct MaskPixelOf<Masked<MaskPixel>, Otherwise> {
    using Type = MaskPixel;
    static constexpr bool exists = true;
};

template <class PixelMode>
constexpr Options options_of(const Format& source, const Format& target) {
    return {PixelMode::reads_premultiplied && source.has_alpha, PixelMode::writes_premultiplied && target.has_alpha,
            PixelMode::is_linear_light, PixelMode::is_clamped, target.has_alpha};
}

constexpr Paths possible_paths(bool all_bytes, const Options& options, bool draws, bool is_chain, bool is_masked) {
    if (!all_bytes || options.linear_light) return general_path;
    if (is_masked) return (draws ? dyed_drawing_path : dye_path) | general_path;
    if (draws) return drawing_path | general_path;
    if (options.target_is_premultiplied) return premultiplying_path | general_path;
    if (options.source_is_premultiplied) return general_path;
    return is_chain ? straight_path | general_path : straight_path;
}

#if !defined(COLORMATRIX_COMPILED)
template <class Typed>
constexpr const StageOps* stage_ops_for() {
    if constexpr (std::is_same_v<Typed, Chain> || MaskPixelOf<Typed, void>::exists) return &stage_ops;
    return nullptr;
}
#endif

template <bool Draws, class Typed, class Source, class Target, class PixelMode>
Result<void> run_typed(const Typed& recoloring, const ImageView<Source>& source, const ImageView<Target>& target,
                       PixelMode /*mode*/, const Drawing& drawing = {}, const Preparation* preparation = nullptr) {
    using Mask = MaskPixelOf<Typed, Source>;
    constexpr Format from = ImageView<Source>::format, to = ImageView<Target>::format;
    static_assert(!std::is_const_v<Target>, "the target must be writable");
    static_assert(!to.is_grey, "a grey format is a source or a mask, not a target");
    static_assert(!(Mask::exists && PixelMode::is_linear_light), "dyes act on stored values");
    constexpr Options options = options_of<PixelMode>(from, to);
    // Member by member: GCC would first clear a braced one, with an instruction that is slow to start.
    Call call;
    call.recoloring = untyped(recoloring);
    call.source = area_of(source);
    call.mask = area_of(source);
    if constexpr (Mask::exists) call.mask = area_of(recoloring.mask);
    call.target = area_of(target);
    call.options = options;
    call.drawing = Draws ? &drawing : nullptr;
    call.preparation = preparation;
#if defined(COLORMATRIX_COMPILED)
    return run_compiled(call);
#else
    constexpr ChannelType mask_type = ImageView<typename Mask::Type>::format.type, bytes = ChannelType::uint8;
    constexpr bool all_bytes = from.type == bytes && mask_type == bytes && to.type == bytes;
    constexpr Paths paths = possible_paths(all_bytes, options, Draws, std::is_same_v<Typed, Chain>, Mask::exists) |
                            (from.count == 3 && to.count == 3 ? triples_path : 0);
    if constexpr ((paths & general_path) == 0) {
        return run_call<paths>(call, nullptr);
    } else {
        static constexpr CallOps ops{memory_ops<from.type>, memory_ops<mask_type>, memory_ops<to.type>,
                                     stage_ops_for<Typed>()};
        return run_call<paths>(call, &ops);
    }
#endif
}

/// The plans are for a source with alpha, and for any other that the mode reads alike.
template <class Target, class Typed, class PixelMode>
Preparation prepare_typed(const Typed& recoloring, PixelMode /*mode*/) {
    const Format& mask = pixel_format<typename MaskPixelOf<Typed, Target>::Type>;
    constexpr Options options = options_of<PixelMode>(pixel_format<Rgba8>, ImageView<Target>::format);
#if defined(COLORMATRIX_COMPILED)
    return prepare_compiled(untyped(recoloring), mask, options);
#else
    return prepare_call<all_paths>(untyped(recoloring), mask, options);
#endif
}

}  // namespace COLORMATRIX_DETAIL
