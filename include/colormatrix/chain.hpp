// Matrices in sequence, with a clamp to 0..1 after each, as in a CSS filter list.
#pragma once

#include "properties.hpp"

namespace colormatrix {

/// The values that a matrix acts on.
enum class Light {
    stored,  ///< as they are in the image, usually sRGB: what BYOND and CSS do
    linear,  ///< decoded from sRGB first and encoded after; alpha is linear already
};

struct Stage {
    ColorMatrix<double> matrix;
    Light light = Light::stored;
};

/// Neighbouring stages become one wherever the first provably stays within 0..1, so a chain holds only the clamps that
/// matter. The default chain has one stage, the identity.
class Chain {
public:
    static constexpr int max_stages = 16;

    COLORMATRIX_API constexpr Chain() = default;

    template <class T>
    COLORMATRIX_API constexpr explicit Chain(const ColorMatrix<T>& first, Light light = Light::stored) {
        append({ColorMatrix<double>(first), light});
    }

    template <class T>
    COLORMATRIX_PURE constexpr Chain then(const ColorMatrix<T>& next, Light light = Light::stored) const {
        Chain longer = *this;
        longer.append({ColorMatrix<double>(next), light});
        return longer;
    }

    COLORMATRIX_PURE constexpr Chain then(const Chain& next) const {
        Chain longer = *this;
        for (const Stage& stage : next) longer.append(stage);
        longer.overflowed_ = longer.overflowed_ || next.overflowed_;
        return longer;
    }

    /// The same chain with every stage acting in linear light.
    COLORMATRIX_PURE constexpr Chain in_linear_light() const {
        Chain linear;
        for (const Stage& stage : *this) linear.append({stage.matrix, Light::linear});
        linear.overflowed_ = overflowed_;
        return linear;
    }

    /// The stages left after fusing: at least one.
    COLORMATRIX_PURE constexpr int size() const { return size_; }
    COLORMATRIX_PURE constexpr const Stage& operator[](int index) const { return stages_[index]; }
    COLORMATRIX_PURE constexpr const Stage* begin() const { return stages_; }
    COLORMATRIX_PURE constexpr const Stage* end() const { return stages_ + size_; }

    /// Whether more than `max_stages` were needed. `apply` refuses such a chain.
    COLORMATRIX_PURE constexpr bool overflowed() const { return overflowed_; }

private:
    COLORMATRIX_PURE static constexpr bool within_limit(const ColorMatrix<double>& matrix) {
        return approximately_equal(matrix, ColorMatrix<double>() * 0, max_entry);
    }

    COLORMATRIX_API constexpr void append(const Stage& next) {
        Stage& last = stages_[size_ - 1];
        if (last.matrix == ColorMatrix<double>()) {
            last = next;
        } else if (last.light == next.light && !can_clip(last.matrix) && within_limit(next.matrix) &&
                   within_limit(last.matrix.then(next.matrix))) {
            last.matrix = last.matrix.then(next.matrix);
        } else if (next.matrix == ColorMatrix<double>()) {
            return;
        } else if (size_ < max_stages) {
            stages_[size_++] = next;
        } else {
            overflowed_ = true;
        }
    }

    Stage stages_[max_stages]{};
    int size_ = 1;
    bool overflowed_ = false;
};

}  // namespace colormatrix
