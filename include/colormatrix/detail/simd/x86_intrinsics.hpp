// The x86 intrinsics, whatever the compiler's flags.
#pragma once

#include <immintrin.h>

// clang-cl's <immintrin.h> leaves out what the command line does not enable.
#if defined(__clang__) && defined(_MSC_VER)
// clang-format off
#include <tmmintrin.h>
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <avx512fintrin.h>
#include <avx512bwintrin.h>
#include <avx512vlintrin.h>
#include <avx512vlbwintrin.h>
#include <avx512vnniintrin.h>
// clang-format on
#endif

#include "lanes_in_memory.hpp"
