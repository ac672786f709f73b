// The ops of the stages that are not matrices.
#pragma once

#include "../ops/gradient.hpp"
#include "../ops/hue.hpp"
#include "../ops/swap.hpp"

namespace COLORMATRIX_DETAIL {

/// Adds such a stage's ops. Only a call that can hold a chain names these, and so compiles them.
struct StageOps {
    /// In place. Requires pixels in range.
    void (*add_on_planes)(Program&, Pixels&, const Chain&, const Stage&);
    /// For a chain of one stage, between straight formats of four bytes.
    void (*add_on_bytes)(Program&, const Chain&, const Format& source, const Format& target);
};

template <class Use>
void with_function(Program& program, const Chain& chain, const Stage& stage, const Use& use) {
    if (stage.kind == StageKind::swap) return use(swap_of(program, chain, stage));
    if (stage.kind == StageKind::gradient) return use(gradient_of(chain, stage, program.top));
    use(hue_matrix(stage, program.top));
}

inline void add_on_planes(Program& program, Pixels& pixels, const Chain& chain, const Stage& stage) {
    with_function(program, chain, stage, [&](const auto& function) { add_function(program, pixels, function); });
}

inline void add_on_bytes(Program& program, const Chain& chain, const Format& source, const Format& target) {
    program.needs_planes = false;
    with_function(program, chain, chain[0], [&](auto function) {
        program.add<RunsOn::floats_always>(OnBytes<decltype(function)>{function, &source, &target});
    });
}

inline constexpr StageOps stage_ops{add_on_planes, add_on_bytes};

}  // namespace COLORMATRIX_DETAIL
