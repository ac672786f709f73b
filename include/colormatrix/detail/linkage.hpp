// A linker keeps one copy of each inline function. If that copy came from a file built with -mavx2, a caller built
// without it would crash on an older CPU. So every function's symbol names the level that its file was built for.
// Public types carry no such name, and pass freely between those files.
#pragma once

#if defined(__AVX512F__)
#define COLORMATRIX_BASELINE avx512_build
#elif defined(__AVX2__)
#define COLORMATRIX_BASELINE avx2_build
#elif defined(__AVX__)
#define COLORMATRIX_BASELINE avx_build
#elif defined(__SSE3__)
#define COLORMATRIX_BASELINE sse4_build
#else
#define COLORMATRIX_BASELINE base_build
#endif

#if defined(__GNUC__)
#define COLORMATRIX_QUOTE(name) #name
#define COLORMATRIX_ABI_TAG(name) __attribute__((abi_tag(COLORMATRIX_QUOTE(name))))
#define COLORMATRIX_API COLORMATRIX_ABI_TAG(COLORMATRIX_BASELINE)

// Every later `namespace colormatrix::detail` reopens this one, so internal functions need no mark of their own.
namespace colormatrix {
inline namespace COLORMATRIX_BASELINE {
namespace detail {}
}  // namespace COLORMATRIX_BASELINE
}  // namespace colormatrix
#else
#define COLORMATRIX_API
#endif
