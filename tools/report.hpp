// Standard error, which all threads share: messages, and below them on a terminal a line of progress.
#pragma once

#include <string>

namespace tool {

void report(const std::string& message);

/// Empty text removes the line.
void show_progress(const std::string& text);

}  // namespace tool
