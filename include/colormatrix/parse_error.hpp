// Why a text could not be read, and where.
#pragma once

#include <cstddef>

#include "result.hpp"

namespace colormatrix {

/// The limits of every parser. `Chain::max_stages` is the third.
constexpr std::size_t max_text_size = 65536;
constexpr int max_nesting = 32;

/// Owns its text, so it may outlive what was parsed.
struct ParseError {
    char message[200];   ///< the cause, as a terminated UTF-8 string
    std::size_t offset;  ///< in bytes from the start
    int line;            ///< from 1
    int column;          ///< from 1, in characters
};

template <class T>
using Parsed = Result<T, ParseError>;

}  // namespace colormatrix
