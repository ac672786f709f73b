// The vector layers of this build, and the choice between them.
#pragma once

#include "../../instruction_set.hpp"
#include "plain.hpp"

#if defined(COLORMATRIX_X86)
#include "avx2.hpp"
#include "avx512.hpp"
#elif defined(COLORMATRIX_NEON)
#include "neon.hpp"
#elif defined(COLORMATRIX_WASM)
#include "wasm.hpp"
#endif

namespace COLORMATRIX_DETAIL {

/// Calls the `run` that takes this job, in the active instruction set's namespace.
template <class Job>
void dispatch(const Job& job) {
    switch (active_instruction_set()) {
#if defined(COLORMATRIX_X86)
    case InstructionSet::avx512: return run(avx512::Isa{}, job);
    case InstructionSet::avx2: return run(avx2::Isa{}, job);
    case InstructionSet::sse41: return run(sse41::Isa{}, job);
#elif defined(COLORMATRIX_NEON)
    case InstructionSet::neon: return run(neon::Isa{}, job);
#elif defined(COLORMATRIX_WASM)
    case InstructionSet::wasm_simd128: return run(wasm::Isa{}, job);
#endif
    default: return run(plain::Isa{}, job);
    }
}

}  // namespace COLORMATRIX_DETAIL
