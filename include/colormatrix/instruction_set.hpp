// Which kernels run. The choice changes speed alone, never a byte of the result.
#pragma once

#include <atomic>

#include "detail/base/platform.hpp"

#if defined(COLORMATRIX_X86)
#include "detail/simd/x86_features.hpp"
#endif

namespace colormatrix {

/// From narrowest to widest.
enum class InstructionSet { plain, wasm_simd128, neon, sse41, avx2, avx_vnni, avx512 };

namespace shared {
/// Negative until the choice is made.
COLORMATRIX_PROGRAM_WIDE inline std::atomic<int> chosen_instruction_set{-1};
}  // namespace shared

/// Uses the best instruction set that this build and CPU have, up to `cap`, from now on and in every thread.
/// `InstructionSet::avx512` lifts the cap. Gives the set that was chosen.
COLORMATRIX_API COLORMATRIX_OUT_OF_LINE inline InstructionSet cap_instruction_set([[maybe_unused]] InstructionSet cap) {
    InstructionSet best = InstructionSet::plain;
#if defined(COLORMATRIX_X86)
    const detail::X86Features cpu = detail::read_x86_features();
    if (cpu.sse41 && cap >= InstructionSet::sse41) best = InstructionSet::sse41;
    if (cpu.avx2 && cap >= InstructionSet::avx2) best = InstructionSet::avx2;
#if defined(COLORMATRIX_AVX_VNNI)
    if (cpu.avx_vnni && cap >= InstructionSet::avx_vnni) best = InstructionSet::avx_vnni;
#endif
    if (cpu.avx512_vnni && cap >= InstructionSet::avx512) best = InstructionSet::avx512;
#elif defined(COLORMATRIX_NEON)
    if (cap >= InstructionSet::neon) best = InstructionSet::neon;
#elif defined(COLORMATRIX_WASM)
    if (cap >= InstructionSet::wasm_simd128) best = InstructionSet::wasm_simd128;
#endif
    shared::chosen_instruction_set.store(static_cast<int>(best), std::memory_order_relaxed);
    return best;
}

/// The instruction set that the pixel functions use.
COLORMATRIX_PURE inline InstructionSet active_instruction_set() {
    const int chosen = shared::chosen_instruction_set.load(std::memory_order_relaxed);
    return chosen >= 0 ? static_cast<InstructionSet>(chosen) : cap_instruction_set(InstructionSet::avx512);
}

COLORMATRIX_PURE constexpr const char* name(InstructionSet set) {
    switch (set) {
    case InstructionSet::wasm_simd128: return "WASM SIMD128";
    case InstructionSet::neon: return "NEON";
    case InstructionSet::sse41: return "SSE4.1";
    case InstructionSet::avx2: return "AVX2";
    case InstructionSet::avx_vnni: return "AVX-VNNI";
    case InstructionSet::avx512: return "AVX-512 VNNI";
    case InstructionSet::plain: break;
    }
    return "plain C++";
}

}  // namespace colormatrix
