// A load, one matrix and a store, perhaps with the alpha ops around the matrix, as one op. With so little between the
// load and the store, going through planes would take a third of the time.
#pragma once

#include "alpha.hpp"
#include "matrix.hpp"
#include "memory.hpp"

namespace COLORMATRIX_DETAIL {

struct FusedMatrix {
    Number entries[20];  ///< for channels in memory order
    Number top, unit;
    bool unpremultiplies, premultiplies, clamps;
};

template <ChannelType Type>
struct Fused : FusedMatrix {};

}  // namespace COLORMATRIX_DETAIL

#define COLORMATRIX_KERNELS "../ops/fused.inl"
#include "../simd/each_isa.inl"

namespace COLORMATRIX_DETAIL {

/// Requires formats of one type that both end in alpha.
inline FusedMatrix fused_matrix(const ColorMatrix<double>& matrix, const Format& from, const Format& to,
                                bool unpremultiplies, bool premultiplies, bool clamps) {
    const double top = Program::top_of(to);
    FusedMatrix fused{{}, top, 1 / top, unpremultiplies, premultiplies, clamps};
    for (int i = 0; i < 16; ++i) fused.entries[i] = matrix[4 * from.channel_at[i / 4] + to.channel_at[i % 4]];
    for (int i = 0; i < 4; ++i) fused.entries[16 + i] = matrix[16 + to.channel_at[i]] * top;
    return fused;
}

template <ChannelType Type>
void add_fused(Program& program, const FusedMatrix& fused) {
    program.add<RunsOn::floats_always>(Fused<Type>{fused});
    program.needs_planes = false;
}

}  // namespace COLORMATRIX_DETAIL
