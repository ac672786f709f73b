#include "report.hpp"

#include <iostream>
#include <mutex>

#include "system/system.hpp"

namespace tool {
namespace {

constexpr const char* erase_line = "\r\033[K";

std::mutex mutex;
std::string progress;

}  // namespace

void report(const std::string& message) {
    const std::lock_guard lock(mutex);
    std::cerr << (progress.empty() ? "" : erase_line) + ("colormatrix: " + message) + '\n' + progress;
}

void show_progress(const std::string& text) {
    static const bool visible = system::is_terminal(stderr);
    if (!visible) return;
    const std::lock_guard lock(mutex);
    progress = text;
    std::cerr << erase_line + progress;
}

}  // namespace tool
