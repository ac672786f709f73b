// windows.manifest makes UTF-8 the process's code page, so that is how its arguments arrive.
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <csignal>

#include "system.hpp"

namespace tool::system {
namespace {

/// Gives an empty path if the file cannot be opened.
fs::path final_path(const fs::path& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) return {};
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0));
    CloseHandle(file);
    // It comes as \\?\C:\folder or \\?\UNC\server\folder.
    if (name.rfind(LR"(\\?\UNC\)", 0) == 0) return name.erase(2, 6);
    return name.erase(0, 4);
}

UINT old_code_page = 0;

}  // namespace

void prepare_process() {
    old_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(old_code_page); });
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode) != 0) {
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    // A line feed alone ends a line for Windows's programs too, and the tool's text is then the same everywhere.
    use_binary_mode(stdout);
    use_binary_mode(stderr);
}

std::uint64_t usable_memory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return std::min({status.ullTotalPhys, status.ullAvailPageFile, status.ullAvailVirtual});
}

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGBREAK}; }

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

void use_binary_mode(std::FILE* stream) { _setmode(_fileno(stream), _O_BINARY); }

bool is_hidden_or_link(const fs::directory_entry& entry) {
    if (entry.path().filename().c_str()[0] == L'.') return true;
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(entry.path().c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    // Junctions count as links. A cloud drive's files are reparse points too, but stand for no other name.
    const bool is_link =
        (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.dwReserved0);
    return is_link || (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0;
}

/// Any file may have a short name too.
bool may_be_alias(const fs::path& file) { return GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES; }

fs::path real_path(const fs::path& path) {
    const fs::path whole = fs::absolute(path).lexically_normal();
    if (fs::path real = final_path(whole); !real.empty()) return real;
    return whole.has_relative_path() ? real_path(whole.parent_path()) / whole.filename() : whole;
}

std::wstring folded(const fs::path& path) {
    std::wstring name = fs::path(path).make_preferred().native();
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return name;
}

bool is_read_only(const fs::path& file) { return (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY) != 0; }

std::FILE* open_file(const fs::path& path, const char* mode) { return _wfopen(path.c_str(), fs::path(mode).c_str()); }

std::FILE* create_file(const fs::path& path) {
    const int file = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file < 0 ? nullptr : _fdopen(file, "wb");
}

bool sync(std::FILE* file) { return _commit(_fileno(file)) == 0; }

/// ReplaceFile carries over the permissions, the attributes and the other streams.
bool inherit_attributes(std::FILE* /*fresh*/, const fs::path& /*old*/) { return true; }

std::error_code exchange(const fs::path& fresh, const fs::path& old, const fs::path& backup) {
    if (ReplaceFileW(old.c_str(), fresh.c_str(), backup.c_str(), REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr) !=
        0) {
        return {};
    }
    const DWORD error = GetLastError();
    if (error == ERROR_UNABLE_TO_MOVE_REPLACEMENT_2) MoveFileW(backup.c_str(), old.c_str());
    return {static_cast<int>(error), std::system_category()};
}

}  // namespace tool::system
