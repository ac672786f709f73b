// What differs between operating systems about the standard streams.
#pragma once

#include <cstdio>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tool {

#if defined(_WIN32)
inline bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }
inline void use_binary_mode(std::FILE* stream) { _setmode(_fileno(stream), _O_BINARY); }
#else
inline bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
inline void use_binary_mode(std::FILE* /*stream*/) {}
#endif

}  // namespace tool
