// A dye fit in words, for the tool and the playground.
#pragma once

#include <colormatrix/dye_fit.hpp>
#include <string>
#include <vector>

namespace tool {

namespace cm = colormatrix;

/// In the order of cm::DyeModel.
inline const std::vector<std::string> model_names{"keystone", "shaded", "color"};

std::string rounded(double value, double steps = 100);

/// As `dye` takes it: a hex colour, or a matrix where a keystone is above 1.
std::string dye_text(const cm::Color& color);

/// For a fit that is not trustworthy. `model` is the one that the user asked for.
std::string why_not(const cm::DyeFit& fit, std::optional<cm::DyeModel> model);

/// A paragraph for each fit. The first stays first, and the rest come in reading order.
std::string fit_report(std::vector<cm::DyeFit> fits, std::optional<cm::DyeModel> model);

}  // namespace tool
