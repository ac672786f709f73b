#include "comparison.hpp"

#include <colormatrix/fit_dyes.hpp>

namespace tool {

Comparison compared(Image target, Image rebuilt, const cm::Color& background) {
    Image difference = codecs::blank_image(target);
    for (std::size_t i = 0; i < difference.color_count(); ++i) {
        const cm::Rgba8 p = target.colors()[i], q = rebuilt.colors()[i];
        const auto apart = [&](int in_p, int in_q, double behind) {
            const double shown_p = (in_p - 255 * behind) * p.a / 255, shown_q = (in_q - 255 * behind) * q.a / 255;
            return static_cast<std::uint8_t>(std::min(255.0, 4 * std::abs(shown_p - shown_q)));
        };
        difference.colors()[i] = {apart(p.r, q.r, background.r), apart(p.g, q.g, background.g),
                                  apart(p.b, q.b, background.b), 255};
    }
    return {std::move(target), std::move(rebuilt), std::move(difference)};
}

Comparison compared(cm::DyeFit fit, const Image& texture, const Image& mask, const Image& picture) {
    constexpr int margin = 8;
    const auto length = [&](int texels) { return static_cast<int>(fit.placement.scale * texels) + 2 * margin; };
    const int x = static_cast<int>(fit.placement.x) - margin, y = static_cast<int>(fit.placement.y) - margin;
    Image target = cropped(picture, x, y, length(texture.width), length(texture.height));
    fit.placement.x -= std::max(x, 0);
    fit.placement.y -= std::max(y, 0);
    Image rebuilt = codecs::blank_image(target);
    require(cm::reconstruct(fit, texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), rebuilt.view<cm::Rgba8>()));
    return compared(std::move(target), std::move(rebuilt), fit.background);
}

Image cropped(const Image& image, int x, int y, int width, int height) {
    const auto source = image.view<cm::Rgba8>().crop(x, y, width, height);
    Image part = codecs::blank_image({source.width(), source.height()});
    require(cm::apply(cm::identity(), source, part.view<cm::Rgba8>()));
    return part;
}

}  // namespace tool
