// What differs between operating systems. posix.cpp and windows.cpp each define all of it.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <vector>

namespace tool::system {

namespace fs = std::filesystem;

/// Call first.
void prepare_process();

/// The least of the machine's memory and the limits on this process.
std::uint64_t usable_memory();

/// Those that end a process from outside, and can be caught.
std::vector<int> ending_signals();

bool is_terminal(std::FILE* stream);
void use_binary_mode(std::FILE* stream);

/// Hidden entries and links, which a folder walk leaves alone.
bool is_hidden_or_link(const fs::directory_entry& entry);

/// Whether the last part of a path may be another name for a file, as a link is.
bool may_be_alias(const fs::path& file);

/// Absolute and without links, as far as the path exists.
fs::path real_path(const fs::path& path);

/// Equal for two spellings that the usual file system takes for one name.
fs::path::string_type folded(const fs::path& path);

/// By its own flags, so that this holds for an administrator too, or for this user.
bool is_read_only(const fs::path& file);

/// Both give null, and set errno, on failure. A file that is created must not exist yet.
std::FILE* open_file(const fs::path& path, const char* mode);
std::FILE* create_file(const fs::path& path);

/// Waits for the disk. Gives false, and sets errno, on failure.
bool sync(std::FILE* file);

/// Prepares a new, empty file to take the place of `old`: with its mode, owner and extended attributes. Gives false if
/// this user may not give it all of them.
bool inherit_attributes(std::FILE* fresh, const fs::path& old);

/// Puts `fresh` in the place of `old`, which goes on under the name `backup`. On failure `old` is as it was.
std::error_code exchange(const fs::path& fresh, const fs::path& old, const fs::path& backup);

}  // namespace tool::system
