// libdeflate decompresses a PNG's rows, and lodepng unfilters and converts them.
#include "binary.hpp"
#include "formats.hpp"
#include "palette.hpp"
#include "png_rows.hpp"
#include "zlib.hpp"

namespace codecs {
namespace {

void require_success(unsigned error) {
    constexpr unsigned out_of_memory = 83;
    if (error == out_of_memory) throw std::bad_alloc();
    if (error != 0) throw Error(std::string("damaged: ") + lodepng_error_text(error));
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

Indices indices_of(Buffer decoded, std::size_t count, const LodePNGColorMode& stored, PngParts parts) {
    Indices indices{std::move(decoded), stored.bitdepth, {}, std::move(parts.header), std::move(parts.stream)};
    if (stored.bitdepth < 8) {
        Buffer bytes(count);
        unpack_bits(indices.bytes.data(), count, stored.bitdepth, bytes.data());
        indices.bytes = std::move(bytes);
    }
    const auto* const entries = reinterpret_cast<const cm::Rgba8*>(stored.palette);
    indices.palette.assign(entries, entries + stored.palettesize);
    return indices;
}

}  // namespace

Dimensions measure_png(std::string_view start) {
    const std::string_view header = png_header(start);
    return checked_dimensions(big_endian.read(header, 0, 4), big_endian.read(header, 4, 4), header[8] == 16);
}

Image decode_png(std::string&& file) {
    Image image;
    static_cast<Dimensions&>(image) = measure_png(file);
    PngParts parts = split_png(file);
    std::string().swap(file);
    const std::shared_ptr<PngMetadata> metadata = read_png_metadata(parts.others);
    metadata->trailer = std::move(parts.trailer);
    image.metadata = metadata;

    const auto type = static_cast<unsigned char>(parts.header[9]);
    const bool indexed = type == LCT_PALETTE;
    const bool alpha_channel = type == LCT_GREY_ALPHA || type == LCT_RGBA;
    if (!indexed) parts.palette.clear();
    if (alpha_channel) parts.transparency.clear();
    // A colour key's bits above the depth do not count.
    for (std::size_t at = 0; !indexed && at + 2 <= parts.transparency.size(); at += 2) {
        const unsigned depth = std::min(byte_at(parts.header, 8), 16U);
        big_endian.write(parts.transparency, at, big_endian.read(parts.transparency, at, 2) & ((1U << depth) - 1), 2);
    }
    image.grey = type == LCT_GREY || type == LCT_GREY_ALPHA;
    image.has_alpha = alpha_channel || !parts.transparency.empty();

    // lodepng sees only what decides the pixels.
    const std::string outline = join_png({parts.header, parts.palette, parts.transparency, ""}, {});
    lodepng::State state;
    unsigned width = 0;
    unsigned height = 0;
    require_success(lodepng_inspect(&width, &height, &state, unsigned_data(outline), outline.size()));
    const LodePNGColorMode& stored = state.info_png.color;
    PngStorage& storage = metadata->storage;
    storage = {stored.bitdepth,
               lodepng_get_bpp(&stored),
               !indexed && !parts.transparency.empty(),
               state.info_png.interlace_method != 0,
               parts.stream.size(),
               {}};

    const std::size_t expected = filtered_size(width, height, storage.bits_per_pixel, storage.interlaced);
    Buffer rows = decompress(parts.stream, expected, "the pixel data");
    if (rows.size() != expected) throw Error("damaged: the pixel data is cut short");
    if (!indexed) std::string().swap(parts.stream);
    for (std::size_t y = 0; !storage.interlaced && y < height; ++y) {
        storage.filters.push_back(rows.data()[y * (expected / height)]);
    }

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

    if (indexed) {
        set_indices(image, indices_of(std::move(decoded), image.pixel_count(), stored, std::move(parts)));
    } else {
        if (image.deep) swap_byte_pairs(decoded);
        image.pixels = std::move(decoded);
    }
    return image;
}

}  // namespace codecs
