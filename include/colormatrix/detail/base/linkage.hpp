// A linker keeps one copy of each inline function. If that copy came from a file built with -mavx2, a caller built
// without it would crash on an older CPU, and if it came from a Debug file, an optimised caller would crawl. So every
// function's symbol names what its file was built for: internal ones through their namespace, and public ones through
// COLORMATRIX_API. Public types, and the plain data in `shared`, carry no such name and pass freely between those
// files.
#pragma once

#define COLORMATRIX_PASTE(a, b) a##b
#define COLORMATRIX_JOIN(a, b) COLORMATRIX_PASTE(a, b)

#if defined(__AVX512F__)
#define COLORMATRIX_LEVEL avx512
#elif defined(__AVX2__)
#define COLORMATRIX_LEVEL avx2
#elif defined(__AVX__)
#define COLORMATRIX_LEVEL avx
#elif defined(__SSE3__)
#define COLORMATRIX_LEVEL sse4
#else
#define COLORMATRIX_LEVEL base
#endif

// MSVC does not say whether it optimises, but its Debug builds define _DEBUG.
#if !defined(COLORMATRIX_OPTIMIZED) && \
    (defined(__OPTIMIZE__) || (defined(_MSC_VER) && !defined(__clang__) && !defined(_DEBUG)))
#define COLORMATRIX_OPTIMIZED
#endif

#if defined(COLORMATRIX_OPTIMIZED)
#define COLORMATRIX_BASELINE COLORMATRIX_JOIN(detail_, COLORMATRIX_LEVEL)
#else
#define COLORMATRIX_BASELINE COLORMATRIX_JOIN(debug_, COLORMATRIX_LEVEL)
#endif

#define COLORMATRIX_DETAIL colormatrix::COLORMATRIX_BASELINE

namespace colormatrix {
namespace shared {}
namespace COLORMATRIX_BASELINE {
using namespace shared;
}  // namespace COLORMATRIX_BASELINE
namespace detail = COLORMATRIX_BASELINE;
}  // namespace colormatrix

#if defined(__GNUC__)
#define COLORMATRIX_QUOTE(name) #name
#define COLORMATRIX_ABI_TAG(name) __attribute__((abi_tag(COLORMATRIX_QUOTE(name))))
#define COLORMATRIX_API COLORMATRIX_ABI_TAG(COLORMATRIX_BASELINE)
#else
#define COLORMATRIX_API
#endif

/// A public function that only gives a value, so that ignoring it is a mistake.
#define COLORMATRIX_PURE [[nodiscard]] COLORMATRIX_API

/// One for the whole program, even across shared libraries that hide their symbols. Windows has no such thing.
#if defined(__GNUC__) && !defined(_WIN32)
#define COLORMATRIX_PROGRAM_WIDE __attribute__((visibility("default")))
#else
#define COLORMATRIX_PROGRAM_WIDE
#endif
