#include <lodepng.h>

#include <algorithm>
#include <cstring>

#include "png.hpp"
#include "png_chunks.hpp"
#include "zlib.hpp"

namespace tool {
namespace {

void require_success(unsigned error) {
    constexpr unsigned out_of_memory = 83;
    if (error == out_of_memory) throw std::bad_alloc();
    if (error != 0) throw Failure(std::string("damaged: ") + lodepng_error_text(error));
}

/// The size of the pixel data before compression: every row of every pass, each with its filter byte.
std::size_t filtered_size(std::size_t width, std::size_t height, std::size_t bits_per_pixel, bool interlaced) {
    const auto pass = [&](std::size_t x, std::size_t y, std::size_t across, std::size_t down) {
        const std::size_t columns = (width + across - 1 - x) / across;
        return columns == 0 ? 0 : (height + down - 1 - y) / down * (1 + (columns * bits_per_pixel + 7) / 8);
    };
    if (!interlaced) return pass(0, 0, 1, 1);
    return pass(0, 0, 8, 8) + pass(4, 0, 8, 8) + pass(0, 4, 4, 8) + pass(2, 0, 4, 4) + pass(0, 2, 2, 4) +
           pass(1, 0, 2, 2) + pass(0, 1, 1, 2);
}

/// Stands in for lodepng's inflate, and gives it the rows that are already decompressed.
unsigned hand_over_rows(unsigned char** out, std::size_t* size, const unsigned char* /*in*/, std::size_t /*in_size*/,
                        const LodePNGDecompressSettings* settings) {
    Buffer& rows = **static_cast<Buffer* const*>(settings->custom_context);
    *size = rows.size();
    *out = rows.release();
    return 0;
}

/// One index a byte, from lodepng's tightly packed bits.
Buffer unpack_indices(Buffer packed, std::size_t count, unsigned bits, std::size_t palette_size) {
    if (bits < 8) {
        Buffer bytes(count);
        const unsigned char* const in = packed.data();
        unsigned char* const out = bytes.data();
        for (std::size_t i = 0; i < count; ++i) {
            out[i] = static_cast<unsigned char>(in[i * bits / 8] >> (8 - bits - i * bits % 8) & ((1U << bits) - 1));
        }
        packed = std::move(bytes);
    }
    unsigned char highest = 0;
    std::for_each(packed.data(), packed.data() + count,
                  [&highest](unsigned char index) { highest = std::max(highest, index); });
    if (highest >= palette_size) throw Failure("damaged: a pixel points beyond the palette");
    return packed;
}

}  // namespace

Image decode_png(std::string file) {
    PngParts parts = split_png(file);
    std::string().swap(file);

    const auto type = static_cast<unsigned char>(parts.header[9]);
    const bool indexed = type == LCT_PALETTE;
    const bool alpha_channel = type == LCT_GREY_ALPHA || type == LCT_RGBA;
    // lodepng sees only what decides the pixels.
    const std::string outline =
        join_png(parts.header, indexed ? parts.palette : "", alpha_channel ? "" : parts.transparency, "", {});
    lodepng::State state;
    unsigned width = 0;
    unsigned height = 0;
    require_success(lodepng_inspect(&width, &height, &state, unsigned_data(outline), outline.size()));
    const LodePNGColorMode& stored = state.info_png.color;

    Image image;
    image.width = static_cast<int>(width);
    image.height = static_cast<int>(height);
    image.deep = stored.bitdepth == 16;
    image.grey = type == LCT_GREY || type == LCT_GREY_ALPHA;
    image.has_alpha = alpha_channel || !parts.transparency.empty();
    image.chunks = std::move(parts.kept);

    const std::size_t expected =
        filtered_size(width, height, lodepng_get_bpp(&stored), state.info_png.interlace_method != 0);
    Buffer rows = decompress(parts.compressed, expected, "the pixel data");
    if (rows.size() != expected) throw Failure("damaged: the pixel data is cut short");
    if (!indexed) std::string().swap(parts.compressed);

    Buffer* const context = &rows;
    state.decoder.zlibsettings.custom_zlib = hand_over_rows;
    state.decoder.zlibsettings.custom_context = &context;
    state.decoder.color_convert = indexed ? 0 : 1;
    state.info_raw.bitdepth = image.deep ? 16 : 8;
    unsigned char* memory = nullptr;
    const unsigned error = lodepng_decode(&memory, &width, &height, &state, unsigned_data(outline), outline.size());
    Buffer decoded =
        memory != nullptr ? Buffer(memory, lodepng_get_raw_size(width, height, &state.info_raw)) : Buffer();
    require_success(error);

    if (!indexed) {
        if (image.deep) swap_byte_pairs(decoded);
        image.pixels = std::move(decoded);
        return image;
    }
    image.indices = std::make_shared<Indices>(
        Indices{std::move(parts.header), std::move(parts.compressed),
                unpack_indices(std::move(decoded), image.pixel_count(), stored.bitdepth, stored.palettesize)});
    image.pixels = Buffer(4 * stored.palettesize);
    std::memcpy(image.pixels.data(), stored.palette, image.pixels.size());
    return image;
}

}  // namespace tool
