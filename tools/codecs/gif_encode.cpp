#include <gif_lib.h>

#include <algorithm>

#include "formats.hpp"
#include "gif.hpp"
#include "palette.hpp"

namespace codecs {
namespace {

Error partial_transparency() { return Error{"GIF cannot hold partial transparency: each pixel is opaque or clear"}; }

bool is_partial(cm::Rgba8 color) { return color.a != 0 && color.a != 255; }

/// The file with its colour tables replaced, unless what is clear has changed.
std::optional<std::string> with_new_tables(const GifMetadata& own, const Palette& colors) {
    std::string file = own.file;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const auto& [offset, alpha] = own.entries[i];
        if (alpha && is_partial(colors[i])) throw partial_transparency();
        if (alpha && colors[i].a != alpha) return std::nullopt;
        if (offset) file.replace(*offset, 3, reinterpret_cast<const char*>(&colors[i]), 3);
    }
    return file;
}

/// Pixels that are clear count as one colour.
void require_palette(Image& image) {
    if (image.indexed) return;
    std::for_each_n(image.colors(), image.color_count(), [](cm::Rgba8& p) {
        if (is_partial(p)) throw partial_transparency();
        if (p.a == 0) p = {};
    });
    if (!make_indexed(image)) throw Error("GIF cannot hold more than 256 colours: write .png");
}

/// A GIF has one clear index, so any others become the first.
struct ClearIndex {
    int index = NO_TRANSPARENT_COLOR;
    GifPixelType renumbered[palette_limit]{};

    explicit ClearIndex(const Image& image) {
        const IndexSet used = used_indices(*image.indices);
        for (std::size_t i = 0; i < image.color_count(); ++i) {
            if (!used[i]) continue;
            const cm::Rgba8 color = image.colors()[i];
            if (is_partial(color)) throw partial_transparency();
            if (color.a == 0 && index == NO_TRANSPARENT_COLOR) index = static_cast<int>(i);
            renumbered[i] = static_cast<GifPixelType>(color.a == 0 ? static_cast<std::size_t>(index) : i);
        }
    }
};

std::string encode_still(const Image& image, std::string_view notes) {
    const ClearIndex clear(image);
    GifColorType colors[palette_limit]{};
    std::transform(image.colors(), image.colors() + image.color_count(), colors, [](cm::Rgba8 p) {
        return GifColorType{p.r, p.g, p.b};
    });
    const int bits = GifBitSize(static_cast<int>(image.color_count()));
    const ColorMapObject table{1 << bits, bits, false, colors};

    // Room for the worst case, a 12-bit code a pixel, so that nothing throws through giflib.
    std::string file;
    file.reserve(2048 + notes.size() + 2 * image.pixel_count());
    const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)
            ->append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count));
        return count;
    };
    const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    const auto check = [](bool succeeded) {
        if (!succeeded) throw std::bad_alloc();
    };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&file, append, nullptr), close);
    check(gif != nullptr);
    EGifSetGifVersion(gif.get(), true);
    check(EGifPutScreenDesc(gif.get(), image.width, image.height, 8, std::max(clear.index, 0), &table) == GIF_OK);
    file += notes;
    if (clear.index != NO_TRANSPARENT_COLOR) {
        const GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, clear.index};
        GifByteType block[4];
        EGifGCBToExtension(&control, block);
        check(EGifPutExtension(gif.get(), GRAPHICS_EXT_FUNC_CODE, sizeof block, block) == GIF_OK);
    }
    check(EGifPutImageDesc(gif.get(), 0, 0, image.width, image.height, false, nullptr) == GIF_OK);
    std::vector<GifPixelType> row(image.row_length());
    for (std::size_t y = 0; y < image.row_count(); ++y) {
        const unsigned char* const indices = image.indices->bytes.data() + y * row.size();
        std::transform(indices, indices + row.size(), row.begin(),
                       [&](unsigned char i) { return clear.renumbered[i]; });
        check(EGifPutLine(gif.get(), row.data(), image.width) == GIF_OK);
    }
    gif.reset();
    return file;
}

}  // namespace

std::string encode_gif(Image image) {
    const auto* const own = image.metadata_as<GifMetadata>();
    if (own != nullptr && !image.color_tables.empty()) {
        if (std::optional<std::string> file = with_new_tables(*own, image.color_tables)) return std::move(*file);
        if (own->animated) throw Error("an animated GIF cannot hold a change in which pixels are clear (alpha)");
    }
    require_palette(image);
    return encode_still(image, own != nullptr ? own->notes : std::string_view());
}

}  // namespace codecs
