// Reading files. The path "-" is standard input.
#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string>

#include "paths.hpp"

namespace tool {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] inline void fail_to(const std::string& action, std::error_code cause = {errno, std::generic_category()}) {
    throw Failure("cannot " + action + ": " + cause.message());
}

/// A file that is read as far as it is needed.
class InputFile {
public:
    explicit InputFile(const fs::path& path);

    /// 0 for a pipe.
    std::size_t expected_size() const { return expected_size_; }

    /// Its first `size` bytes, or all if it is shorter.
    std::string& read_up_to(std::size_t size);

private:
    File file_;
    std::size_t expected_size_ = 0;
    std::string bytes_;
};

/// Reads at most `limit` bytes.
inline std::string read_file(const fs::path& path, std::size_t limit) {
    return std::move(InputFile(path).read_up_to(limit));
}

}  // namespace tool
