// No marker, EXIF data or profile may crash its reader. Dropping previews never makes a marker longer than it may be.
#include <cstdlib>

#include "codecs/color_profile.hpp"
#include "codecs/exif.hpp"
#include "codecs/jpeg_markers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    const std::string body(reinterpret_cast<const char*>(data) + 1, size - 1);
    const auto kept = codecs::without_previews({data[0], body});
    if (kept && kept->body.size() > body.size() + 1) std::abort();
    const std::string upright = codecs::with_upright_orientation(body);
    if (upright.size() != body.size() || codecs::without_thumbnail(body).size() > body.size()) std::abort();
    codecs::transfer_of_profile(body);
    return 0;
}
