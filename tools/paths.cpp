#include "paths.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace tool {
namespace {

/// Where a link cannot be followed, the path stays as it is, and using it will report why.
fs::path follow_links(const fs::path& path) {
    fs::path real = fs::absolute(path);
    // Twice, because dropping a ".." from the part that does not exist can lead back to a link.
    for (int pass = 0; pass < 2; ++pass) {
        std::error_code error;
        fs::path next = fs::weakly_canonical(real, error);
        if (!error) real = std::move(next);
    }
    return real;
}

/// Equal for two paths that lead to one file.
std::string identity_of(const fs::path& path) {
    std::string name = resolved(path).u8string();
#if defined(_WIN32) || defined(__APPLE__)
    std::transform(name.begin(), name.end(), name.begin(),
                   [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
#endif
    return name;
}

}  // namespace

fs::path resolved(const fs::path& path) {
    // Without remembering folders, a batch of small files would spend a third of its time here.
    thread_local std::map<fs::path, fs::path> folders;
    const auto [folder, is_new] = folders.try_emplace(path.parent_path());
    if (is_new) folder->second = follow_links(path.has_parent_path() ? path.parent_path() : ".");
    const fs::path file = folder->second / path.filename();
    std::error_code absent;
    return fs::is_symlink(file, absent) ? follow_links(file) : file.lexically_normal();
}

void refuse_clashes(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs) {
    std::set<std::string> input_files;
    for (const fs::path& input : inputs) {
        if (!is_stream(input)) input_files.insert(identity_of(input));
    }
    std::map<std::string, const Output*> taken;
    for (const Output& output : outputs) {
        const std::string file = is_stream(output.path) ? "-" : identity_of(output.path);
        if (input_files.count(file) != 0) {
            throw UsageError(output.path.u8string() + " is an input and would be overwritten. Choose another output; " +
                             "apply and dye replace their image under --in-place");
        }
        if (std::error_code absent; !is_stream(output.path) && fs::is_directory(file, absent)) {
            throw Failure(output.path.u8string() + ": cannot write: it is a folder");
        }
        if (const auto [other, is_new] = taken.emplace(file, &output); !is_new) {
            throw UsageError(other->second->origin + " and " + output.origin +
                             " would both be written to the same file, " + output.path.u8string());
        }
    }
}

}  // namespace tool
