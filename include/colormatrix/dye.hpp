// What one region of a mask does to the texture under it.
#pragma once

#include "builders.hpp"
#include "chain.hpp"

namespace colormatrix {

enum class DyeModel {
    keystone,  ///< texel * colour, where the colour may exceed 1
    shaded,    ///< black and white stay, and mid-grey becomes the colour
    color,     ///< CSS's `mix-blend-mode: color`: the colour's hue and saturation at the texel's luminosity
};

/// A colour under a model, any matrix, or a chain. A colour leaves alpha alone, except a keystone that states an alpha.
class Dye {
public:
    /// No change.
    COLORMATRIX_API constexpr Dye() = default;

    /// The shaded and color models need a colour within 0..1.
    COLORMATRIX_API constexpr Dye(const Color& color, DyeModel model = DyeModel::keystone)
        : matrix_(multiply<double>(model == DyeModel::keystone ? color : Color(color.r, color.g, color.b))),
          model_(model) {}

    template <class T>
    COLORMATRIX_API constexpr Dye(const ColorMatrix<T>& matrix) : matrix_(matrix) {}

    /// A chain is large, so a dye only points to it. It must outlive the dye, and so cannot be a temporary.
    COLORMATRIX_API constexpr Dye(const Chain& chain) : chain_(&chain) {}
    Dye(const Chain&& chain) = delete;

    /// Null unless it was made from one.
    COLORMATRIX_PURE constexpr const Chain* chain() const { return chain_; }

    /// A matrix or chain counts as a keystone, and a colour is held as its `multiply`.
    COLORMATRIX_PURE constexpr DyeModel model() const { return model_; }
    COLORMATRIX_PURE constexpr const ColorMatrix<double>& matrix() const { return matrix_; }
    COLORMATRIX_PURE constexpr Color color() const { return {matrix_[0], matrix_[5], matrix_[10]}; }

private:
    ColorMatrix<double> matrix_;
    const Chain* chain_ = nullptr;
    DyeModel model_ = DyeModel::keystone;
};

/// One dye for each of a mask's channels in turn: red, green, blue, alpha.
class Dyes {
public:
    static constexpr int max_regions = 4;
    static constexpr int max_stages = 8;  ///< in all of their chains

    COLORMATRIX_API constexpr Dyes() = default;

    template <class... Regions, std::enable_if_t<(std::is_convertible_v<Regions, Dye> && ...), int> = 0>
    COLORMATRIX_API constexpr Dyes(Regions&&... regions) : dyes_{Dye(regions)...}, size_(sizeof...(Regions)) {}

    /// Adds the next region. Past four it is dropped, and the pixel functions refuse the whole list.
    COLORMATRIX_API constexpr void push_back(const Dye& dye) {
        overflowed_ = size_ == max_regions;
        if (!overflowed_) dyes_[size_++] = dye;
    }

    COLORMATRIX_PURE constexpr int size() const { return size_; }
    COLORMATRIX_PURE constexpr const Dye& operator[](int region) const { return dyes_[region]; }

    /// Whether more than `max_regions` were added.
    COLORMATRIX_PURE constexpr bool overflowed() const { return overflowed_; }

private:
    Dye dyes_[max_regions]{};
    int size_ = 0;
    bool overflowed_ = false;
};

}  // namespace colormatrix
