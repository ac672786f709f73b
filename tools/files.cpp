#include "files.hpp"

#include <algorithm>

#include "system/system.hpp"

namespace tool {

InputFile::InputFile(const fs::path& path) {
    if (is_stream(path)) {
        system::use_binary_mode(stdin);
        return;
    }
    file_.reset(system::open_file(path, "rb"));
    if (!file_) fail_to("open");
    std::error_code no_size;
    if (const auto size = fs::file_size(path, no_size); !no_size) expected_size_ = size;
}

std::string& InputFile::read_up_to(std::size_t size) {
    std::FILE* const stream = file_ ? file_.get() : stdin;
    bytes_.reserve(std::min(expected_size_, size));
    char block[1 << 16];
    while (bytes_.size() < size && std::feof(stream) == 0 && std::ferror(stream) == 0) {
        bytes_.append(block, std::fread(block, 1, std::min(sizeof block, size - bytes_.size()), stream));
    }
    if (std::ferror(stream) != 0) fail_to("read");
    return bytes_;
}

}  // namespace tool
