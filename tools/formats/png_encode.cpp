#include <lodepng.h>

#include <algorithm>
#include <cstring>

#include "png.hpp"
#include "png_chunks.hpp"
#include "zlib.hpp"

namespace tool {
namespace {

std::string encode_palette(const Image& image) {
    std::string palette;
    std::string alphas;
    const std::string_view entries = image.pixels.view();
    for (std::size_t at = 0; at < entries.size(); at += 4) {
        palette += entries.substr(at, 3);
        alphas += entries[at + 3];
    }
    alphas.erase(alphas.find_last_not_of('\xff') + 1);
    return join_png(image.indices->header, palette, alphas, image.indices->compressed, image.chunks);
}

bool is_grey(const Image& image) {
    return image.visit([&](auto view) {
        const auto* const first = &view(0, 0);
        return std::all_of(first, first + image.pixel_count(), [](const auto& p) { return p.r == p.g && p.g == p.b; });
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

/// Pixels as the file will hold them, before filtering.
struct Samples {
    Buffer bytes;
    unsigned width, height;
    LodePNGColorType type;
    unsigned depth;
};

struct Compressed {
    std::string header;
    Buffer stream;
};

/// lodepng filters the rows and calls back to compress them. The callback keeps the stream, which spares two copies.
Compressed filter_and_compress(Samples samples, LodePNGFilterStrategy filter) {
    struct Context {
        Samples& samples;
        Buffer stream;
    } context{samples, {}};
    Context* const pointer = &context;

    lodepng::State state;
    state.info_raw.colortype = state.info_png.color.colortype = samples.type;
    state.info_raw.bitdepth = state.info_png.color.bitdepth = samples.depth;
    state.encoder.auto_convert = 0;
    state.encoder.filter_strategy = filter;
    state.encoder.zlibsettings.custom_context = &pointer;
    state.encoder.zlibsettings.custom_zlib = [](unsigned char** /*out*/, std::size_t* /*size*/,
                                                const unsigned char* rows, std::size_t size,
                                                const LodePNGCompressSettings* settings) {
        Context& own = **static_cast<Context* const*>(settings->custom_context);
        own.samples.bytes = {};
        try {
            own.stream = compress({reinterpret_cast<const char*>(rows), size});
            return 0U;
        } catch (const std::bad_alloc&) {
            return 1U;
        }
    };
    std::vector<unsigned char> outline;
    if (lodepng::encode(outline, samples.bytes.data(), samples.width, samples.height, state) != 0) {
        throw std::bad_alloc();
    }
    return {split_png({reinterpret_cast<const char*>(outline.data()), outline.size()}).header,
            std::move(context.stream)};
}

/// Pixel art packs best unfiltered and painted art with a filter, so each is tried on a few bands of rows.
LodePNGFilterStrategy best_filter(const Samples& samples) {
    if (samples.bytes.size() < 32768) return LFS_ZERO;  // the trial would cost more than it could save
    const std::size_t row_size = samples.bytes.size() / samples.height;
    const unsigned band_rows = std::min(samples.height, 8U);
    const unsigned bands = std::clamp(samples.height / (16 * band_rows), 1U, 8U);
    const auto trial_size = [&](LodePNGFilterStrategy filter) {
        Samples trial{Buffer(row_size * band_rows * bands), samples.width, band_rows * bands, samples.type,
                      samples.depth};
        for (std::size_t band = 0; band < bands; ++band) {
            const std::size_t first_row = (samples.height - band_rows) * (2 * band + 1) / (2 * std::size_t{bands});
            std::memcpy(trial.bytes.data() + band * band_rows * row_size, samples.bytes.data() + first_row * row_size,
                        band_rows * row_size);
        }
        return filter_and_compress(std::move(trial), filter).stream.size();
    };
    // Over a whole image, unfiltered rows find more repeats than a thin band shows.
    return trial_size(LFS_FOUR) * 10 < trial_size(LFS_ZERO) * 8 ? LFS_FOUR : LFS_ZERO;
}

}  // namespace

std::string encode_png(Image image) {
    if (image.indices) return encode_palette(image);

    // As few channels as the input had, unless the result needs more.
    const bool color = !image.grey || !is_grey(image);
    const bool alpha = image.has_alpha || !is_opaque(image);
    if (!color || !alpha) {
        (image.deep ? keep_channels<std::uint16_t> : keep_channels<std::uint8_t>)(image.pixels, color, alpha);
    }
    if (image.deep) swap_byte_pairs(image.pixels);
    if (image.grey && color) {
        const auto is_grey_profile = [](const Chunk& chunk) { return chunk.type == "iCCP"; };
        image.chunks.erase(std::remove_if(image.chunks.begin(), image.chunks.end(), is_grey_profile),
                           image.chunks.end());
    }

    const LodePNGColorType type = color ? (alpha ? LCT_RGBA : LCT_RGB) : (alpha ? LCT_GREY_ALPHA : LCT_GREY);
    Samples samples{std::move(image.pixels), static_cast<unsigned>(image.width), static_cast<unsigned>(image.height),
                    type, image.deep ? 16U : 8U};
    const LodePNGFilterStrategy filter = best_filter(samples);
    const Compressed compressed = filter_and_compress(std::move(samples), filter);
    return join_png(compressed.header, "", "", compressed.stream.view(), image.chunks);
}

}  // namespace tool
