#include "recolor.hpp"

#include <algorithm>
#include <colormatrix/apply.hpp>
#include <colormatrix/mask.hpp>

namespace tool {
namespace {

template <class Pixel>
cm::ImageView<Pixel> view_like(const cm::ImageView<Pixel>& /*other*/, const Image& image) {
    return image.view<Pixel>();
}

/// Calls `work` with the image's mode.
template <class Work>
void in_mode_of(const Image& image, const Work& work) {
    require(image.premultiplied ? work(cm::premultiplied) : work(cm::straight));
}

}  // namespace

cm::Chain for_transfer(const cm::Chain& chain, const Image& image) {
    const codecs::Transfer transfer = image.metadata->transfer;
    const auto is_linear = [](const cm::Stage& stage) { return stage.light == cm::Light::linear; };
    if (transfer == codecs::Transfer::srgb || std::none_of(chain.begin(), chain.end(), is_linear)) return chain;
    if (transfer == codecs::Transfer::linear) return chain.on_stored_values();
    throw Failure(
        "the file states a gamma that is neither sRGB's nor 1.0, so its linear light is not known: convert it to sRGB");
}

void set_alpha_mode(Image& image, bool premultiplied) {
    if (image.premultiplied && !premultiplied && !is_opaque(image)) {
        throw Failure("the file states that its alpha is premultiplied: give --premultiplied");
    }
    image.premultiplied = premultiplied;
}

void apply_chain(const cm::Chain& chain, const Image& source, Image& target) {
    const cm::Chain stages = for_transfer(chain, source);
    if (!std::all_of(chain.begin(), chain.end(), [](const cm::Stage& stage) {
            return stage.kind == cm::StageKind::matrix && is_diagonal(stage.matrix);
        })) {
        target.change = codecs::Change::channels_mixed;
    }
    const auto recolor = [&](auto from, auto to) {
        in_mode_of(source, [&](auto mode) { return cm::apply(stages, from, to, mode); });
    };
    source.visit([&](auto from) { recolor(from, view_like(from, target)); });
    if (target.color_tables.empty()) return;
    const cm::ImageView<cm::Rgba8> tables(target.color_tables.data(), static_cast<int>(target.color_tables.size()), 1);
    recolor(tables, tables);
}

void require_size(const fs::path& path, const Image& mask, const Image& texture) {
    if (mask.width == texture.width && mask.height == texture.height) return;
    throw Failure(path.u8string() + ": the mask's size is " + mask.size_text() + ", but the texture's is " +
                  texture.size_text());
}

void require_channels(const Image& mask, int regions) {
    const int channels = mask.grey ? 1 : mask.has_alpha ? 4 : 3;
    if (regions <= channels) return;
    throw Failure(std::to_string(regions) + " colours are more than the mask has channels: " +
                  (mask.grey ? "a grey mask is one region" : "a fourth region needs a mask with alpha"));
}

void apply_dyes(const cm::Dyes& dyes, const Image& texture, const Image& mask, Image& target) {
    target.change = codecs::Change::through_a_mask;
    texture.visit([&](auto from) {
        mask.visit([&](auto weights) {
            in_mode_of(texture, [&](auto mode) { return cm::dye(dyes, from, weights, view_like(from, target), mode); });
        });
    });
}

}  // namespace tool
