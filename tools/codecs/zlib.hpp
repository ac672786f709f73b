// zlib streams, through libdeflate.
#pragma once

#include "buffer.hpp"

namespace codecs {

/// libdeflate's levels. `usual` is the lowest whose files are no larger than zlib's default.
enum class Effort { usual = 6, high = 9, highest = 12 };

Buffer compress(std::string_view bytes, Effort effort = Effort::usual);

/// Throws TooLarge if the stream holds more than `limit` bytes, and Error if it is damaged. `what` names it.
Buffer decompress(std::string_view stream, std::size_t limit, const char* what);

}  // namespace codecs
