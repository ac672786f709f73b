// The images in a folder and below it.
#pragma once

#include <string>
#include <vector>

#include "failure.hpp"

namespace tool {

struct FolderEntry {
    fs::path path;
    std::error_code unreadable;  ///< set for a folder that could not be listed
};

/// Files with an image's extension, in order. Hidden entries and links are left alone: they lead to a repository's
/// store, to backups, or out of the folder. So is `skipped_folder`.
std::vector<FolderEntry> images_in(const fs::path& folder, const fs::path& skipped_folder);

}  // namespace tool
