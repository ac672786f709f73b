#include "dye_text.hpp"

#include <algorithm>
#include <colormatrix/css_text.hpp>
#include <colormatrix/prepared.hpp>

#include "failure.hpp"
#include "rounding.hpp"

namespace tool {
namespace {

cm::Parsed<cm::Dye> parse_keystone(std::string_view text, std::list<cm::Chain>& chains) {
    const auto chain = cm::parse(text);
    if (!chain) return chain.error();
    if (std::any_of(chain->begin(), chain->end(),
                    [](const cm::Stage& stage) { return stage.light == cm::Light::linear; })) {
        throw UsageError("a region's matrix acts on stored values, but this one is for linear light: " +
                         std::string(text));
    }
    return chain->is_one_matrix() ? cm::Dye((*chain)[0].matrix) : cm::Dye(chains.emplace_back(*chain));
}

}  // namespace

const std::string& name_of(cm::DyeModel model) { return model_names[static_cast<std::size_t>(model)]; }

cm::DyeModel model_named(const std::string& name) {
    const auto found = std::find(model_names.begin(), model_names.end(), name);
    if (found == model_names.end()) throw Failure("there is no model named '" + name + "'");
    return static_cast<cm::DyeModel>(found - model_names.begin());
}

cm::Parsed<cm::Dye> parse_dye(std::string_view text, cm::DyeModel model, std::list<cm::Chain>& chains) {
    if (model == cm::DyeModel::keystone) return parse_keystone(text, chains);
    const auto color = cm::parse_color(text);
    if (color) return cm::Dye(*color, model);

    const bool takes_filters = model == cm::DyeModel::color;
    if (const auto chain = cm::parse(text); !chain) {
        // A filter list has calls, and its own error is then the more helpful, unless the colour's parser got further.
        const bool is_meant_as_filters = takes_filters && text.find('(') != std::string_view::npos;
        return is_meant_as_filters && chain.error().offset >= color.error().offset ? chain.error() : color.error();
    }
    if (!takes_filters) throw UsageError("the shaded model takes a colour, not a matrix");
    const auto filtered = cm::from_css_mask(text);
    if (filtered) return cm::Dye(*filtered, model);
    throw UsageError(std::string("the color model takes a colour or a CSS filter list, not a matrix: ") +
                     filtered.error().message);
}

void require_usable(const cm::Dyes& dyes) {
    const cm::ImageView<cm::Rgba8> nothing;
    const auto usable = cm::prepare<cm::Rgba8>(cm::masked(dyes, nothing)).validity();
    if (!usable) throw UsageError(usable.error().message);
}

std::string dye_text(const cm::Color& color) {
    if (std::max({color.r, color.g, color.b}) <= 1) return cm::to_hex(color);
    return "list(" + rounded(color.r, 1000) + ",0,0,0," + rounded(color.g, 1000) + ",0,0,0," + rounded(color.b, 1000) +
           ")";
}

}  // namespace tool
