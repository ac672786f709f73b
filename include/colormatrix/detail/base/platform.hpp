// Which family of instruction sets this build has, and how its compiler spells what kernels need.
#pragma once

#include "linkage.hpp"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "colormatrix's pixel functions need a little-endian CPU"
#endif

#if defined(COLORMATRIX_NO_SIMD) || defined(_M_ARM64EC)
// Plain C++ only. ARM64EC claims to be x86-64, but has no AVX.
#elif defined(__x86_64__) || defined(_M_X64)
#define COLORMATRIX_X86
#elif defined(__aarch64__) || defined(_M_ARM64)
#define COLORMATRIX_NEON
#elif defined(__wasm_simd128__)
#define COLORMATRIX_WASM
#endif

// clang-cl takes GCC's attributes without claiming to be GCC. MSVC allows any intrinsic in any function.
#if defined(__GNUC__) || defined(__clang__)
#define COLORMATRIX_TARGET(features) __attribute__((target(features)))
#define COLORMATRIX_FORCE_INLINE __attribute__((always_inline)) inline
// Hides a value from the optimiser, so that no flag can fuse or reorder the arithmetic around it.
#define COLORMATRIX_PIN(place, value) __asm__("" : place(value))
#define COLORMATRIX_RARELY(condition) __builtin_expect(condition, false)
#define COLORMATRIX_USUALLY(condition) __builtin_expect(condition, true)
// For code that is large and runs once a call. A copy in each caller would only cost compile time.
#define COLORMATRIX_OUT_OF_LINE __attribute__((noinline))
#define COLORMATRIX_UNROLL _Pragma("GCC unroll 4")
#define COLORMATRIX_PREFETCH(address) __builtin_prefetch(address)
// <cmath> would add a tenth to the time that a call of `apply` takes to compile.
#define COLORMATRIX_SQRT(value) __builtin_sqrt(value)
#else
#include <cmath>
#define COLORMATRIX_SQRT(value) std::sqrt(value)
#define COLORMATRIX_PREFETCH(address) static_cast<void>(address)
#define COLORMATRIX_UNROLL
#define COLORMATRIX_TARGET(features)
#define COLORMATRIX_OUT_OF_LINE __declspec(noinline)
#define COLORMATRIX_RARELY(condition) (condition)
#define COLORMATRIX_USUALLY(condition) (condition)
#define COLORMATRIX_FORCE_INLINE __forceinline
#define COLORMATRIX_PIN(place, value) static_cast<void>(value)
#endif

// MSVC has no inline assembly to pin values with, so between these two it is told not to fuse or reorder. Popping does
// not restore contraction, so that goes back to what the command line set: on before Visual Studio 2022, or if asked
// for.
#if !defined(_MSC_VER) || defined(__clang__)
#define COLORMATRIX_BEGIN_EXACT_MATH
#define COLORMATRIX_END_EXACT_MATH
#else
#define COLORMATRIX_BEGIN_EXACT_MATH __pragma(float_control(precise, on, push)) __pragma(fp_contract(off))
#if defined(_M_FP_FAST) || defined(_M_FP_CONTRACT) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT))
#define COLORMATRIX_END_EXACT_MATH __pragma(float_control(pop)) __pragma(fp_contract(on))
#else
#define COLORMATRIX_END_EXACT_MATH __pragma(float_control(pop))
#endif
#endif

// Unoptimised, each inlined call would keep its vectors on the stack, and one kernel would take hundreds of kilobytes.
#if defined(COLORMATRIX_OPTIMIZED)
#define COLORMATRIX_ALWAYS_INLINE COLORMATRIX_FORCE_INLINE
#else
#define COLORMATRIX_ALWAYS_INLINE inline
#endif

// MinGW's GCC misaligns the wide vectors that it passes to a real call, so unoptimised it stops at SSE4.1.
#if defined(COLORMATRIX_X86) && (defined(COLORMATRIX_OPTIMIZED) || !defined(__MINGW32__) || defined(__clang__))
#define COLORMATRIX_AVX
#endif

// The first compilers whose assemblers know AVX-VNNI. Apple's version numbers run ahead of Clang's.
#if defined(COLORMATRIX_AVX) && (defined(__clang__)  ? __clang_major__ >= 13 \
                                 : defined(__GNUC__) ? __GNUC__ >= 11        \
                                                     : _MSC_VER >= 1930)
#define COLORMATRIX_AVX_VNNI
#endif

// Given the choice, Clang always goes through memory.
#if defined(__clang__)
#define COLORMATRIX_REGISTER_OR_MEMORY "x"
#else
#define COLORMATRIX_REGISTER_OR_MEMORY "xm"
#endif

// Where to pin one float. Memory suits any CPU, but is slow, and Clang 14 for WASM moves loads across such a pin.
#if defined(__x86_64__)
#define COLORMATRIX_FLOAT_PLACE "+x"
#elif defined(__wasm__)
#define COLORMATRIX_FLOAT_PLACE "+r"
#else
#define COLORMATRIX_FLOAT_PLACE "+m"
#endif

// Beside SIMD, plain C++ serves only CPUs from before 2008. It is then built to be small, not quick.
#if (defined(COLORMATRIX_X86) || defined(COLORMATRIX_NEON) || defined(COLORMATRIX_WASM)) && defined(__GNUC__)
#define COLORMATRIX_TARGET_plain __attribute__((cold))
#define COLORMATRIX_INLINE_plain inline
#else
#define COLORMATRIX_TARGET_plain
#define COLORMATRIX_INLINE_plain COLORMATRIX_ALWAYS_INLINE
#endif
#define COLORMATRIX_INLINE_neon COLORMATRIX_ALWAYS_INLINE
#define COLORMATRIX_INLINE_wasm COLORMATRIX_ALWAYS_INLINE
#define COLORMATRIX_INLINE_sse41 COLORMATRIX_ALWAYS_INLINE
#define COLORMATRIX_INLINE_avx2 COLORMATRIX_ALWAYS_INLINE
#define COLORMATRIX_INLINE_avx512 COLORMATRIX_ALWAYS_INLINE

#define COLORMATRIX_TARGET_neon
#define COLORMATRIX_TARGET_wasm
#define COLORMATRIX_TARGET_sse41 COLORMATRIX_TARGET("sse4.1")
#define COLORMATRIX_TARGET_avx2 COLORMATRIX_TARGET("avx2,f16c")
// Clang 18 to 21 can have 512-bit registers switched off, as zig does, and then need them named. Any other Clang drops
// the whole attribute over that name. Apple's never switches them off, and its version numbers are its own.
#if defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define COLORMATRIX_TARGET_avx512 COLORMATRIX_TARGET("avx512f,avx512bw,avx512vl,avx512vnni,evex512")
#else
#define COLORMATRIX_TARGET_avx512 COLORMATRIX_TARGET("avx512f,avx512bw,avx512vl,avx512vnni")
#endif

// For code that is included once per instruction set, with COLORMATRIX_ISA naming the set: an entry point, and a
// function that is inlined into one. Lambdas and std templates do not inherit the target, so such code has none.
#define COLORMATRIX_KERNEL COLORMATRIX_JOIN(COLORMATRIX_TARGET_, COLORMATRIX_ISA)
#define COLORMATRIX_VECTOR COLORMATRIX_KERNEL COLORMATRIX_JOIN(COLORMATRIX_INLINE_, COLORMATRIX_ISA)
