// No file may crash a reader, and what is read must survive being written and read again, in any format that takes it.
#include <libdeflate.h>

#include <algorithm>

#include "codecs/binary.hpp"
#include "codecs/codecs.hpp"
#include "codecs/png_chunks.hpp"

namespace {

using codecs::Format;
using codecs::Image;

/// Random changes would never get past a checksum. The first chunk after the header may keep a wrong one.
void mend_checksums(std::string& file) {
    constexpr std::size_t second_chunk = 33;
    for (std::size_t at = codecs::png_signature.size(); at + 12 <= file.size();) {
        const std::size_t size = codecs::big_endian.read(file, at, 4);
        if (size > file.size() - at - 12) return;
        if (at != second_chunk || file.size() % 4 != 0) {
            codecs::big_endian.write(file, at + 8 + size, libdeflate_crc32(0, file.data() + at + 4, size + 4), 4);
        }
        at += size + 12;
    }
}

bool look_alike(const Image& first, const Image& second) {
    const Image a = to_rgba8(first), b = to_rgba8(second);
    const auto same = [](const auto& p, const auto& q) {
        return p.a == q.a && (p.a == 0 || (p.r == q.r && p.g == q.g && p.b == q.b));
    };
    return a.width == b.width &&
           std::equal(a.colors(), a.colors() + a.color_count(), b.colors(), b.colors() + b.color_count(), same);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string file(reinterpret_cast<const char*>(data), size);
    if (codecs::starts_with(file, codecs::png_signature)) mend_checksums(file);
    constexpr std::size_t most_pixels = 1 << 14;  // larger images reach no more code, and take longer
    Image image;
    try {
        if (codecs::measure(file).pixel_count() > most_pixels) return 0;
        image = codecs::decode(file);
    } catch (const codecs::Error&) {
        return 0;
    }
    if (image.pixel_count() > most_pixels) return 0;
    for (const Format format : {Format::png, Format::jpeg, Format::tga, Format::bmp, Format::gif}) {
        // Without its palette, an image takes the route of a dye.
        Image copy = size % 2 == 0 || image.metadata->animated ? codecs::decode(file) : expanded(codecs::decode(file));
        std::string written;
        try {
            written = codecs::encode(std::move(copy), format);
        } catch (const codecs::Error&) {
            if (format == Format::png && !image.metadata->animated) throw;
            continue;
        }
        const Image again = codecs::decode(written);
        if (again.metadata->dmi_description != image.metadata->dmi_description) std::abort();
        if (format != Format::jpeg && !look_alike(image, again)) std::abort();
    }
    return 0;
}
