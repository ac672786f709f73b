// One region's dye as text, and back.
#pragma once

#include <colormatrix/dye.hpp>
#include <colormatrix/parse_error.hpp>
#include <list>
#include <string>
#include <vector>

namespace tool {

namespace cm = colormatrix;

/// In the order of cm::DyeModel.
inline const std::vector<std::string> model_names{"keystone", "shaded", "color"};

const std::string& name_of(cm::DyeModel model);
/// Throws Failure if there is none.
cm::DyeModel model_named(const std::string& name);

/// A colour. Under the keystone model it may be any MATRIX, and under color a CSS filter list. A dye that is a chain
/// points into `chains`. Throws a UsageError for text that reads well, but does not suit the model.
cm::Parsed<cm::Dye> parse_dye(std::string_view text, cm::DyeModel model, std::list<cm::Chain>& chains);

/// Throws a UsageError unless the pixel functions would take them.
void require_usable(const cm::Dyes& dyes);

/// A hex colour, or a matrix where a keystone is above 1.
std::string dye_text(const cm::Color& color);

}  // namespace tool
