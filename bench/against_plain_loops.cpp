#include <colormatrix/apply.hpp>
#include <colormatrix/css.hpp>
#include <colormatrix/mask.hpp>

#include "contest.hpp"
#include "plain_loops.hpp"

namespace bench {
namespace {

using Rgba8Images = Images<cm::Rgba8>;

plain::Word* words(std::vector<cm::Rgba8>& pixels) { return reinterpret_cast<plain::Word*>(pixels.data()); }

constexpr float dye_colors[] = {0.54F,     0.35F, 0.17F, /**/ 0.2F, 0.4F, 0.8F,
                                /**/ 0.9F, 0.1F,  0.3F,  /**/ 0.1F, 0.7F, 0.4F};

Rules<cm::Rgba8> dye_rules(cm::DyeModel model, int regions) {
    cm::Dyes dyes;
    std::vector<reference::Rgba> colors;
    for (int i = 0; i < 3 * regions; i += 3) {
        colors.push_back({static_cast<double>(dye_colors[i]), static_cast<double>(dye_colors[i + 1]),
                          static_cast<double>(dye_colors[i + 2]), 1});
        dyes.push_back({{colors.back()[0], colors.back()[1], colors.back()[2]}, model});
    }
    const auto formula = model == cm::DyeModel::keystone ? reference::keystone
                         : model == cm::DyeModel::shaded ? reference::shaded
                                                         : reference::color_blend;
    return {[dyes](Rgba8Images& images) {
                cm::dye(dyes, images.source_view(), images.mask_view(), images.target_view()).or_abort();
            },
            [=](Rgba8Images& images) {
                plain::dye(static_cast<plain::Model>(model), dye_colors, regions, words(images.source),
                           words(images.mask), words(images.target), images.count());
            },
            [=](const auto& texel, const auto& mask, const auto&) {
                std::vector<reference::Rgba> dyed = colors;
                for (reference::Rgba& color : dyed) color = formula(color, texel);
                return reference::masked(texel, mask, dyed);
            }};
}

/// As in a sprite sheet: in each 64x64 cell, one disc that covers a fifth of it, half red and half green.
Rules<cm::Rgba8> with_sprite_mask(Rules<cm::Rgba8> rules) {
    rules.set_up = [](Rgba8Images& images) {
        const cm::ImageView<cm::Rgba8> mask(images.mask.data(), images.size.width, images.size.height);
        for (int y = 0; y < mask.height(); ++y) {
            for (int x = 0; x < mask.width(); ++x) {
                const int across = x % 64 - 24 - y / 64 % 3 * 7;
                const int down = y % 64 - 32;
                mask(x, y) = across * across + down * down > 256 ? cm::Rgba8{0, 0, 0, 255}
                             : down < 0                          ? cm::Rgba8{255, 0, 0, 255}
                                                                 : cm::Rgba8{0, 255, 0, 255};
            }
        }
    };
    return rules;
}

Rules<cm::Rgba8> six_stage_rules() {
    const std::vector stages{cm::sepia(0.6),      cm::saturate(4),   cm::hue_rotate(200),
                             cm::brightness(1.2), cm::contrast(1.1), cm::saturate(0.8)};
    cm::Chain chain;
    std::vector<float> flat;
    for (const auto& stage : stages) {
        chain = chain.then(stage);
        flat.insert(flat.end(), stage.data(), stage.data() + 20);
    }
    return {[chain](Rgba8Images& images) { cm::apply(chain, images.source_view(), images.target_view()).or_abort(); },
            [flat](Rgba8Images& images) {
                plain::stages(flat.data(), 6, words(images.source), words(images.target), images.count());
            },
            [stages](reference::Rgba p, const auto&, const auto&) {
                for (const auto& stage : stages) p = reference::transform(support::entries(stage), p);
                return p;
            }};
}

/// Against the library's own RGBA8 path with one matrix.
void add_self_contests(Contests& contests) {
    contests.add<cm::Bgra8>(
        "BGRA8", "colormatrix RGBA8",
        {[](Images<cm::Bgra8>& images) {
             cm::apply(full_matrix, images.source_view(), images.target_view()).or_abort();
         },
         [](Images<cm::Bgra8>& images) {
             // The same bytes read as RGBA, under the matrix with red and blue exchanged, mean the same.
             constexpr auto swap = cm::swap_channels(cm::From::blue, cm::From::green, cm::From::red);
             constexpr auto swapped = swap.then(full_matrix).then(swap);
             cm::apply(swapped,
                       cm::ImageView<const cm::Rgba8>(bytes(images.source), images.size.width, images.size.height),
                       cm::ImageView<cm::Rgba8>(bytes(images.target), images.size.width, images.size.height))
                 .or_abort();
         },
         truth_of(full_matrix)});

    constexpr auto product = cm::grayscale(0.4).then(cm::invert(0.2)).then(cm::sepia(0.7));
    const cm::Chain chain = cm::Chain(cm::grayscale(0.4)).then(cm::invert(0.2)).then(cm::sepia(0.7));
    contests.add<cm::Rgba8>(
        "three stages that fuse", "colormatrix, one matrix",
        {[chain](Rgba8Images& images) { cm::apply(chain, images.source_view(), images.target_view()).or_abort(); },
         [product](Rgba8Images& images) { cm::apply(product, images.source_view(), images.target_view()).or_abort(); },
         truth_of(product)},
        {{256, 256}});
}

}  // namespace

void add_plain_loop_contests(Contests& contests) {
    add_self_contests(contests);
    const std::string loop = "plain loop";
    contests.add<cm::Rgba8>(
        "linear light", "plain loop with tables",
        {[](Rgba8Images& images) {
             cm::apply(color_matrix, images.source_view(), images.target_view(), cm::linear_light).or_abort();
         },
         [](Rgba8Images& images) {
             plain::linear_light(color_matrix.data(), words(images.source), words(images.target), images.count());
         },
         [](const auto& p, const auto&, const auto&) {
             return reference::in_linear_light(support::entries(color_matrix), p);
         }});

    const std::vector<Size> sprite{{256, 256}};
    contests.add("six stages that do not fuse", loop, six_stage_rules(), sprite);
    contests.add("keystone, 1 region", loop, dye_rules(cm::DyeModel::keystone, 1));
    contests.add("keystone, 2 regions", loop, dye_rules(cm::DyeModel::keystone, 2), sprite);
    contests.add("keystone, 4 regions", loop, dye_rules(cm::DyeModel::keystone, 4), sprite);
    contests.add("keystone, 2 regions, sprites", loop, with_sprite_mask(dye_rules(cm::DyeModel::keystone, 2)), sprite);
    for (const auto& [name, model] :
         {std::pair{std::string("shaded"), cm::DyeModel::shaded}, {"color", cm::DyeModel::color}}) {
        contests.add(name + ", 1 region", loop, dye_rules(model, 1), sprite);
        contests.add(name + ", 2 regions", loop, dye_rules(model, 2), sprite);
        contests.add(name + ", 4 regions", loop, dye_rules(model, 4), sprite);
        contests.add(name + ", 2 regions, sprites", loop, with_sprite_mask(dye_rules(model, 2)), sprite);
    }
}

}  // namespace bench
