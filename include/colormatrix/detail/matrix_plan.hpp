// Chooses the kernel for one matrix, by format, mode and the matrix itself. Never by CPU, so results do not depend on
// it.
#pragma once

#include "entries.hpp"
#include "fixed_plan.hpp"
#include "real_plan.hpp"

namespace COLORMATRIX_DETAIL {

/// If a matrix neither changes alpha nor reads it, a premultiplied pixel needs no division: the constants scale with
/// alpha, so they move to its row.
inline ColorMatrix<double> with_constants_on_alpha(ColorMatrix<double> matrix) {
    for (int output = 0; output < 3; ++output) {
        matrix[12 + output] = matrix[16 + output];
        matrix[16 + output] = 0;
    }
    return matrix;
}

template <class Pixel, class PixelMode>
class MatrixPlan {
    static constexpr unsigned size = sizeof(Pixel);
    static_assert(size != grey8_size, "Grey8 is for masks");
    static constexpr bool premultiplied = is_premultiplied<size, PixelMode>;
    static constexpr bool may_be_fixed = size <= rgba8_size && !PixelMode::is_linear_light;

public:
    template <class T>
    explicit MatrixPlan(const ColorMatrix<T>& matrix)
        : stage_{ColorMatrix<double>(matrix), PixelMode::is_linear_light ? Light::linear : Light::stored},
          validity_(verify_entries(stage_.matrix)),
          is_fixed_(may_be_fixed && validity_ &&
                    !(premultiplied && (changes_alpha(matrix) || colors_read_alpha(matrix)))) {
        if constexpr (may_be_fixed) {
            if (!is_fixed_) {
                fixed_ = {};
                return;
            }
            Steps steps = premultiplied ? Steps(with_constants_on_alpha(stage_.matrix)) : Steps(stage_.matrix);
            if (size == rgb8_size) steps.assume_opaque();
            fixed_.template make<Pixel>(steps);
        }
    }

    const Result<void>& validity() const { return validity_; }

    void apply(const Rows& rows) const {
        if constexpr (may_be_fixed) {
            constexpr Ending end = premultiplied       ? Ending::cap_at_alpha
                                   : size == rgb8_size ? Ending::keep_alpha
                                                       : Ending::all_channels;
            if (is_fixed_) return dispatch(FixedJob<size, end>{fixed_, rows});
        }
        if constexpr (!may_be_fixed || premultiplied) run_stages<RealTask<size, PixelMode, 1, false>>(&stage_, 1, rows);
    }

    void draw_over(const Rows& rows) const {
        if constexpr (may_be_fixed && premultiplied) {
            if (is_fixed_) return dispatch(FixedJob<size, Ending::over_target>{fixed_, rows});
        }
        run_stages<RealTask<size, PixelMode, 1, true>>(&stage_, 1, rows);
    }

private:
    Stage stage_;
    Result<void> validity_;
    bool is_fixed_;
    std::conditional_t<may_be_fixed, FixedPlan, std::false_type> fixed_;
};

}  // namespace COLORMATRIX_DETAIL
