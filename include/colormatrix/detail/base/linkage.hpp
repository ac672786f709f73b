// A linker keeps one copy of each inline function. If that copy came from a file built with -mavx2, a caller built
// without it would crash on an older CPU. So every function's symbol names the level that its file was built for:
// internal ones through their namespace, and public ones through COLORMATRIX_API. Public types carry no such name, and
// pass freely between those files.
#pragma once

#if defined(__AVX512F__)
#define COLORMATRIX_BASELINE detail_avx512
#elif defined(__AVX2__)
#define COLORMATRIX_BASELINE detail_avx2
#elif defined(__AVX__)
#define COLORMATRIX_BASELINE detail_avx
#elif defined(__SSE3__)
#define COLORMATRIX_BASELINE detail_sse4
#else
#define COLORMATRIX_BASELINE detail_base
#endif

#define COLORMATRIX_DETAIL colormatrix::COLORMATRIX_BASELINE

namespace colormatrix {
namespace COLORMATRIX_BASELINE {}
namespace detail = COLORMATRIX_BASELINE;
}  // namespace colormatrix

#if defined(__GNUC__)
#define COLORMATRIX_QUOTE(name) #name
#define COLORMATRIX_ABI_TAG(name) __attribute__((abi_tag(COLORMATRIX_QUOTE(name))))
#define COLORMATRIX_API COLORMATRIX_ABI_TAG(COLORMATRIX_BASELINE)
#else
#define COLORMATRIX_API
#endif
