// zlib streams, through libdeflate.
#pragma once

#include "bytes.hpp"

namespace tool {

Buffer compress(std::string_view bytes);

/// Throws if the stream is damaged or holds more than `limit` bytes. `what` names it in the message.
Buffer decompress(std::string_view stream, std::size_t limit, const char* what);

}  // namespace tool
