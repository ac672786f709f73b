// Reading and writing whole files, so that a failure loses nothing and leaves nothing. The path "-" is a standard
// stream.
#pragma once

#include <limits>
#include <string>

#include "paths.hpp"

namespace tool {

/// Reads at most `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit = std::numeric_limits<std::size_t>::max());

/// Writes beside the file and renames, creating folders as needed. A symbolic link is followed, not replaced.
void write_file(const fs::path& path, std::string_view bytes);

/// After a failure: removes the folders that `write_file` made and nothing went into.
void remove_unused_folders();

/// Makes Ctrl-C wait for the writes in progress, and a file size limit an ordinary error.
void protect_writes_from_signals();

}  // namespace tool
