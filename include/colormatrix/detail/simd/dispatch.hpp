// The vector layers of this build, and the choice between them.
#pragma once

#include "../../instruction_set.hpp"
#include "../../pixel.hpp"

COLORMATRIX_BEGIN_EXACT_MATH
#include "plain.hpp"
#if defined(COLORMATRIX_AVX)
#include "avx2.hpp"
#include "avx512.hpp"
#elif defined(COLORMATRIX_X86)
#include "sse41.hpp"
#elif defined(COLORMATRIX_NEON)
#include "neon.hpp"
#elif defined(COLORMATRIX_WASM)
#include "wasm.hpp"
#endif
COLORMATRIX_END_EXACT_MATH

namespace COLORMATRIX_DETAIL {

/// The shuffle index that gives zero.
constexpr std::uint32_t no_byte = 0x80;

/// A lane's value, from its parts.
constexpr std::uint32_t four_bytes(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return a | b << 8U | c << 16U | d << 24U;
}
constexpr std::uint32_t four_bytes(const std::uint8_t (&bytes)[4]) {
    return four_bytes(bytes[0], bytes[1], bytes[2], bytes[3]);
}
constexpr std::uint32_t two_halves(std::int64_t low, std::int64_t high) {
    return static_cast<std::uint16_t>(low) | static_cast<std::uint32_t>(high) << 16U;
}

COLORMATRIX_ALWAYS_INLINE const Byte* bytes_of(const void* data) { return static_cast<const Byte*>(data); }

/// Asks for the bytes that a loop will reach soon. They may lie beyond the image, where that does no harm.
COLORMATRIX_ALWAYS_INLINE void prefetch_ahead_of(const Byte* position, std::uintptr_t distance = 2048) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the image
    COLORMATRIX_PREFETCH(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(position) + distance));
}

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "reals.inl"
#include "each_isa.inl"
#define COLORMATRIX_KERNELS "patterns.inl"
#include "each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// Whether the `run` that takes such an argument has a form of its own for AVX-VNNI.
template <class Argument>
inline constexpr bool gains_from_vnni = false;

/// Calls the `run` that takes these arguments, in the active instruction set's namespace.
template <class... Arguments>
COLORMATRIX_ALWAYS_INLINE void dispatch(const Arguments&... arguments) {
    [[maybe_unused]] const InstructionSet set = active_instruction_set();
#if defined(COLORMATRIX_AVX)
    if (set >= InstructionSet::avx512) return run(avx512::Isa{}, arguments...);
#if defined(COLORMATRIX_AVX_VNNI)
    if constexpr ((gains_from_vnni<Arguments> || ...)) {
        if (set == InstructionSet::avx_vnni) return run(avx2::VnniIsa{}, arguments...);
    }
#endif
    if (set >= InstructionSet::avx2) return run(avx2::Isa{}, arguments...);
#endif
#if defined(COLORMATRIX_X86)
    if (set >= InstructionSet::sse41) return run(sse41::Isa{}, arguments...);
#elif defined(COLORMATRIX_NEON)
    if (set == InstructionSet::neon) return run(neon::Isa{}, arguments...);
#elif defined(COLORMATRIX_WASM)
    if (set == InstructionSet::wasm_simd128) return run(wasm::Isa{}, arguments...);
#endif
    run(plain::Isa{}, arguments...);
}

}  // namespace COLORMATRIX_DETAIL
