#include "png_rows.hpp"

#include <cstring>

#include "zlib.hpp"

namespace codecs {
namespace {

struct Method {
    LodePNGFilterStrategy filter;
    const unsigned char* row_filters = nullptr;  ///< for LFS_PREDEFINED
    bool interlaced = false;
    Effort effort = Effort::usual;
};

/// lodepng filters the rows and calls back to compress them. The callback keeps the stream, which spares two copies.
CompressedRows compress_by(const Samples& samples, const Method& method) {
    struct Context {
        Effort effort;
        Buffer stream;
    } context{method.effort, {}};
    Context* const pointer = &context;

    lodepng::State state;
    for (LodePNGColorMode* const mode : {&state.info_raw, &state.info_png.color}) {
        // lodepng would ask for the palette, and indices are filtered as greys are.
        mode->colortype = samples.type == LCT_PALETTE ? LCT_GREY : samples.type;
        mode->bitdepth = samples.depth;
    }
    state.info_png.interlace_method = method.interlaced ? 1 : 0;
    state.encoder.auto_convert = 0;
    state.encoder.filter_palette_zero = 0;
    state.encoder.filter_strategy = method.filter;
    state.encoder.predefined_filters = method.row_filters;
    state.encoder.zlibsettings.custom_context = &pointer;
    state.encoder.zlibsettings.custom_zlib = [](unsigned char** /*out*/, std::size_t* /*size*/,
                                                const unsigned char* rows, std::size_t size,
                                                const LodePNGCompressSettings* settings) {
        Context& own = **static_cast<Context* const*>(settings->custom_context);
        try {
            own.stream = compress({reinterpret_cast<const char*>(rows), size}, own.effort);
            return 0U;
        } catch (const std::bad_alloc&) {
            return 1U;
        }
    };
    std::vector<unsigned char> outline;
    if (lodepng::encode(outline, samples.bytes.data(), samples.width, samples.height, state) != 0) {
        throw std::bad_alloc();
    }
    std::string header(png_header({reinterpret_cast<const char*>(outline.data()), outline.size()}));
    header[9] = static_cast<char>(samples.type);
    return {header, std::move(context.stream)};
}

/// Pixel art packs best unfiltered and painted art with a filter, so each is tried on a few bands of rows.
LodePNGFilterStrategy likely_filter(const Samples& samples) {
    if (samples.type == LCT_PALETTE || samples.depth < 8) return LFS_ZERO;
    if (samples.bytes.size() < 32768) return LFS_ZERO;  // the trial would cost more than it could save
    const std::size_t row_size = samples.bytes.size() / samples.height;
    const unsigned band_rows = std::min(samples.height, 8U);
    const unsigned bands = std::clamp(samples.height / (16 * band_rows), 1U, 8U);
    const Samples trial{Buffer(row_size * band_rows * bands), samples.width, band_rows * bands, samples.type,
                        samples.depth};
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t first_row = (samples.height - band_rows) * (2 * band + 1) / (2 * std::size_t{bands});
        std::memcpy(trial.bytes.data() + band * band_rows * row_size, samples.bytes.data() + first_row * row_size,
                    band_rows * row_size);
    }
    const auto trial_size = [&](LodePNGFilterStrategy filter) { return compress_by(trial, {filter}).stream.size(); };
    // Over a whole image, unfiltered rows find more repeats than a thin band shows.
    return trial_size(LFS_FOUR) * 10 < trial_size(LFS_ZERO) * 8 ? LFS_FOUR : LFS_ZERO;
}

/// The best of the methods tried so far.
class Search {
public:
    Search(const Samples& samples, const Method& first)
        : samples_(samples), method_(first), rows_(compress_by(samples, first)) {}

    const Method& method() const { return method_; }
    std::size_t size() const { return rows_.stream.size(); }
    CompressedRows take() { return std::move(rows_); }

    void attempt(const Method& method) {
        CompressedRows rows = compress_by(samples_, method);
        if (rows.stream.size() >= size()) return;
        method_ = method;
        rows_ = std::move(rows);
    }

private:
    const Samples& samples_;
    Method method_;
    CompressedRows rows_;
};

}  // namespace

CompressedRows compress_rows(const Samples& samples, const PngStorage* input, Change change) {
    const LodePNGFilterStrategy likely = likely_filter(samples);
    Search search(samples, {likely});
    if (input == nullptr || change == Change::through_a_mask) return search.take();
    const auto has_grown = [&](std::size_t percent, std::size_t bytes) {
        return search.size() > input->stream_size * (100 + percent) / 100 + bytes;
    };

    // The input's own filters suit the same picture in other colours.
    const Method own{input->interlaced ? LFS_MINSUM : LFS_PREDEFINED, input->filters.data()};
    const bool own_is_likely =
        !input->interlaced && std::all_of(input->filters.begin(), input->filters.end(),
                                          [&](unsigned char filter) { return filter == likely; });
    if (!own_is_likely && has_grown(5, 16)) search.attempt(own);

    if (change == Change::channels_mixed) return search.take();

    // More channels explain a larger file, and no effort helps with noise.
    const LodePNGColorMode mode = lodepng_color_mode_make(samples.type, samples.depth);
    const auto is_bloated = [&] {
        return has_grown(20, 150) && lodepng_get_bpp(&mode) <= input->bits_per_pixel &&
               3 * search.size() < samples.bytes.size();
    };
    for (const LodePNGFilterStrategy filter : {LFS_ZERO, LFS_ONE, LFS_TWO, LFS_FOUR}) {
        if (is_bloated() && filter != likely) search.attempt({filter});
    }
    for (const LodePNGFilterStrategy filter : {LFS_ZERO, LFS_MINSUM}) {
        if (is_bloated() && input->interlaced) search.attempt({filter, nullptr, true});
    }
    for (const Effort effort : {Effort::high, Effort::highest}) {
        for (Method method : {search.method(), own}) {
            method.effort = effort;
            if (is_bloated()) search.attempt(method);
        }
    }
    return search.take();
}

}  // namespace codecs
