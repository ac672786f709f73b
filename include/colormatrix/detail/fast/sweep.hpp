// The loop that every fast kernel is inlined into.
#pragma once

#include "ragged.hpp"

#define COLORMATRIX_KERNELS "../fast/sweep.inl"
#include "../simd/each_isa.inl"
