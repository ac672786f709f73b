// From what the user typed to a DMI's states. A name or pattern that matches none is a Failure that suggests near
// names.
#pragma once

#include "codecs/dmi_sheet.hpp"
#include "failure.hpp"

namespace tool {

/// All that match any pattern, where `*` is any run of characters and `?` is one.
codecs::DmiSelection states_matching(const codecs::DmiDescription& description,
                                     const std::vector<std::string>& patterns);

/// The one of that name. If a movement state shares it, the other.
codecs::DmiSelection state_named(const codecs::DmiDescription& description, const std::string& name);

/// In quotes, and safe for a terminal.
std::string shown_name(std::string_view name);

}  // namespace tool
