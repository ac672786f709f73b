// Turns a job into ops: load, recolour, mask, blend, store.
#pragma once

#include "../../builders.hpp"
#include "../ops/blend.hpp"
#include "../ops/chain_steps.hpp"
#include "../ops/fused.hpp"
#include "../ops/mask.hpp"
#include "../ops/matrix.hpp"
#include "../ops/memory.hpp"
#include "../ops/srgb.hpp"
#include "../ops/tone.hpp"
#include "job.hpp"
#include "stage_ops.hpp"

namespace COLORMATRIX_DETAIL {

/// Adds the ops that depend on a channel type.
struct MemoryOps {
    void (*add_load)(Program&, const Planes&, Image);
    void (*add_store)(Program&, const Planes&);
    void (*add_fused)(Program&, const FusedMatrix&);
};

template <ChannelType Type>
inline constexpr MemoryOps memory_ops{add_load_op<Type>, add_store_op<Type>, add_fused<Type>};

/// The loads and stores of a call's three images. Only those that a program names are compiled.
struct CallOps {
    const MemoryOps &source, &mask, &target;
    const StageOps* stages;  ///< null if the call has no chain
};

/// What each set of planes is for. Once the dyes are mixed, their sets take the target, and the source a second time.
enum PlaneSet : std::size_t { working_set, mask_set, dyed_set, sum_set, weight_set };

/// In the program's units, with a plane for each channel.
inline Pixels load_source(Program& program, const Job& job, const MemoryOps& ops, PlaneSet set) {
    const Format& format = *job.source.format;
    const Planes planes = program.planes(set);
    Pixels pixels = add_load(program, ops.add_load, format, Image::source, planes);
    const double top = Program::top_of(format);
    if (!format.has_alpha) program.add(Fill{pixels.planes.a, top});
    if (top == program.top && !format.is_grey) return pixels;

    // A grey's colours share a plane, so two of them move to those that it leaves unused.
    Planes out = pixels.planes;
    for (int i = 0; i < 4 && format.is_grey; ++i) {
        if (planes[i] != out.r && planes[i] != out.a) (out.g == out.r ? out.g : out.b) = planes[i];
    }
    const double scale = program.top / top;
    const bool was_in_range = pixels.in_range;
    add_matrix(program, pixels, out, multiply<double>({scale, scale, scale, scale}), false);
    pixels.in_range = was_in_range;
    for (double& error : pixels.errors) error = 2 * float_rounding;
    return pixels;
}

/// In place. It takes the pixels to the light that the matrix wants, and leaves them there.
inline void add_matrix_in(Program& program, Pixels& pixels, const ColorMatrix<double>& matrix, Light wanted,
                          Light& light, bool clamps) {
    const Planes planes = pixels.planes;
    if (wanted == Light::linear && light == Light::stored) add_curve<false>(program, pixels, planes);
    if (wanted == Light::stored && light == Light::linear) add_curve<true>(program, pixels, planes);
    light = wanted;
    if (matrix != ColorMatrix<double>()) add_matrix(program, pixels, planes, matrix, clamps);
    if (clamps) add_clamp(program, pixels, program.top);
}

inline void add_chain(Program& program, Pixels& pixels, const Chain& chain, const CallOps& ops, bool all_linear) {
    // Stages were fused on the grounds that their input lies in 0..1.
    if (!pixels.finite) add_clamp(program, pixels, program.top);
    Light light = Light::stored;
    for_each_step(
        chain, all_linear, [&](Light wanted) { add_matrix_in(program, pixels, {}, wanted, light, false); },
        [&](const Stage& stage) {
            const bool is_matrix = stage.kind == StageKind::matrix;
            add_matrix_in(program, pixels, is_matrix ? stage.matrix : ColorMatrix<double>(), light, light, true);
            if (!is_matrix) ops.stages->add_on_planes(program, pixels, chain, stage);
        });
    // Rounding may overstep by a hair, which only floats would show.
    if (program.writes_floats && chain.end()[-1].kind != StageKind::matrix) pixels.in_range = false;
    add_clamp(program, pixels, program.top);
}

/// Gives the plane that is zero exactly where the mask is, if `needs_share`.
inline Plane add_dyes(Program& program, Pixels& pixels, const Job& job, const CallOps& ops, bool needs_share) {
    const Dyes& dyes = *job.recoloring.dyes;
    const Format& format = *job.mask.format;
    const double top = Program::top_of(format);
    Pixels mask = add_load(program, ops.mask.add_load, format, Image::mask, program.planes(mask_set));
    add_clamp(program, mask, top);
    const Planes spare = program.planes(weight_set);
    program.add(Weigh{mask.planes, spare.r, needs_share ? spare.g : nullptr, 1 / top, 1 / (top * top), dyes.size(),
                      format.has_alpha && dyes.size() < 4});

    const Pixels texel = pixels;
    for (int region = 0; region < dyes.size(); ++region) {
        const Dye& dye = dyes[region];
        Pixels dyed = texel;
        if (dye.chain() != nullptr) {
            dyed.planes = program.planes(dyed_set);
            program.add(Copy{texel.planes, dyed.planes});
            add_chain(program, dyed, *dye.chain(), ops, false);
            if (!changes_alpha(*dye.chain())) dyed.planes.a = texel.planes.a;
        } else if (dye.model() == DyeModel::keystone) {
            add_matrix(program, dyed, program.planes(dyed_set), dye.matrix(), true);
        } else {
            add_tone(program, dyed, program.planes(dyed_set), dye);
        }
        add_mix(program, pixels, program.planes(sum_set), texel, dyed, mask.planes[region], spare.r);
    }
    return spare.g;
}

/// On premultiplied pixels, a tint scales the four stored values.
inline ColorMatrix<double> on_stored_values(ColorMatrix<double> tint) {
    for (int channel = 0; channel < 3; ++channel) tint[5 * channel] *= tint[15];
    return tint;
}

/// Gives premultiplied pixels if the job draws, and otherwise as the target stores them.
inline Pixels add_recoloring(Program& program, const Job& job, const CallOps& ops, bool clamps) {
    const Options& options = job.options;
    const Recoloring& recoloring = job.recoloring;
    const bool ends_premultiplied = job.draws() || options.target_is_premultiplied;
    Pixels pixels = load_source(program, job, ops.source, working_set);
    const Planes planes = pixels.planes;

    if (options.source_is_premultiplied && ends_premultiplied && job.matrix != nullptr && !options.linear_light &&
        is_tint(*job.matrix)) {
        if (recoloring.chain != nullptr) add_clamp(program, pixels, program.top);
        add_matrix(program, pixels, planes, on_stored_values(*job.matrix), clamps);
        if (job.draws() && !pixels.in_range) program.add(Clamp{pixels.planes.a, program.top});
        return pixels;
    }
    if (options.source_is_premultiplied) add_unpremultiply(program, pixels, planes);

    // An unmasked texel must come back as it was, which dividing and multiplying by alpha would not give.
    const bool restores = job.is_masked() && options.source_is_premultiplied == ends_premultiplied &&
                          (ends_premultiplied || !pixels.finite);
    Plane share = nullptr;
    if (job.is_masked()) {
        share = add_dyes(program, pixels, job, ops, restores);
        if (clamps) add_clamp(program, pixels, program.top);
    } else if (recoloring.chain != nullptr) {
        add_chain(program, pixels, *recoloring.chain, ops, options.linear_light);
    } else if (job.matrix != nullptr) {
        Light light = Light::stored;
        add_matrix_in(program, pixels, *job.matrix, options.linear_light ? Light::linear : light, light, clamps);
        add_matrix_in(program, pixels, {}, Light::stored, light, false);
    }

    if (job.draws() && !pixels.in_range) program.add(Clamp{pixels.planes.a, program.top});
    if (ends_premultiplied) add_premultiply(program, pixels, pixels.planes);
    if (restores) {
        Pixels original = load_source(program, job, ops.source, dyed_set);
        if (clamps) add_clamp(program, original, program.top);
        if (job.draws() && !original.in_range) program.add(Clamp{original.planes.a, program.top});
        program.add(Restore{original.planes, pixels.planes, share});
    }
    return pixels;
}

/// How far a result may stray before it is rounded, in codes: 0.6 in all for one step on 8 bits, and otherwise 1.
inline double error_allowance(const Job& job) {
    const bool one_step = job.is_masked() || (job.matrix != nullptr && !job.options.linear_light);
    return job.target.format->type == ChannelType::uint8 && one_step ? 0.1 : 0.49;
}

/// Whether a job is one matrix between like formats, and nothing more.
inline bool can_fuse(const Job& job) {
    const Options& options = job.options;
    const Format &from = *job.source.format, &to = *job.target.format;
    const auto ends_in_alpha = [](const Format& format) {
        return format.has_alpha && format.position[3] == 3 && !format.is_grey;
    };
    if (job.matrix == nullptr || job.draws() || options.linear_light || from.type != to.type) return false;
    const bool scales_stored_values = options.source_is_premultiplied && is_tint(*job.matrix);
    const bool clamps_input = from.is_float() && job.recoloring.chain != nullptr;
    return ends_in_alpha(from) && ends_in_alpha(to) && !scales_stored_values && !clamps_input;
}

/// Whether a job is one stage that is no matrix, between straight formats of four bytes, and nothing more.
inline bool runs_on_bytes(const Job& job) {
    const auto suits = [](const Format& format) { return format.size() == 4 && format.count == 4 && format.has_alpha; };
    const Chain* const chain = job.recoloring.chain;
    return chain != nullptr && chain->size() == 1 && !chain->is_one_matrix() && !job.draws() &&
           suits(*job.source.format) && suits(*job.target.format) && !job.options.source_is_premultiplied &&
           !job.options.target_is_premultiplied;
}

/// With `spares_opaque`, a draw leaves the target's opaque pixels alone.
inline void lower(Program& program, const Job& job, const CallOps& ops, bool spares_opaque) {
    const Options& options = job.options;
    const Format& format = *job.target.format;
    const bool clamps = !format.is_float() || options.clamps_floats;
    Pixels pixels = add_recoloring(program, job, ops, clamps);
    if (job.draws()) {
        const Pixels sprite = pixels;
        const TargetAlpha alpha = !format.has_alpha                 ? TargetAlpha::none
                                  : options.target_is_premultiplied ? TargetAlpha::premultiplied
                                                                    : TargetAlpha::straight;
        pixels = add_load(program, ops.target.add_load, format, Image::target, program.planes(mask_set));
        add_blend(program, pixels, sprite, job.drawing->blend, alpha, clamps, spares_opaque);
    } else if (!format.has_alpha) {
        program.add(Fill{pixels.planes.a, program.top});
    }
    add_store(program, ops.target.add_store, format, pixels.planes);

    // The one place that chooses between floats and doubles. A float target is promised only float rounding.
    const double error = larger(pixels.color_error(), pixels.errors[3]) * program.top;
    if (!format.is_float() && error > error_allowance(job)) program.uses_doubles = true;

    if (!program.uses_doubles && runs_on_bytes(job)) {
        program.clear();
        ops.stages->add_on_bytes(program, *job.recoloring.chain, *job.source.format, format);
    } else if (!program.uses_doubles && can_fuse(job)) {
        program.clear();
        ops.target.add_fused(program,
                             fused_matrix(*job.matrix, *job.source.format, format, options.source_is_premultiplied,
                                          options.target_is_premultiplied, clamps));
    }
}

}  // namespace COLORMATRIX_DETAIL
