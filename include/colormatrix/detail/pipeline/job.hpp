// A call that has been checked and clipped, as the general path takes it.
#pragma once

#include "areas.hpp"

namespace COLORMATRIX_DETAIL {

struct Job : Call {
    /// The recolouring, if it is one matrix that does not itself ask for linear light.
    const ColorMatrix<double>* matrix;
};

}  // namespace COLORMATRIX_DETAIL
