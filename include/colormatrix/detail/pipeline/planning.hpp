// Chooses the fast kernel for a matrix on 8-bit images. The matrix and the mode decide. The CPU plays no part, so it
// cannot change a result.
//
// Each planner fills in a FastPlan, and leaves it with no kernel if it cannot serve. Plans are not passed by value: a
// copy of fresh stores stalls the CPU for as long as a small sprite takes.
#pragma once

#include "../fast/blend.hpp"
#include "../fast/grey.hpp"
#include "../fast/tint.hpp"
#include "checks.hpp"
#include "paths.hpp"

namespace COLORMATRIX_DETAIL {

/// Whether a recolouring is one matrix on stored values.
inline bool is_one_matrix(const Recoloring& recoloring) {
    const Chain* const chain = recoloring.chain;
    if (chain == nullptr) return recoloring.dyes == nullptr;
    return chain->is_one_matrix() && (*chain)[0].light == Light::stored && !chain->overflowed();
}

/// Requires one matrix. Gives what `use` makes of it.
template <class Use>
auto with_matrix(const Recoloring& recoloring, const Use& use) {
    if (recoloring.float_matrix != nullptr) return use(*recoloring.float_matrix);
    return use(recoloring.chain != nullptr ? (*recoloring.chain)[0].matrix : *recoloring.matrix);
}

COLORMATRIX_OUT_OF_LINE inline ColorMatrix<double> matrix_of(const Recoloring& recoloring) {
    return with_matrix(recoloring, [](const auto& matrix) { return ColorMatrix<double>(matrix); });
}

inline Tint tint_of(const Recoloring& recoloring) {
    return with_matrix(recoloring, [](const auto& matrix) { return tint_of(matrix); });
}

inline Result<void> verify_recoloring(const Recoloring& recoloring, const Format& mask) {
    if (recoloring.chain != nullptr) return verify_chain(*recoloring.chain);
    return recoloring.dyes != nullptr ? verify_dyes(*recoloring.dyes, mask) : verify_entries(matrix_of(recoloring));
}

inline void plan_lightest(const FixedMatrix& matrix, const Steps& steps, const Denominator& denominator,
                          FastPlan& plan) {
    plan_grey(matrix, steps, denominator, plan);
    if (!plan.has_kernel()) plan_matrix(steps, denominator, plan);
}

/// Takes the first denominator that is exact and narrow, or else exact, and the lightest kernel for it.
inline void plan_straight(const FixedMatrix& matrix, FastPlan& plan) {
    if (matrix.is_all_whole<255>()) {
        const Steps steps(matrix, 255, true);
        plan_diagonal(steps, plan);
        if (plan.has_kernel()) return;
        if (steps.is_narrow() || !matrix.is_all_whole<100>()) return plan_lightest(matrix, steps, color_steps, plan);
    }
    if (!matrix.is_all_whole<1000>()) {
        return plan_lightest(matrix, Steps(matrix, binary_steps.steps, false), binary_steps, plan);
    }
    const Steps steps(matrix, 1000, true);
    if (steps.is_narrow() || !matrix.is_all_whole<100>()) return plan_lightest(matrix, steps, thousandths, plan);
    plan_matrix(Steps(matrix, 100, true), hundredths, plan);
}

template <Paths Possible>
void plan_for_tint(Tint& tint, const Options& options, bool draws, FastPlan& plan) {
    const bool ends_premultiplied = draws || options.target_is_premultiplied;
    if (!draws && options.source_is_premultiplied == ends_premultiplied) {
        plan.ignores_source_alpha = !options.target_has_alpha;
        if (plan.ignores_source_alpha) tint.factors[3] = fixed_one;
        if constexpr ((Possible & applying_paths) != 0) plan_tint(tint, ends_premultiplied, plan);
    } else if constexpr ((Possible & blending_paths) != 0) {
        if (ends_premultiplied) plan_tinted_blend(tint, options.source_is_premultiplied, plan);
    }
}

template <Paths Possible>
void plan_for_matrix(ColorMatrix<double>& matrix, const Options& options, bool draws, FastPlan& plan) {
    if (draws || options.target_is_premultiplied) {
        if constexpr ((Possible & blending_paths) != 0)
            plan_blend(matrix, options.source_is_premultiplied, draws, plan);
    } else if constexpr ((Possible & straight_path) != 0) {
        if (options.source_is_premultiplied) return;
        if (!options.target_has_alpha) {
            // The target gets 255 there. Unless the colours read the source's alpha, that is taken to be 255 and kept.
            plan.ignores_source_alpha = !colors_read_alpha(matrix);
            for (int input = 0; input < 5; ++input) matrix[4 * input + 3] = 0;
            matrix.at(plan.ignores_source_alpha ? From::alpha : From::constant, To::alpha) = 1;
        }
        plan_straight(FixedMatrix(matrix), plan);
    }
}

/// Requires one matrix, and a plan with no kernel.
template <Paths Possible>
Result<void> verify_and_plan(const Recoloring& recoloring, const Options& options, bool draws, FastPlan& plan) {
    // Most calls are tints, which need no other check and have only four entries to convert.
    Tint tint = tint_of(recoloring);
    if (tint.exists) plan_for_tint<Possible>(tint, options, draws, plan);
    if (plan.has_kernel()) return {};

    ColorMatrix<double> matrix = matrix_of(recoloring);
    if (const Result<void> entries = verify_entries(matrix); !entries) return entries;
    plan_for_matrix<Possible>(matrix, options, draws, plan);
    return {};
}

template <Paths Possible>
Preparation prepare_call(const Recoloring& recoloring, const Format& mask, const Options& options) {
    Preparation preparation{verify_recoloring(recoloring, mask), options, {}, {}};
    if (is_one_matrix(recoloring)) {
        preparation.validity = verify_and_plan<Possible>(recoloring, options, false, preparation.applying);
        preparation.validity = verify_and_plan<Possible>(recoloring, options, true, preparation.drawing);
    }
    return preparation;
}

}  // namespace COLORMATRIX_DETAIL
