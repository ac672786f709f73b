// What reading a GIF leaves for writing it. Under a matrix only its colour tables change, and all other bytes stay.
#pragma once

#include <optional>

#include "image.hpp"

namespace codecs {

struct GifMetadata : Metadata {
    /// About one of the image's `color_tables`.
    struct Entry {
        std::optional<std::size_t>
            offset;  ///< in the file. A colour that is also used as clear has a second entry, without.
        std::optional<std::uint8_t> alpha;  ///< that it must keep, if any pixel shows it
    };

    std::string file;
    std::vector<Entry> entries;
    std::string notes;  ///< the comment and application blocks, whole, for a still that must be coded again
};

}  // namespace codecs
