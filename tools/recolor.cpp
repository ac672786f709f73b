#include "recolor.hpp"

#include <colormatrix/apply.hpp>
#include <colormatrix/mask.hpp>

#include "formats/image_file.hpp"

namespace tool {
namespace {

template <class Pixel>
cm::ImageView<Pixel> view_like(const cm::ImageView<Pixel>& /*other*/, const Image& image) {
    return image.view<Pixel>();
}

}  // namespace

void apply_chain(const cm::Chain& chain, const Image& source, Image& target) {
    require(source.visit([&](auto from) { return cm::apply(chain, from, view_like(from, target)); }));
}

Image load_mask(const fs::path& path, const Image& texture) {
    Image mask = load_image(path);
    return about(path, [&] {
        if (mask.width == texture.width && mask.height == texture.height) return expanded(std::move(mask));
        throw Failure("the mask's size is " + mask.size_text() + ", but the texture's is " + texture.size_text());
    });
}

void require_channels(const Image& mask, int regions) {
    const int channels = mask.grey ? 1 : mask.has_alpha ? 4 : 3;
    if (regions <= channels) return;
    throw Failure(std::to_string(regions) + " colours are more than the mask has channels: " +
                  (mask.grey ? "a grey mask is one region" : "a fourth region needs a mask with alpha"));
}

void apply_dyes(const cm::Dyes& dyes, const Image& texture, const Image& mask, Image& target) {
    require(texture.visit([&](auto from) {
        return mask.visit([&](auto weights) { return cm::dye(dyes, from, weights, view_like(from, target)); });
    }));
}

}  // namespace tool
