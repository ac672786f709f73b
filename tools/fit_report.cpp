#include "fit_report.hpp"

#include <algorithm>
#include <colormatrix/css_text.hpp>

#include "rounding.hpp"

namespace tool {
namespace {

std::string region_name(int region) {
    constexpr const char* channels[] = {"red", "green", "blue", "alpha"};
    return "region " + std::to_string(region + 1) + " (the mask's " + channels[region] + ")";
}

std::string paragraph(const cm::DyeFit& fit) {
    std::string colors, notes;
    for (int i = 0; i < fit.dyes.size(); ++i) {
        colors += (i > 0 ? " " : "") + dye_text(fit.dyes[i].color());
        if (fit.regions[i] == cm::DyeFit::Region::unused) {
            notes += "The mask does not use " + region_name(i) + ": its colour only holds the place.\n";
        } else if (fit.model == cm::DyeModel::color) {
            notes += "css-mask " + std::to_string(i + 1) + ": " + cm::to_css_mask(fit.dyes[i].color()) + '\n';
        }
    }
    if (fit.model == cm::DyeModel::color) {
        notes += "This model ignores a colour's lightness, so lighter and darker colours give the same picture.\n";
    }
    const std::string& model = name_of(fit.model);
    return colors + "\nmodel: " + model +
           (fit.model == cm::DyeModel::keystone ? "" : " (give dye --model " + model + ")") +
           "\nplacement: " + place_text(fit) + "\nerror: " + rounded(fit.error) +
           " codes RMS, leaving out outliers with " + rounded(100 * fit.outlier_share, 1) + "% of the sprite's area\n" +
           notes;
}

}  // namespace

std::string place_text(const cm::DyeFit& fit) {
    return "scale " + rounded(fit.placement.scale, 100) + ", offset " + rounded(fit.placement.x, 1) + ", " +
           rounded(fit.placement.y, 1);
}

std::string why_not(const cm::DyeFit& fit, std::optional<cm::DyeModel> model) {
    const std::string unexplained = model ? "the " + name_of(*model) + " model does not explain" : "no model explains";
    if (!fit.found) {
        return "the sprite was not found: " + unexplained +
               " any part of this picture. It must show all of this texture, at 1/4 to 4 times its size";
    }
    if (!fit.explained) return "the sprite is there, but " + unexplained + " its colours";
    const auto hidden = std::find(fit.regions, fit.regions + fit.dyes.size(), cm::DyeFit::Region::hidden) - fit.regions;
    return region_name(static_cast<int>(hidden)) +
           " cannot be seen: it is hidden, too small or too dark to give a colour, or no model explains it";
}

std::string fit_report(std::vector<cm::DyeFit> fits, std::optional<cm::DyeModel> model) {
    std::sort(fits.begin() + 1, fits.end(), [](const cm::DyeFit& p, const cm::DyeFit& q) {
        return std::pair(std::round(p.placement.y), p.placement.x) <
               std::pair(std::round(q.placement.y), q.placement.x);
    });
    std::string text;
    for (const cm::DyeFit& fit : fits) {
        text += text.empty() ? "" : "\n";
        text +=
            fit.trustworthy ? paragraph(fit) : "No colour at " + place_text(fit) + ": " + why_not(fit, model) + ".\n";
    }
    return text;
}

}  // namespace tool
