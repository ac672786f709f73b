// The states of a DMI, as its PNG's Description lists them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace codecs {

struct DmiState {
    std::string name;  ///< may be empty, and may appear twice
    int dirs = 1, frames = 1;
    std::vector<std::string> attributes;  ///< all others, each as `key = value`
    std::string spelling{};  // NOLINT(readability-redundant-member-init): the name as it was read, with escapes that we
                             // may not know

    /// Directions run within frames.
    std::size_t cell_count() const { return static_cast<std::size_t>(dirs) * static_cast<std::size_t>(frames); }
    bool is_for_movement() const;
};

/// The states' cells follow each other, left to right and then down.
struct DmiDescription {
    int cell_width = 32, cell_height = 32;
    std::string version = "4.0";
    std::vector<std::string> attributes;  ///< all others before the first state
    std::vector<DmiState> states;

    std::size_t cell_count() const;
};

/// Throws an Error that names the bad line.
DmiDescription parse_description(std::string_view text);

/// As Dream Maker writes it.
std::string description_text(const DmiDescription& description);

/// In quotes, with its quotes, backslashes and line breaks escaped.
std::string quoted_name(std::string_view name);

}  // namespace codecs
