// Recovers a matrix from an image and its recoloured copy. Fitting allocates.
#pragma once

#include <cmath>
#include <vector>

#include "detail/fit/least_squares.hpp"
#include "detail/pipeline/areas.hpp"
#include "matrix.hpp"

namespace colormatrix {

struct MatrixFit {
    ColorMatrix<double> matrix;
    /// False if the art leaves some entries open, as grey or opaque art does. The matrix is then the one nearest the
    /// identity among those that fit.
    bool determined = false;
    /// False if no matrix comes close. Do not use the matrix then.
    bool explained = false;
    double error = 0;  ///< the root mean square of what remains, in codes
    double largest_error = 0;
};

}  // namespace colormatrix

namespace COLORMATRIX_DETAIL {

inline Color color_of(const Rgba8& p) { return rgb(p.r, p.g, p.b, p.a); }

struct ColorPair {
    Color before, after;

    /// Editors often wipe the colour of transparent pixels, so it says nothing.
    bool shows(int channel) const { return channel == 3 || after.a > 0; }
};

/// The image's distinct colours, however rare, in one pass. Of more than a few thousand, it keeps a sample.
inline std::vector<ColorPair> distinct_pairs(const ImageView<const Rgba8>& before,
                                             const ImageView<const Rgba8>& after) {
    constexpr unsigned slot_bits = 16;
    std::vector<std::array<const Rgba8*, 2>> slots(1U << slot_bits);
    const auto key_of = [](const Rgba8& p) {
        return static_cast<std::uint32_t>(p.r | p.g << 8 | p.b << 16) | std::uint32_t{p.a} << 24U;
    };
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const Rgba8& p = before(x, y);
            std::size_t slot = key_of(p) * 2654435761U >> (32 - slot_bits);
            const auto taken = [&] { return slots[slot][0] != nullptr && key_of(*slots[slot][0]) != key_of(p); };
            for (int probe = 0; probe < 4 && taken(); ++probe) slot = (slot + 1) % slots.size();
            slots[slot] = {&p, &after(x, y)};
        }
    }
    std::vector<ColorPair> pairs;
    for (const auto& [first, second] : slots) {
        if (first != nullptr) pairs.push_back({color_of(*first), color_of(*second)});
    }
    return pairs;
}

/// Fits one column, and gives whether the data decides it. A value at 0 or 255 may have been clipped, so it counts only
/// while the matrix falls short of it.
inline bool fit_column(const std::vector<ColorPair>& pairs, int output, ColorMatrix<double>& matrix) {
    // The variance of rounding to codes, against a prior variance of 1 around `anchor`.
    constexpr double ridge = 1.0 / (12 * 255 * 255);
    constexpr double rounds_to_nothing = 0.45 / 255;
    ColorMatrix<double> anchor;
    bool determined = false;
    for (int round = 0; round < 100; ++round) {
        LeastSquares squares(5);
        double excess = 0;  // of the error, over what rounding explains
        for (const ColorPair& pair : pairs) {
            const double seen = pair.after[output];
            const double wanted = clamp(seen, rounds_to_nothing, 1 - rounds_to_nothing);
            const double reached = matrix(pair.before)[output];
            const bool clipped = (seen == 0 && reached < wanted - 1e-6) || (seen == 1 && reached > wanted + 1e-6);
            if (clipped || !pair.shows(output)) continue;
            squares.add({pair.before.r, pair.before.g, pair.before.b, pair.before.a, 1},
                        wanted - anchor(pair.before)[output]);
            excess += (wanted - reached) * (wanted - reached) - 2 * ridge;
        }
        const Unknowns change = squares.solve(ridge);
        double moved = 0;
        determined = true;
        for (int i = output; i < 20; i += 4) {
            const auto input = static_cast<std::size_t>(i / 4);
            moved += magnitude(anchor[i] + change[input] - matrix[i]);
            matrix[i] = clamp(anchor[i] + change[input], -max_entry, max_entry);
            determined = determined && ridge * squares.variance(input) < 0.01;
        }
        if (moved > 1e-7) continue;
        // A threshold needs entries far beyond the prior. Moving the anchor lets them grow, and leaves open ones alone.
        if (excess <= 0 || approximately_equal(anchor, matrix, 1e-4)) break;
        anchor = matrix;
    }
    return determined;
}

/// Adds up the errors of a matrix, in codes.
struct ErrorTally {
    double squares = 0, largest = 0, count = 0;

    void add(const ColorMatrix<double>& matrix, const ColorPair& pair) {
        const Color reached = clamped(matrix(pair.before));
        if (pair.after.a == 0 && reached.a == 0) return;  // or a wide empty margin would dilute the error
        for (int channel = 0; channel < 4; ++channel) {
            if (!pair.shows(channel)) continue;
            const double miss = magnitude(round_down(255 * reached[channel] + 0.5 + 1e-9) -
                                          round_down(255 * pair.after[channel] + 0.5));
            squares += miss * miss;
            largest = larger(largest, miss);
            count += 1;
        }
    }
};

/// People type hundredths and thousandths, and colours give 255ths. Takes the plainest of these that fits as well.
inline ColorMatrix<double> tidied(const ColorMatrix<double>& matrix, const std::vector<ColorPair>& pairs) {
    const auto squared_error = [&pairs](const ColorMatrix<double>& candidate) {
        ErrorTally tally;
        for (const ColorPair& pair : pairs) tally.add(candidate, pair);
        return tally.squares;
    };
    const double to_match = squared_error(matrix);
    ColorMatrix<double> rounded;
    for (const double steps : {10.0, 100.0, 255.0, 1000.0, 100000.0}) {
        for (int i = 0; i < 20; ++i) rounded[i] = round_down(matrix[i] * steps + 0.5) / steps;
        if (squared_error(rounded) <= to_match) break;
    }
    return rounded;
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// The matrix that best turns `before` into `after`, by least squares. Clipped values do not bias it.
COLORMATRIX_API inline Result<MatrixFit> fit_matrix(const ImageView<const Rgba8>& before,
                                                    const ImageView<const Rgba8>& after) {
    if (const Result<void> sizes = detail::verify_sizes(detail::area_of(before), detail::area_of(after)); !sizes) {
        return sizes.error();
    }
    if (before.empty()) return Error{ErrorCode::not_visible, "the images are empty"};

    const std::vector<detail::ColorPair> pairs = detail::distinct_pairs(before, after);
    MatrixFit fit;
    fit.determined = true;
    for (int output = 0; output < 4; ++output) {
        fit.determined = detail::fit_column(pairs, output, fit.matrix) && fit.determined;
    }
    fit.matrix = detail::tidied(fit.matrix, pairs);

    detail::ErrorTally tally;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            tally.add(fit.matrix, {detail::color_of(before(x, y)), detail::color_of(after(x, y))});
        }
    }
    constexpr double most_error = 6;  // JPEG at quality 85 stays below it
    fit.error = std::sqrt(tally.squares / detail::larger(tally.count, 1.0));
    fit.largest_error = tally.largest;
    fit.explained = fit.error <= most_error;
    return fit;
}

}  // namespace colormatrix
