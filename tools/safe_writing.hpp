// Writing files so that a failure or a signal loses nothing and leaves nothing.
#pragma once

#include <list>
#include <mutex>
#include <string_view>

#include "interruption.hpp"
#include "paths.hpp"

namespace tool {

/// Removes the folders that were made for outputs and that nothing went into.
void remove_unused_folders();

/// A file's new content, written beside it. Folders are made as needed, and a symbolic link is followed.
class StagedFile {
public:
    /// With `syncs` it reaches the disk first, so that a power cut cannot cost both it and the file that it replaces.
    StagedFile(const fs::path& path, std::string_view bytes, bool syncs);

    const fs::path& path() const { return path_; }

    /// Puts the content in its place. A file that was there keeps its mode, owner and extended attributes.
    void commit();

    /// After `commit`, brings back the file that was there.
    void undo();

private:
    /// A hidden name in the target's folder. Any file that has it is removed with it.
    struct Scratch {
        Scratch() = default;
        Scratch(const Scratch&) = delete;
        Scratch& operator=(const Scratch&) = delete;
        ~Scratch();

        fs::path path;
    };

    SignalDelay delay_{remove_unused_folders};
    fs::path path_, target_;
    bool replaces_ = false;
    bool must_write_through_ = false;  ///< as a new file cannot have the old one's owner
    Scratch content_, backup_;
};

/// The path "-" is standard output.
void write_file(const fs::path& path, std::string_view bytes);

/// Replaces inputs: all of them, or none. It is the last thing that a command does.
class Transaction {
public:
    /// Threads may call this at once.
    void stage(const fs::path& path, std::string_view bytes);

    void commit();

private:
    std::mutex mutex_;
    std::list<StagedFile> files_;
};

}  // namespace tool
