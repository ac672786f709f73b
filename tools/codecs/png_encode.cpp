// Chooses how a PNG holds its pixels: as its input did, wherever the result allows that.
#include <algorithm>
#include <optional>

#include "binary.hpp"
#include "formats.hpp"
#include "palette.hpp"
#include "png_rows.hpp"

namespace codecs {
namespace {

const PngStorage* storage_of(const Image& image) {
    const auto* const own = image.metadata_as<PngMetadata>();
    return own != nullptr ? &own->storage : nullptr;
}

Samples samples_of(const Image& image, Buffer bytes, LodePNGColorType type, unsigned depth) {
    return {std::move(bytes), static_cast<unsigned>(image.width), static_cast<unsigned>(image.height), type, depth};
}

Buffer packed(const Buffer& values, unsigned bits) {
    Buffer bytes = Buffer::zeroed((values.size() * bits + 7) / 8);
    pack_bits(values.data(), values.size(), bits, bytes.data());
    return bytes;
}

std::string encode_indexed(const Image& image) {
    std::string palette, alphas;
    for (std::string_view entries = image.pixels.view(); !entries.empty();) {
        palette += take(entries, 3);
        alphas += take(entries, 1);
    }
    alphas.erase(alphas.find_last_not_of('\xff') + 1);
    const Indices& indices = *image.indices;
    const std::vector<Chunk> chunks = chunks_to_write(image, true);
    if (!indices.png_stream.empty()) return join_png({indices.png_header, palette, alphas, indices.png_stream}, chunks);
    const CompressedRows rows =
        compress_rows(samples_of(image, packed(indices.bytes, indices.bits), LCT_PALETTE, indices.bits),
                      storage_of(image), image.change);
    return join_png({rows.header, palette, alphas, rows.stream.view()}, chunks);
}

using ColorKey = std::array<unsigned, 3>;

/// The colour of the clear pixels, if that alone tells them from the rest, which are opaque.
std::optional<ColorKey> color_key_of(const Image& image) {
    return image.visit([&](auto view) -> std::optional<ColorKey> {
        const auto* const first = &view(0, 0);
        const auto* const end = first + image.pixel_count();
        const auto* const clear = std::find_if(first, end, [](const auto& p) { return p.a == 0; });
        if (clear == end) return std::nullopt;
        const ColorKey key{clear->r, clear->g, clear->b};
        const auto agrees = [&](const auto& p) {
            return p.a == (key == ColorKey{p.r, p.g, p.b} ? 0 : image.deep ? 65535 : 255);
        };
        return std::all_of(first, end, agrees) ? std::optional(key) : std::nullopt;
    });
}

/// Closes up the channels that will not be stored, in place.
template <class Channel>
void keep_channels(Buffer& pixels, bool color, bool alpha) {
    auto* const first = reinterpret_cast<Channel*>(pixels.data());
    const Channel* const end = first + pixels.size() / sizeof(Channel);
    Channel* out = first;
    for (const Channel* in = first; in != end; in += 4) {
        *out++ = in[0];
        if (color) *out++ = in[1];
        if (color) *out++ = in[2];
        if (alpha) *out++ = in[3];
    }
    pixels.truncate(static_cast<std::size_t>(out - first) * sizeof(Channel));
}

/// How many codes one step of a grey of 8 bits or fewer is.
constexpr unsigned grey_step(unsigned depth) { return 255 / ((1U << depth) - 1); }

/// Stores 8-bit greys in `depth` bits if that loses nothing.
void reduce_depth(Samples& greys, unsigned depth) {
    unsigned char* const first = greys.bytes.data();
    unsigned char* const end = first + greys.bytes.size();
    const unsigned step = grey_step(depth);
    if (!std::all_of(first, end, [step](unsigned grey) { return grey % step == 0; })) return;
    std::transform(first, end, first, [step](unsigned grey) { return static_cast<unsigned char>(grey / step); });
    greys.bytes = packed(greys.bytes, depth);
    greys.depth = depth;
}

std::string encode_direct(Image image, bool color) {
    const PngStorage* const input = storage_of(image);
    const bool had_key = input != nullptr && input->has_color_key;
    const std::optional<ColorKey> key = had_key ? color_key_of(image) : std::nullopt;
    const bool alpha = had_key ? !key && !is_opaque(image) : needs_alpha(image);
    if (!color || !alpha) {
        (image.deep ? keep_channels<std::uint16_t> : keep_channels<std::uint8_t>)(image.pixels, color, alpha);
    }
    if (image.deep) swap_byte_pairs(image.pixels);

    const LodePNGColorType type = color ? (alpha ? LCT_RGBA : LCT_RGB) : (alpha ? LCT_GREY_ALPHA : LCT_GREY);
    Samples samples = samples_of(image, std::move(image.pixels), type, image.deep ? 16 : 8);
    if (type == LCT_GREY && input != nullptr && input->depth < 8) reduce_depth(samples, input->depth);
    std::string transparency;
    for (std::size_t i = 0; key && i < (color ? 3 : 1); ++i) {
        transparency += big_endian.bytes((*key)[i] / (image.deep ? 1 : grey_step(samples.depth)), 2);
    }
    const CompressedRows rows = compress_rows(samples, storage_of(image), image.change);
    return join_png({rows.header, "", transparency, rows.stream.view()}, chunks_to_write(image, color));
}

std::string encode_chunks(Image image) {
    if (image.indexed) return encode_indexed(image);
    const bool color = needs_color(image);
    // Grey art that gains colour has few colours, so a palette keeps it small, unless that palette is much of the file.
    if (!image.grey || !color || image.deep || !make_indexed(image)) return encode_direct(std::move(image), color);
    std::string indexed = encode_indexed(image);
    if (4 * image.pixels.size() < indexed.size()) return indexed;
    std::string direct = encode_direct(expanded(std::move(image)), color);
    return direct.size() < indexed.size() ? direct : indexed;
}

}  // namespace

std::string encode_png(Image image) {
    const auto* const own = image.metadata_as<PngMetadata>();
    const std::string trailer = own != nullptr ? own->trailer : "";
    return encode_chunks(std::move(image)) + trailer;
}

}  // namespace codecs
