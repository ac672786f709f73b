// Recovers the colours of a mask's regions from a picture of the dyed sprite, such as a screenshot. Fitting allocates.
#pragma once

#include <cstring>

#include "detail/fit/dye_fitter.hpp"
#include "detail/pipeline/checks.hpp"

namespace COLORMATRIX_DETAIL {

inline bool have_same_alpha(const ImageView<const Rgba8>& p, const ImageView<const Rgba8>& q) {
    return p.width() == q.width() && p.height() == q.height() &&
           bounds_of(p.width(), p.height(), [&](int x, int y) { return p(x, y).a != q(x, y).a; }).empty();
}

inline bool is_plain(const ImageView<const Rgba8>& image) {
    const auto differs = [&](int x, int y) { return std::memcmp(&image(x, y), &image(0, 0), sizeof(Rgba8)) != 0; };
    return bounds_of(image.width(), image.height(), differs).empty();
}

}  // namespace COLORMATRIX_DETAIL

namespace colormatrix {

/// How many regions a mask seems to mark: up to the last of red, green and blue that it uses. A grey one marks one, and
/// one whose colours all lie where its alpha is zero marks four. A blank one, or a bad view, marks none.
COLORMATRIX_PURE inline int count_regions(const ImageView<const Rgba8>& mask) {
    return detail::is_valid(detail::area_of(mask)) ? detail::MaskUse(mask).likely_regions() : 0;
}

/// `picture` shows the whole dyed texture at 1/4 to 4 times its size, and at least 6 pixels across, anywhere and on any
/// background. It may be a JPEG, and may have a label drawn over it. Gives a fit for each of up to 64 places where the
/// sprite is `found`, with the trustworthy ones first and the best first among them. If it is found nowhere, the one
/// fit is the best attempt.
template <class Texel = RgbaF32>
COLORMATRIX_API Result<std::vector<DyeFit>> fit_all_dyes(const ImageView<const Rgba8>& texture,
                                                         const ImageView<const Rgba8>& mask,
                                                         const ImageView<const Rgba8>& picture,
                                                         const DyeFitOptions& options = {}) {
    using namespace detail;
    if (const Result<void> sizes = verify_sizes(area_of(texture), area_of(mask)); !sizes) return sizes.error();
    if (!is_valid(area_of(picture))) return bad_view;
    if (options.regions < 0 || options.regions > Dyes::max_regions) {
        return Error{ErrorCode::bad_region_count, "a mask has one to four regions"};
    }
    const Box visible =
        bounds_of(texture.width(), texture.height(), [&](int x, int y) { return texture(x, y).a != 0; });
    if (visible.empty() || picture.empty()) {
        return Error{ErrorCode::not_visible, "the texture or the picture shows nothing"};
    }
    const MaskUse use(mask);
    if (!use.marks_any(options.regions > 0 ? options.regions : use.likely_regions())) {
        return Error{ErrorCode::not_visible, "the mask is blank: it marks no region"};
    }

    const Sprite sprite(texture, mask, visible, dye_in_place<Texel>);
    const DyeFitter fitter(sprite, use, options);
    if (have_same_alpha(texture, picture)) {
        if (const std::optional<DyeFit> fit = fitter.fit_copy(picture)) return std::vector{*fit};
    }
    if (is_plain(picture)) {
        return Error{ErrorCode::not_visible, "the picture is one plain colour: no sprite can be seen in it"};
    }
    if (!fitter.can_search(picture)) {
        return Error{ErrorCode::out_of_range,
                     "the picture is too large to search: crop it to 33 million pixels or fewer"};
    }
    std::vector<DyeFit> fits = fitter.fit_screenshot(picture);
    std::stable_partition(fits.begin(), fits.end(), [](const DyeFit& fit) { return fit.trustworthy; });
    return fits;
}

/// The first of `fit_all_dyes`. Look at `trustworthy` before using it.
template <class Texel = RgbaF32>
COLORMATRIX_API Result<DyeFit> fit_dyes(const ImageView<const Rgba8>& texture, const ImageView<const Rgba8>& mask,
                                        const ImageView<const Rgba8>& picture, const DyeFitOptions& options = {}) {
    const Result<std::vector<DyeFit>> fits = fit_all_dyes<Texel>(texture, mask, picture, options);
    if (!fits) return fits.error();
    return fits->front();
}

/// Draws what a fit takes the picture to show: the dyed texture in its place, on the background.
template <class Texel = RgbaF32>
COLORMATRIX_API Result<void> reconstruct(const DyeFit& fit, const ImageView<const Rgba8>& texture,
                                         const ImageView<const Rgba8>& mask, const ImageView<Rgba8>& picture) {
    using namespace detail;
    if (const Result<void> sizes = verify_sizes(area_of(texture), area_of(mask)); !sizes) return sizes;
    if (!is_valid(area_of(picture))) return bad_view;
    if (const Result<void> dyes = verify_dyes(fit.dyes, pixel_format<Rgba8>); !dyes) return dyes;
    const Placement& place = fit.placement;
    if (!(place.scale >= 1e-3 && place.scale <= 1e6 &&
          magnitude(place.x) + magnitude(place.y) <= 1e9 * smaller(place.scale, 1.0))) {
        return Error{ErrorCode::out_of_range, "the placement is not one that a fit gives"};
    }
    const int side = larger(larger(texture.width(), texture.height()), 1);
    const Sprite sprite(texture, mask, {0, 0, texture.width(), texture.height()}, dye_in_place<Texel>, side);
    const Raster drawn =
        resample(sprite.drawn(fit.dyes), fit.placement, picture.width(), picture.height(), Beyond::nothing);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Quad& p = drawn.at(x, y);
            const auto code = [&](int c) {
                const double value = static_cast<double>(p[c]) + static_cast<double>(1 - p.a) * fit.background[c];
                return static_cast<std::uint8_t>(std::lround(clamp(value, 0.0, 1.0) * 255));
            };
            picture(x, y) = {code(0), code(1), code(2), 255};
        }
    }
    return {};
}

}  // namespace colormatrix
