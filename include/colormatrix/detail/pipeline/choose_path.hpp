// From a call to its kernels: a fast one if there is any, and otherwise the general path.
#pragma once

#include "../fast/keystone.hpp"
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

/// Requires a plan with a kernel.
template <Paths Possible>
Outcome run_fast_plan(const Call& call, const FastPlan& plan) {
    [[maybe_unused]] const Options& options = call.options;
    bool left_some = false;
    if (call.draws()) {
        if constexpr ((Possible & drawing_path) != 0) {
            const bool is_straight = options.target_has_alpha && !options.target_is_premultiplied;
            run_fast(call, BlendJob<true>{plan.blend, options.source_is_premultiplied, call.drawing->blend,
                                          is_straight ? &left_some : nullptr});
        }
    } else if (plan.kernel == FastPlan::Kernel::tint) {
        if constexpr ((Possible & applying_paths) != 0) run_fast(call, plan.tint, plan.ignores_source_alpha);
    } else if (plan.kernel == FastPlan::Kernel::blend) {
        if constexpr ((Possible & premultiplying_path) != 0) {
            run_fast(call, BlendJob<false>{plan.blend, options.source_is_premultiplied, {}, nullptr});
        }
    } else if constexpr ((Possible & straight_path) != 0) {
        run_straight_plan<Possible>(call, plan);
    }
    return left_some ? Outcome::opaque_pixels_done : Outcome::done;
}

/// A template, so that only a caller with dyes compiles their kernels.
template <Paths Possible>
Outcome run_fast_dyes(const Call& call) {
    const Dyes& dyes = *call.recoloring.dyes;
    const bool premultiplied = call.options.source_is_premultiplied, opaque = !call.options.target_has_alpha;
    if (call.draws() || premultiplied != call.options.target_is_premultiplied) return Outcome::not_done;
    if (const KeystonePlan plan = plan_keystones(dyes, premultiplied, opaque); plan.count > 0) {
        run_fast(call, plan, opaque);
    } else if (!premultiplied && are_tones_of_one_model(dyes)) {
        run_fast(call, TonePlan(dyes), opaque);
    } else {
        return Outcome::not_done;
    }
    return Outcome::done;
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
    [[maybe_unused]] Outcome outcome = Outcome::not_done;
    if (may_plan && is_fast && plan.has_kernel()) outcome = run_fast_plan<Possible>(call, plan);
    if constexpr ((Possible & dye_path) != 0) {
        if (is_fast && call.is_masked()) outcome = run_fast_dyes<Possible>(call);
    }
    if constexpr ((Possible & general_path) != 0) {
        if (outcome != Outcome::done) run_general_path(call, *ops, outcome == Outcome::opaque_pixels_done);
    }
    return {};
}

}  // namespace COLORMATRIX_DETAIL
