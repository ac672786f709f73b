// The list that `colormatrix variants` reads: one `name = recipe` a line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tool {

struct VariantLine {
    int number;
    std::string name;  ///< valid UTF-8, and safe as what it names
    std::string recipe;
};

enum class NamesOf { files, states };

/// Throws a Failure that starts with the number of the first bad line.
std::vector<VariantLine> parse_variant_list(std::string_view text, NamesOf use = NamesOf::files);

/// A masked variant's colours, from between semicolons, or between spaces as `fit` prints them.
std::vector<std::string> split_colors(std::string_view recipe);

}  // namespace tool
