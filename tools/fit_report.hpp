// A dye fit in words, for the tool and the playground.
#pragma once

#include <colormatrix/dye_fit.hpp>
#include <string>
#include <vector>

#include "dye_text.hpp"

namespace tool {

std::string place_text(const cm::DyeFit& fit);

/// For a fit that is not trustworthy. `model` is the one that the user asked for.
std::string why_not(const cm::DyeFit& fit, std::optional<cm::DyeModel> model);

/// A paragraph for each fit. The first stays first, and the rest come in reading order.
std::string fit_report(std::vector<cm::DyeFit> fits, std::optional<cm::DyeModel> model);

}  // namespace tool
