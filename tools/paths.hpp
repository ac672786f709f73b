// Which file a path means, so that no output lands on an input or on another output.
#pragma once

#include <string>
#include <vector>

#include "failure.hpp"

namespace tool {

inline bool is_stream(const fs::path& path) { return path == "-"; }

/// The FILE of FILE#STATE, and otherwise the path itself. A real file of that name wins.
fs::path file_of(const fs::path& path);

/// Throws a UsageError if the path is FILE#STATE.
void require_whole_file(const fs::path& path);

/// A file's absolute path without links, as far as it exists.
fs::path resolved(const fs::path& path);

bool is_same_folder(const fs::path& a, const fs::path& b);

/// One file that a command will write.
struct Output {
    fs::path path;
    std::string origin;  ///< what it is made from, for messages
};

/// Throws if two outputs are one file, or an output is a folder or one of `inputs`.
void refuse_clashes(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs);

}  // namespace tool
