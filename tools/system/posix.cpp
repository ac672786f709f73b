#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>

#include "../text.hpp"
#include "system.hpp"

#if defined(__linux__)
#include <malloc.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#include <fcntl.h>
#endif

namespace tool::system {
namespace {

std::uint64_t limit_on(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : UINT64_MAX;
}

/// Of a Linux container or service. Each line names a control group, which the groups above it limit too.
std::uint64_t control_group_limit() {
    std::uint64_t least = UINT64_MAX;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool version_2 = line.rfind("0::", 0) == 0;
        if (!version_2 && line.find(":memory:") == std::string::npos) continue;
        fs::path folder = version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        for (const fs::path& part : fs::path(line.substr(line.rfind(':') + 1))) {
            folder /= part.relative_path();
            std::ifstream file(folder / (version_2 ? "memory.max" : "memory.limit_in_bytes"));
            if (std::uint64_t limit = 0; file >> limit) least = std::min(least, limit);
        }
    }
    return least;
}

#if defined(__linux__)
/// These calls give the size that they need when they have no buffer.
template <class Call>
std::string sized_result(const Call& call) {
    std::string result(static_cast<std::size_t>(std::max<ssize_t>(call(nullptr, 0), 0)), '\0');
    if (!result.empty())
        result.resize(static_cast<std::size_t>(std::max<ssize_t>(call(result.data(), result.size()), 0)));
    return result;
}

bool copy_extended_attributes(int fresh, const char* old) {
    fremovexattr(fresh, "system.posix_acl_access");  // which the folder may have handed down
    const std::string names = sized_result([&](char* out, std::size_t size) { return listxattr(old, out, size); });
    for (const char* name = names.c_str(); *name != '\0'; name += std::strlen(name) + 1) {
        const std::string value =
            sized_result([&](char* out, std::size_t size) { return getxattr(old, name, out, size); });
        if (fsetxattr(fresh, name, value.data(), value.size(), 0) != 0) return false;
    }
    return true;
}
#elif defined(__APPLE__)
bool copy_extended_attributes(int fresh, const char* old) {
    const int source = open(old, O_RDONLY);
    const bool copied = source >= 0 && fcopyfile(source, fresh, nullptr, COPYFILE_ACL | COPYFILE_XATTR) == 0;
    if (source >= 0) close(source);
    return copied;
}
#else
bool copy_extended_attributes(int /*fresh*/, const char* /*old*/) { return true; }
#endif

}  // namespace

void prepare_process() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // a file size limit is then an ordinary error
#if defined(M_ARENA_MAX)
    // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread
    // A batch uses the same memory again for each file, and would spend a tenth of its time on getting it back.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    // glibc reserves 64 MiB of addresses for each thread, which would use such a limit up.
    if (limit_on(RLIMIT_AS) != UINT64_MAX) mallopt(M_ARENA_MAX, 1);
        // NOLINTEND(concurrency-mt-unsafe)
#endif
}

std::uint64_t usable_memory() {
    const auto physical =
        static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    return std::min({physical, limit_on(RLIMIT_AS), limit_on(RLIMIT_DATA), control_group_limit()});
}

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU}; }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
void use_binary_mode(std::FILE* /*stream*/) {}

bool is_hidden_or_link(const fs::directory_entry& entry) {
    std::error_code absent;
    return entry.path().filename().c_str()[0] == '.' || entry.is_symlink(absent);
}

bool may_be_alias(const fs::path& file) {
    std::error_code absent;
    return fs::is_symlink(file, absent);
}

fs::path real_path(const fs::path& path) {
    fs::path real = fs::absolute(path);
    // Twice, because dropping a ".." from the part that does not exist can lead back to a link. Where a link cannot be
    // followed, the path stays as it is, and using it will report why.
    for (int pass = 0; pass < 2; ++pass) {
        std::error_code error;
        fs::path next = fs::weakly_canonical(real, error);
        if (!error) real = std::move(next);
    }
    return real;
}

std::string folded(const fs::path& path) {
#if defined(__APPLE__)
    return lower_case(path.native());
#else
    return path.native();
#endif
}

bool is_read_only(const fs::path& file) {
    return (fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none ||
           access(file.c_str(), W_OK) != 0;
}

std::FILE* open_file(const fs::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }
std::FILE* create_file(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }

bool sync(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

bool inherit_attributes(std::FILE* fresh, const fs::path& old) {
    const int file = fileno(fresh);
    struct stat wanted {};
    struct stat given {};
    if (stat(old.c_str(), &wanted) != 0 || fstat(file, &given) != 0) return false;
    const bool same_owner = given.st_uid == wanted.st_uid && given.st_gid == wanted.st_gid;
    const bool inherited =
        (same_owner || fchown(file, wanted.st_uid, wanted.st_gid) == 0) && copy_extended_attributes(file, old.c_str());
    return (fchmod(file, wanted.st_mode & 07777U) == 0 || given.st_mode == wanted.st_mode) && inherited;
}

std::error_code exchange(const fs::path& fresh, const fs::path& old, const fs::path& backup) {
    // With a second link, the name never stands empty. Some file systems have none.
    std::error_code no_link, error, ignored;
    fs::create_hard_link(old, backup, no_link);
    if (no_link) fs::rename(old, backup, error);
    if (error) return error;
    fs::rename(fresh, old, error);
    if (error && no_link) fs::rename(backup, old, ignored);
    if (error && !no_link) fs::remove(backup, ignored);
    return error;
}

}  // namespace tool::system
