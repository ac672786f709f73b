#include "paths.hpp"

#include <map>
#include <mutex>
#include <set>

#include "system/system.hpp"

namespace tool {
namespace {

using Identity = fs::path::string_type;

/// Equal for two paths that lead to one file.
Identity identity_of(const fs::path& path) { return is_stream(path) ? path.native() : system::folded(resolved(path)); }

/// Without remembering folders, a batch of small files would spend a third of its time here. The table is shared, as
/// MinGW frees a thread's own variables before it destroys them.
fs::path real_folder(const fs::path& folder) {
    static std::mutex mutex;
    static std::map<fs::path, fs::path> folders;
    const std::lock_guard lock(mutex);
    auto known = folders.find(folder);
    if (known == folders.end()) known = folders.emplace(folder, system::real_path(folder.empty() ? "." : folder)).first;
    return known->second;
}

}  // namespace

fs::path file_of(const fs::path& path) {
    const std::string text = path.u8string();
    std::error_code absent;
    for (std::size_t at = text.find('#'); at != std::string::npos && !fs::exists(path, absent);
         at = text.find('#', at + 1)) {
        if (fs::path file = fs::u8path(text.substr(0, at)); fs::is_regular_file(file, absent)) return file;
    }
    return path;
}

void require_whole_file(const fs::path& path) {
    if (file_of(path) != path)
        throw UsageError(path.u8string() + ": in place, name the file and choose its states with --state");
}

fs::path resolved(const fs::path& path) {
    const fs::path file = real_folder(path.parent_path()) / path.filename();
    return system::may_be_alias(file) ? system::real_path(file) : file.lexically_normal();
}

bool is_same_folder(const fs::path& a, const fs::path& b) {
    return !a.empty() && !b.empty() && identity_of(a / "") == identity_of(b / "");
}

void refuse_clashes(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs) {
    std::set<Identity> input_files;
    for (const fs::path& input : inputs) {
        if (!is_stream(input)) input_files.insert(identity_of(file_of(input)));
    }
    std::map<Identity, const Output*> taken;
    for (const Output& output : outputs) {
        const Identity file = identity_of(output.path);
        if (input_files.count(file) != 0) {
            throw UsageError(output.path.u8string() + " is an input and would be overwritten. Choose another output; " +
                             "apply and dye replace their image under --in-place");
        }
        if (std::error_code absent; !is_stream(output.path) && fs::is_directory(resolved(output.path), absent)) {
            throw Failure(output.path.u8string() + ": cannot write: it is a folder");
        }
        if (const auto [other, is_new] = taken.emplace(file, &output); !is_new) {
            throw UsageError(other->second->origin + " and " + output.origin +
                             " would both be written to the same file, " + output.path.u8string());
        }
    }
}

}  // namespace tool
