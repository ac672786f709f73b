// UTF-8 text, as far as the tool looks into it.
#pragma once

#include <cctype>
#include <string>

namespace tool {

inline bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xc0U) != 0x80U; }

/// Only ASCII letters change.
inline std::string lower_case(std::string text) {
    for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return text;
}

}  // namespace tool
