#include "files.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <memory>
#include <mutex>
#include <random>
#include <vector>

#include "terminal.hpp"

namespace tool {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(const std::string& action, std::error_code cause = {errno, std::generic_category()}) {
    throw Failure("cannot " + action + ": " + cause.message());
}

std::atomic<int> writes_in_progress{0};
std::atomic<int> waiting_signal{0};

void end_by_signal(int signal) {
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

void on_signal(int signal) {
    waiting_signal = signal;
    if (writes_in_progress == 0) end_by_signal(signal);
}

/// A file that removes itself unless it has been renamed. While one exists, signals wait.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& folder) {
        static std::atomic<unsigned> next_name{std::random_device()()};
        path_ = folder / (".colormatrix-" + std::to_string(next_name++) + ".tmp");
        ++writes_in_progress;
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code ignored;
        if (exists_) fs::remove(path_, ignored);
        if (--writes_in_progress == 0 && waiting_signal != 0) end_by_signal(waiting_signal);
    }

    void write(std::string_view bytes) {
        if (waiting_signal != 0) throw Failure("interrupted");
        File file(std::fopen(path_.string().c_str(), "wbx"));
        exists_ = file != nullptr;
        if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) fail("write");
        if (std::fclose(file.release()) != 0) fail("write");
    }

    void replace(const fs::path& target, const fs::file_status& old) {
        std::error_code error;
        if (fs::exists(old)) fs::permissions(path_, old.permissions(), error);  // some file systems have none to keep
        fs::rename(path_, target, error);
        if (error) fail("write", error);
        exists_ = false;
    }

private:
    fs::path path_;
    bool exists_ = false;
};

std::mutex folders_mutex;
std::vector<fs::path> made_folders;

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error) || !folder.has_relative_path()) return;
    make_folder(folder.parent_path());
    const std::lock_guard lock(folders_mutex);
    if (fs::create_directory(folder, error)) made_folders.push_back(folder);
    if (error) fail("make the folder " + folder.u8string(), error);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    const File file(is_stream(path) ? nullptr : std::fopen(path.string().c_str(), "rb"));
    if (!is_stream(path) && !file) fail("open");
    std::FILE* const stream = file ? file.get() : stdin;
    use_binary_mode(stream);

    std::string bytes;
    std::error_code no_size;
    if (const auto size = fs::file_size(path, no_size); !no_size) bytes.reserve(std::min<std::size_t>(size, limit));
    char block[1 << 16];
    while (const std::size_t count = std::fread(block, 1, std::min(sizeof block, limit - bytes.size()), stream)) {
        bytes.append(block, count);
    }
    if (std::ferror(stream) != 0) fail("read");
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (is_stream(path)) {
        use_binary_mode(stdout);
        if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
            fail("write");
        }
        return;
    }
    const fs::path target = resolved(path);
    std::error_code absent;
    const fs::file_status old = fs::status(target, absent);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw Failure("cannot write: it is a folder or a device, not a file");
    }
    make_folder(target.parent_path());
    TemporaryFile temporary(target.parent_path());
    temporary.write(bytes);
    temporary.replace(target, old);
}

void remove_unused_folders() {
    std::error_code in_use;
    std::for_each(made_folders.rbegin(), made_folders.rend(),
                  [&](const fs::path& folder) { fs::remove(folder, in_use); });
}

void protect_writes_from_signals() {
    for (const int signal : {SIGINT, SIGTERM}) {
        if (std::signal(signal, on_signal) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
    }
#if defined(SIGXFSZ)
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

}  // namespace tool
