#include "folder_walk.hpp"

#include <algorithm>

#include "image_file.hpp"
#include "paths.hpp"
#include "system/system.hpp"

namespace tool {
namespace {

void add_images(const fs::path& folder, const fs::path& skipped_folder, std::vector<FolderEntry>& found) {
    std::error_code error, absent;
    std::vector<fs::path> subfolders;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        if (system::is_hidden_or_link(*entry)) continue;
        if (entry->is_directory(absent)) {
            subfolders.push_back(entry->path());
        } else if (format_by_extension(entry->path()) && !entry->is_other(absent)) {
            found.push_back({entry->path(), {}});
        }
    }
    if (error) found.push_back({folder, error});
    for (const fs::path& subfolder : subfolders) {
        if (!is_same_folder(subfolder, skipped_folder)) add_images(subfolder, skipped_folder, found);
    }
}

}  // namespace

std::vector<FolderEntry> images_in(const fs::path& folder, const fs::path& skipped_folder) {
    std::vector<FolderEntry> found;
    add_images(folder, skipped_folder, found);
    std::sort(found.begin(), found.end(), [](const FolderEntry& a, const FolderEntry& b) { return a.path < b.path; });
    return found;
}

}  // namespace tool
