// What this x86 CPU and its operating system support.
#pragma once

#include <cstdint>

#include "../base/linkage.hpp"

#if defined(_MSC_VER)
#include <intrin.h>
#else
#include <cpuid.h>
#endif

namespace COLORMATRIX_DETAIL {

struct CpuidRegisters {
    unsigned eax, ebx, ecx, edx;
};

inline CpuidRegisters read_cpuid(unsigned leaf, unsigned subleaf = 0) {
#if defined(_MSC_VER)
    int out[4];
    __cpuidex(out, static_cast<int>(leaf), static_cast<int>(subleaf));
    return {static_cast<unsigned>(out[0]), static_cast<unsigned>(out[1]), static_cast<unsigned>(out[2]),
            static_cast<unsigned>(out[3])};
#else
    CpuidRegisters out{};
    __cpuid_count(leaf, subleaf, out.eax, out.ebx, out.ecx, out.edx);
    return out;
#endif
}

/// The register files that the operating system saves. Requires OSXSAVE.
inline unsigned read_saved_state() {
#if defined(_MSC_VER) && !defined(__clang__)
    return static_cast<unsigned>(_xgetbv(0));
#else
    unsigned low = 0;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
#endif
}

struct X86Features {
    bool sse41, avx2, avx_vnni, avx512_vnni;
};

inline X86Features read_x86_features() {
    constexpr unsigned ssse3 = 1U << 9U, sse41 = 1U << 19U, osxsave = 1U << 27U, avx = 1U << 28U, f16c = 1U << 29U;
    constexpr unsigned avx2 = 1U << 5U, avx512f = 1U << 16U, avx512bw = 1U << 30U, avx512vl = 1U << 31U;
    constexpr unsigned vnni = 1U << 11U, avx_vnni = 1U << 4U;
    constexpr unsigned ymm_state = 0x06, zmm_state = 0xe6;
    const auto all = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };

    const CpuidRegisters basic = read_cpuid(1);
    const CpuidRegisters extended = read_cpuid(0).eax >= 7 ? read_cpuid(7) : CpuidRegisters{};
    const unsigned saved = all(basic.ecx, osxsave | avx) ? read_saved_state() : 0;
    const bool has_avx2 = all(saved, ymm_state) && all(basic.ecx, f16c) && all(extended.ebx, avx2);
    return {all(basic.ecx, ssse3 | sse41), has_avx2,
            has_avx2 && extended.eax >= 1 && all(read_cpuid(7, 1).eax, avx_vnni),
            all(saved, zmm_state) && all(extended.ebx, avx512f | avx512bw | avx512vl) && all(extended.ecx, vnni)};
}

}  // namespace COLORMATRIX_DETAIL
