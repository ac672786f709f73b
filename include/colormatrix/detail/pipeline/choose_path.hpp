// From a call to its kernels. The formats, the mode and the recolouring decide. The CPU plays no part, so it cannot
// change a result.
#pragma once

#include "../fast/blend.hpp"
#include "../fast/grey.hpp"
#include "../fast/keystone.hpp"
#include "../fast/tint.hpp"
#include "../fast/tone.hpp"
#include "blocks.hpp"
#include "checks.hpp"
#include "paths.hpp"

namespace COLORMATRIX_DETAIL {

/// A target with no alpha gets 255 there. Unless the colours read the source's alpha, that is taken to be 255 and kept.
inline ColorMatrix<double> for_opaque_target(ColorMatrix<double> matrix) {
    for (int input = 0; input < 5; ++input) matrix[4 * input + 3] = 0;
    matrix.at(colors_read_alpha(matrix) ? From::constant : From::alpha, To::alpha) = 1;
    return matrix;
}

inline FastPlan plan_lightest(const FixedMatrix& matrix, const Steps& steps, const Denominator& denominator) {
    const FastPlan grey = plan_grey(matrix, steps, denominator);
    return grey.kernel != FastPlan::Kernel::none ? grey : plan_matrix(steps, denominator);
}

/// Takes the first denominator that is exact and narrow, or else exact, and the lightest kernel for it.
inline FastPlan plan_straight(const FixedMatrix& matrix) {
    const bool from_colors = matrix.is_all_whole<255>();
    if (from_colors) {
        const Steps steps(matrix, 255, true);
        if (const FastPlan diagonal = plan_diagonal(steps); diagonal.kernel != FastPlan::Kernel::none) return diagonal;
        if (steps.is_narrow() || !matrix.is_all_whole<100>()) return plan_lightest(matrix, steps, color_steps);
    }
    if (!matrix.is_all_whole<1000>())
        return plan_lightest(matrix, Steps(matrix, binary_steps.steps, false), binary_steps);
    const Steps steps(matrix, 1000, true);
    if (steps.is_narrow() || !matrix.is_all_whole<100>()) return plan_lightest(matrix, steps, thousandths);
    return plan_matrix(Steps(matrix, 100, true), hundredths);
}

/// For 8-bit images. The plan has no kernel where the general path must serve.
template <Paths Possible>
FastPlan choose_fast_plan(const ColorMatrix<double>& matrix, const Options& options, bool draws) {
    if (!draws && !options.target_has_alpha) {
        Options with_alpha = options;
        with_alpha.target_has_alpha = true;
        return choose_fast_plan<Possible>(for_opaque_target(matrix), with_alpha, false);
    }
    const bool ends_premultiplied = draws || options.target_is_premultiplied;
    if (!draws && options.source_is_premultiplied == ends_premultiplied && is_tint(matrix)) {
        const FastPlan tint = plan_tint(matrix, ends_premultiplied);
        if (tint.kernel != FastPlan::Kernel::none) return tint;
    }
    if constexpr ((Possible & (premultiplying_path | drawing_path)) != 0) {
        if (ends_premultiplied) return plan_blend(matrix, options.source_is_premultiplied, draws);
    }
    if constexpr ((Possible & straight_path) != 0) {
        if (!options.source_is_premultiplied) return plan_straight(FixedMatrix(matrix));
    }
    return {};
}

enum class Outcome { done, opaque_pixels_done, not_done };

template <Paths Possible>
Outcome run_fast_plan(const Job& job, const FastPlan& plan) {
    const Options& options = job.call.options;
    [[maybe_unused]] const bool opaque = !options.target_has_alpha && !colors_read_alpha(*job.matrix);
    bool left_some = false;
    if (plan.kernel == FastPlan::Kernel::none) return Outcome::not_done;
    if constexpr ((Possible & (straight_path | premultiplying_path)) != 0) {
        if (plan.kernel == FastPlan::Kernel::tint) run_fast(job, plan.tint, opaque);
    }
    if constexpr ((Possible & straight_path) != 0) {
        if (plan.kernel == FastPlan::Kernel::diagonal) run_fast(job, plan.diagonal, opaque);
        if (plan.kernel == FastPlan::Kernel::grey) run_fast(job, plan.grey, opaque);
        if (plan.kernel == FastPlan::Kernel::matrix) {
            if constexpr ((Possible & triples_path) != 0) {
                if (suits_triples(job, plan.matrix)) return run_on_triples(job, plan.matrix), Outcome::done;
            }
            run_fast(job, plan.matrix, opaque);
        }
    }
    if constexpr ((Possible & premultiplying_path) != 0) {
        if (plan.kernel == FastPlan::Kernel::blend && !job.draws())
            run_fast(job, BlendJob<false>{plan.blend, options.source_is_premultiplied, {}, nullptr});
    }
    if constexpr ((Possible & drawing_path) != 0) {
        const bool straight_target = options.target_has_alpha && !options.target_is_premultiplied;
        if (job.draws())
            run_fast(job, BlendJob<true>{plan.blend, options.source_is_premultiplied, job.call.drawing->blend,
                                         straight_target ? &left_some : nullptr});
    }
    return left_some ? Outcome::opaque_pixels_done : Outcome::done;
}

template <Paths Possible>
Outcome run_fast_dyes(const Job& job) {
    const Dyes& dyes = *job.call.recoloring.dyes;
    const bool premultiplied = job.call.options.source_is_premultiplied, opaque = !job.call.options.target_has_alpha;
    if (const KeystonePlan plan = plan_keystones(dyes, premultiplied, opaque); plan.count > 0) {
        run_fast(job, plan, opaque);
    } else if (!premultiplied && are_tones_of_one_model(dyes)) {
        run_fast(job, TonePlan(dyes), opaque);
    } else {
        return Outcome::not_done;
    }
    return Outcome::done;
}

inline bool is_of_bytes(const Area& area) { return area.format->type == ChannelType::uint8; }

template <Paths Possible>
Outcome try_fast_paths(const Job& job) {
    const Options& options = job.call.options;
    if (!is_of_bytes(job.source) || !is_of_bytes(job.mask) || !is_of_bytes(job.target) || options.linear_light)
        return Outcome::not_done;
    if constexpr ((Possible & dye_path) != 0) {
        if (job.is_masked() && !job.draws() && options.source_is_premultiplied == options.target_is_premultiplied) {
            return run_fast_dyes<Possible>(job);
        }
    }
    if constexpr ((Possible & (straight_path | premultiplying_path | drawing_path)) != 0) {
        if (job.matrix == nullptr) return Outcome::not_done;
        const Preparation* const prepared = job.call.preparation;
        if (prepared != nullptr && prepared->options.source_is_premultiplied == options.source_is_premultiplied) {
            return run_fast_plan<Possible>(job, job.draws() ? prepared->drawing : prepared->applying);
        }
        return run_fast_plan<Possible>(job, choose_fast_plan<Possible>(*job.matrix, options, job.draws()));
    }
    return Outcome::not_done;
}

/// The recolouring as one matrix on stored values, or null. A matrix of floats is converted into `room`.
inline const ColorMatrix<double>* single_matrix(const Recoloring& recoloring, ColorMatrix<double>& room) {
    if (recoloring.float_matrix != nullptr) return &(room = ColorMatrix<double>(*recoloring.float_matrix));
    const Chain* const chain = recoloring.chain;
    return chain != nullptr && chain->size() == 1 && (*chain)[0].light == Light::stored ? &(*chain)[0].matrix
                                                                                        : recoloring.matrix;
}

inline Result<void> verify_recoloring(const Recoloring& recoloring, const ColorMatrix<double>* matrix,
                                      const Format& mask) {
    if (recoloring.chain != nullptr) return verify_chain(*recoloring.chain);
    return recoloring.dyes != nullptr ? verify_dyes(*recoloring.dyes, mask) : verify_entries(*matrix);
}

/// Checks the views, and clips them to where they meet. The job's target is empty if there is nothing to do.
inline Result<void> clip(Job& job) {
    const Call& call = job.call;
    if (!is_valid(call.source) || !is_valid(call.target) || (job.is_masked() && !is_valid(call.mask))) return bad_view;
    if (!have_one_size(call.source, call.mask) || (!job.draws() && !have_one_size(call.source, call.target)))
        return size_mismatch;
    if (job.draws()) {
        const int x = call.drawing->x, y = call.drawing->y;
        const Interval columns = overlap(x, call.source.width, call.target.width),
                       rows = overlap(y, call.source.height, call.target.height);
        job.target.width = smaller(columns.size, rows.size);
        if (is_empty(job.target)) return {};
        job.target = part_of(call.target, columns, rows);
        job.source = part_of(call.source, {columns.start - x, columns.size}, {rows.start - y, rows.size});
        job.mask = job.is_masked() ? part_of(call.mask, {columns.start - x, columns.size}, {rows.start - y, rows.size})
                                   : job.source;
    }
    if (is_empty(job.target)) return {};
    const auto clashes = [&job](const Area& input) {
        return !coincide(input, job.target) && share_bytes(input, job.target);
    };
    if (clashes(job.source) || (job.is_masked() && clashes(job.mask))) return partial_overlap;
    if (job.target.mirrored) {
        for (Area* const area : {&job.source, &job.mask, &job.target}) area->mirrored = !area->mirrored;
    }
    // Rows with no padding become one long row.
    const std::int64_t pixels = std::int64_t{job.target.width} * job.target.height;
    if (is_packed(job.source) && is_packed(job.mask) && is_packed(job.target) && pixels <= INT32_MAX) {
        for (Area* const area : {&job.source, &job.mask, &job.target})
            *area = {area->bytes, 0, static_cast<int>(pixels), 1, area->format, false};
    }
    return {};
}

/// Only the `Possible` paths are compiled. `ops` is for the general one.
template <Paths Possible>
Result<void> run_call(const Call& call, const CallOps* ops) {
    ColorMatrix<double> converted;
    Job job{call, single_matrix(call.recoloring, converted), call.source, call.mask, call.target};
    const Result<void> recoloring = call.preparation != nullptr
                                        ? call.preparation->validity
                                        : verify_recoloring(call.recoloring, job.matrix, *call.mask.format);
    if (!recoloring) return recoloring;
    if (const Result<void> views = clip(job); !views || is_empty(job.target)) return views;

    [[maybe_unused]] const Outcome outcome = try_fast_paths<Possible>(job);
    if constexpr ((Possible & general_path) != 0) {
        if (outcome != Outcome::done) run_program(job, *ops, outcome == Outcome::opaque_pixels_done);
    }
    return {};
}

inline Preparation prepare_call(const Recoloring& recoloring, const Format& mask, const Options& options) {
    ColorMatrix<double> converted;
    const ColorMatrix<double>* const matrix = single_matrix(recoloring, converted);
    Preparation preparation{verify_recoloring(recoloring, matrix, mask), options, {}, {}};
    if (preparation.validity && matrix != nullptr) {
        preparation.applying = choose_fast_plan<all_paths>(*matrix, options, false);
        preparation.drawing = choose_fast_plan<all_paths>(*matrix, options, true);
    }
    return preparation;
}

}  // namespace COLORMATRIX_DETAIL
