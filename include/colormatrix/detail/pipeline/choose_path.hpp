// From a call to its kernels: a fast one if there is any, and otherwise the general path.
#pragma once

#include "../fast/dyed_blend.hpp"
#include "../fast/tone.hpp"
#include "blocks.hpp"
#include "planning.hpp"

namespace COLORMATRIX_DETAIL {

enum class Outcome { done, opaque_pixels_done, not_done };

template <Paths Possible>
void run_straight_plan(const Call& call, const FastPlan& plan) {
    const bool opaque = plan.ignores_source_alpha;
    if (plan.kernel == FastPlan::Kernel::diagonal) return run_fast(call, plan.diagonal, opaque);
    if (plan.kernel == FastPlan::Kernel::grey) return run_fast(call, plan.grey, opaque);
    if constexpr ((Possible & triples_path) != 0) {
        if (suits_triples(call, plan.matrix)) return run_on_triples(call, plan.matrix);
    }
    run_fast(call, plan.matrix, opaque);
}

/// `draw` runs a kernel on the BlendJob that it is given.
template <class Draw>
Outcome run_drawing(const Call& call, const BlendPlan& plan, const Draw& draw) {
    const Options& options = call.options;
    const bool is_straight = options.target_has_alpha && !options.target_is_premultiplied;
    bool left_some = false;
    draw(
        BlendJob<true>{plan, options.source_is_premultiplied, call.drawing->blend, is_straight ? &left_some : nullptr});
    return left_some ? Outcome::opaque_pixels_done : Outcome::done;
}

/// Requires a plan with a kernel.
template <Paths Possible>
Outcome run_fast_plan(const Call& call, const FastPlan& plan) {
    if (call.draws()) {
        if constexpr ((Possible & drawing_path) != 0) {
            return run_drawing(call, plan.blend, [&call](const auto& job) { run_fast(call, job); });
        }
    } else if (plan.kernel == FastPlan::Kernel::tint) {
        if constexpr ((Possible & applying_paths) != 0) run_fast(call, plan.tint, plan.ignores_source_alpha);
    } else if (plan.kernel == FastPlan::Kernel::blend) {
        if constexpr ((Possible & premultiplying_path) != 0) {
            run_fast(call, BlendJob<false>{plan.blend, call.options.source_is_premultiplied, {}, nullptr});
        }
    } else if constexpr ((Possible & straight_path) != 0) {
        run_straight_plan<Possible>(call, plan);
    }
    return Outcome::done;
}

/// The CPU does not foresee the rows of a sprite in a sheet, and a long kernel would wait for each in turn. Out of
/// line, GCC would drop this as having no effect.
COLORMATRIX_ALWAYS_INLINE void prefetch_sprites(const Call& call) {
    constexpr std::ptrdiff_t line = 64;
    for (const Area* const area : {&call.source, &call.mask}) {
        const std::ptrdiff_t size = row_size(*area);
        for (std::ptrdiff_t y = 0; y < smaller(area->height, 64) && size <= 4 * line; ++y) {
            const Byte* const row = area->bytes + y * area->stride;
            for (std::ptrdiff_t at = 0; at < size + line - 1; at += line)
                prefetch_ahead_of(row + smaller(at, size - 1), 0);
        }
        if (!call.is_masked()) return;
    }
}

/// A template, so that only a caller with dyes compiles their kernels.
template <Paths Possible>
Outcome run_fast_dyes(const Call& call) {
    const Dyes& dyes = *call.recoloring.dyes;
    const bool premultiplied = call.options.source_is_premultiplied, opaque = !call.options.target_has_alpha;
    if (premultiplied != call.options.target_is_premultiplied) return Outcome::not_done;
    if (const KeystonePlan plan = plan_keystones(dyes, premultiplied, opaque); plan.count > 0) {
        run_fast(call, plan, opaque);
    } else if (!premultiplied && are_tones_of_one_model(dyes)) {
        run_fast(call, TonePlan(dyes), opaque);
    } else {
        return Outcome::not_done;
    }
    return Outcome::done;
}

template <Paths Possible>
Outcome draw_fast_dyes(const Call& call) {
    const Dyes& dyes = *call.recoloring.dyes;
    const bool premultiplied = call.options.source_is_premultiplied;
    const KeystonePlan keystones = plan_keystones(dyes, premultiplied, false);
    if (keystones.count == 0 || keystones.fades) return Outcome::not_done;
    FastPlan white;
    plan_tinted_blend({true, {fixed_one, fixed_one, fixed_one, fixed_one}}, premultiplied, white);
    return run_drawing(call, white.blend, [&](const auto& job) { run_fast(call, DyedBlendJob{keystones, job}); });
}

inline bool suits_fast_paths(const Call& call) {
    const auto is_of_bytes = [](const Area& area) { return area.format->type == ChannelType::uint8; };
    return is_of_bytes(call.source) && is_of_bytes(call.mask) && is_of_bytes(call.target) && !call.options.linear_light;
}

COLORMATRIX_OUT_OF_LINE inline void run_general_path(const Call& call, const CallOps& ops, bool spares_opaque) {
    const bool has_matrix = is_one_matrix(call.recoloring);
    const ColorMatrix<double> matrix = has_matrix ? matrix_of(call.recoloring) : ColorMatrix<double>();
    run_program({call, has_matrix ? &matrix : nullptr}, ops, spares_opaque);
}

/// Only the `Possible` paths are compiled. `ops` is for the general one. It clips `call` in place.
template <Paths Possible>
Result<void> run_call(Call& call, [[maybe_unused]] const CallOps* ops) {
    constexpr bool may_plan = (Possible & (applying_paths | blending_paths)) != 0;
    const bool is_fast = suits_fast_paths(call);
    const Preparation* const prepared = call.preparation;
    const bool is_prepared =
        prepared != nullptr && prepared->options.source_is_premultiplied == call.options.source_is_premultiplied;
    FastPlan own_plan;
    // Without the general path, the types have seen to it that a plan will serve.
    const bool plans = (Possible & general_path) == 0 || (may_plan && is_fast && is_one_matrix(call.recoloring));
    const Result<void> recoloring =
        is_prepared ? prepared->validity
        : plans     ? verify_and_plan<Possible>(call.recoloring, call.options, call.draws(), own_plan)
                    : verify_recoloring(call.recoloring, *call.mask.format);
    if (!recoloring) return recoloring;
    if (const Result<void> views = clip(call); !views) return views;
    if (is_empty(call.target)) return {};

    const FastPlan& plan = !is_prepared ? own_plan : call.draws() ? prepared->drawing : prepared->applying;
    if ((Possible & general_path) != 0 && !(is_fast && plan.has_kernel())) prefetch_sprites(call);
    [[maybe_unused]] Outcome outcome = Outcome::not_done;
    if (may_plan && is_fast && plan.has_kernel()) outcome = run_fast_plan<Possible>(call, plan);
    if constexpr ((Possible & dye_path) != 0) {
        if (is_fast && call.is_masked() && !call.draws()) outcome = run_fast_dyes<Possible>(call);
    }
    if constexpr ((Possible & dyed_drawing_path) != 0) {
        if (is_fast && call.is_masked() && call.draws()) outcome = draw_fast_dyes<Possible>(call);
    }
    if constexpr ((Possible & general_path) != 0) {
        if (outcome != Outcome::done) run_general_path(call, *ops, outcome == Outcome::opaque_pixels_done);
    }
    return {};
}

}  // namespace COLORMATRIX_DETAIL
