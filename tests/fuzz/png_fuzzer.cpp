// No PNG may crash the reader, and what it reads must survive being written and read again.
#include <libdeflate.h>

#include "formats/png.hpp"
#include "formats/png_chunks.hpp"

namespace {

/// Random changes would never get past a checksum.
void mend_checksums(std::string& file) {
    for (std::size_t at = tool::png_signature.size(); at + 12 <= file.size();) {
        const std::size_t size = tool::read_big_endian(std::string_view(file).substr(at));
        if (size > file.size() - at - 12) return;
        const std::uint32_t crc = libdeflate_crc32(0, file.data() + at + 4, size + 4);
        at += size + 8;
        for (const unsigned shift : {24U, 16U, 8U, 0U}) file[at++] = static_cast<char>(crc >> shift);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < tool::png_signature.size()) return 0;
    std::string file(reinterpret_cast<const char*>(data), size);
    mend_checksums(file);
    tool::Image image;
    try {
        image = tool::decode_png(file);
    } catch (const tool::Failure&) {
        return 0;
    }
    const std::string pixels(image.pixels.view());
    const bool had_states = tool::has_dmi_states(image.chunks);
    const tool::Image again = tool::decode_png(tool::encode_png(std::move(image)));
    if (again.pixels.view() != pixels || tool::has_dmi_states(again.chunks) != had_states) std::abort();
    return 0;
}
