// The order of a chain's ops, for the CPU and for shaders alike.
#pragma once

#include "../../chain.hpp"

namespace COLORMATRIX_DETAIL {

/// Calls `add_stage(stage)` for each stage, and `enter(light)` wherever the light changes. It ends on stored values.
template <class Enter, class AddStage>
void for_each_step(const Chain& chain, bool all_linear, const Enter& enter, const AddStage& add_stage) {
    Light light = Light::stored;
    for (const Stage& stage : chain) {
        const Light wanted = all_linear && stage.kind == StageKind::matrix ? Light::linear : stage.light;
        if (wanted != light) enter(light = wanted);
        add_stage(stage);
    }
    if (light != Light::stored) enter(Light::stored);
}

}  // namespace COLORMATRIX_DETAIL
