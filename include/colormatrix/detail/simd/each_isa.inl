// Compiles the file that COLORMATRIX_KERNELS names once for each instruction set of this build, in the namespace of
// that set's vector layer.
//
// Local structs in kernels are never const: GCC keeps those in memory, and copies them there in slow halves.

COLORMATRIX_BEGIN_EXACT_MATH

#define COLORMATRIX_ISA plain
#include COLORMATRIX_KERNELS
#undef COLORMATRIX_ISA

#if defined(COLORMATRIX_X86)
#define COLORMATRIX_ISA sse41
#include COLORMATRIX_KERNELS
#if defined(COLORMATRIX_AVX)
#undef COLORMATRIX_ISA
#define COLORMATRIX_ISA avx2
#include COLORMATRIX_KERNELS
#undef COLORMATRIX_ISA
#define COLORMATRIX_ISA avx512
#include COLORMATRIX_KERNELS
#endif
#elif defined(COLORMATRIX_NEON)
#define COLORMATRIX_ISA neon
#include COLORMATRIX_KERNELS
#elif defined(COLORMATRIX_WASM)
#define COLORMATRIX_ISA wasm
#include COLORMATRIX_KERNELS
#endif

COLORMATRIX_END_EXACT_MATH

#undef COLORMATRIX_ISA
#undef COLORMATRIX_KERNELS
