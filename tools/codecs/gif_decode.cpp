// giflib walks the file and checks every frame. We note where the colour tables lie, and keep the first picture.
#include <gif_lib.h>

#include <algorithm>

#include "binary.hpp"
#include "formats.hpp"
#include "gif.hpp"
#include "palette.hpp"

namespace codecs {
namespace {

/// The order in which rows are stored.
std::vector<std::size_t> stored_rows(const GifImageDesc& frame) {
    using Passes = std::vector<std::pair<int, int>>;  // each a first row and a step
    std::vector<std::size_t> rows;
    for (const auto& [first, step] : frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < frame.Height; y += step) rows.push_back(static_cast<std::size_t>(y));
    }
    return rows;
}

class GifReader {
public:
    explicit GifReader(std::string&& file) {
        metadata_->file = std::move(file);
        const Dimensions screen = measure_gif(metadata_->file);
        int error = 0;
        gif_.reset(DGifOpen(this, feed, &error));
        if (!gif_) fail(error);
        static_cast<Dimensions&>(image_) = screen;
        if (gif_->SColorMap != nullptr) global_ = add_table(*gif_->SColorMap, position_);
    }

    Image read() && {
        // The end mark is often missing, which loses nothing.
        while (frames_ == 0 || position_ < metadata_->file.size()) {
            if (byte_at(metadata_->file, position_) == 0) {
                ++position_;  // a stray terminator, which some writers leave
                continue;
            }
            const std::size_t start = position_;
            GifRecordType record = UNDEFINED_RECORD_TYPE;
            check(DGifGetRecordType(gif_.get(), &record));
            if (record == TERMINATE_RECORD_TYPE) break;
            record == EXTENSION_RECORD_TYPE ? read_extension(start) : read_frame();
        }
        if (frames_ == 0) throw Error("the image is empty: the GIF has no frame");
        metadata_->animated = frames_ > 1;
        image_.has_alpha = !is_opaque(image_);
        image_.metadata = metadata_;
        return std::move(image_);
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    /// A part of the image's `color_tables`.
    struct Table {
        std::size_t first = 0, size = 0;
    };

    static int feed(GifFileType* gif, GifByteType* out, int wanted) {
        GifReader& reader = *static_cast<GifReader*>(gif->UserData);
        const std::size_t count = reader.metadata_->file.copy(reinterpret_cast<char*>(out),
                                                              static_cast<std::size_t>(wanted), reader.position_);
        reader.position_ += count;
        reader.ran_out_ = static_cast<int>(count) < wanted;
        return static_cast<int>(count);
    }

    [[noreturn]] void fail(int error) const {
        if (ran_out_) throw CutShort();
        if (error == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
        const char* const reason = GifErrorString(error);
        throw Error(std::string("damaged: ") + (reason != nullptr ? reason : "the GIF cannot be read"));
    }

    void check(int status) const {
        if (status == GIF_ERROR) fail(gif_->Error);
    }

    /// `end` is where the table ends in the file.
    Table add_table(const ColorMapObject& map, std::size_t end) {
        const Table table{image_.color_tables.size(), static_cast<std::size_t>(map.ColorCount)};
        for (std::size_t i = 0; i < table.size; ++i) {
            image_.color_tables.push_back({map.Colors[i].Red, map.Colors[i].Green, map.Colors[i].Blue, 255});
            metadata_->entries.push_back({end - 3 * (table.size - i), std::nullopt});
        }
        return table;
    }

    void add_clear_entry(cm::Rgba8 color) {
        image_.color_tables.push_back({color.r, color.g, color.b, 0});
        metadata_->entries.push_back({std::nullopt, 0});
    }

    void read_extension(std::size_t start) {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(gif_.get(), &code, &block));
        GraphicsControlBlock control{};
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr &&
            DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
            clear_index_ = control.TransparentColor;
        }
        while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
        if (code == COMMENT_EXT_FUNC_CODE || code == APPLICATION_EXT_FUNC_CODE) {
            metadata_->notes.append(metadata_->file, start, position_ - start);
        }
    }

    void read_frame() {
        check(DGifGetImageHeader(gif_.get()));
        const GifImageDesc& frame = gif_->Image;
        // giflib has read one byte past a local table: the code size.
        const Table table = frame.ColorMap != nullptr ? add_table(*frame.ColorMap, position_ - 1) : global_;
        if (table.size == 0) throw Error("damaged: a frame has no colour table");
        const Dimensions size =
            checked_dimensions(static_cast<unsigned>(frame.Width), static_cast<unsigned>(frame.Height));

        Indices indices{Buffer(size.pixel_count()), 1, {}, {}, {}};
        for (const std::size_t y : stored_rows(frame)) {
            check(DGifGetLine(gif_.get(), indices.bytes.data() + y * size.row_length(), frame.Width));
        }
        const IndexSet used = used_indices(indices);
        for (std::size_t i = 0; i < palette_limit; ++i) {
            const bool clear = static_cast<int>(i) == clear_index_;
            if (used[i] && !clear && i >= table.size) throw Error("damaged: a pixel points beyond its colour table");
            if (i >= table.size && static_cast<int>(i) > clear_index_) continue;
            cm::Rgba8 color = i < table.size ? image_.color_tables[table.first + i] : cm::Rgba8{0, 0, 0, 255};
            if (used[i] && clear) add_clear_entry(color);
            if (used[i] && !clear) metadata_->entries[table.first + i].alpha = 255;
            color.a = clear ? 0 : 255;
            indices.palette.push_back(color);
        }
        if (frames_++ == 0) keep_picture(frame, size, std::move(indices));
        clear_index_ = NO_TRANSPARENT_COLOR;
    }

    /// As browsers show it: the screen grows to hold the frame, and is clear around it.
    void keep_picture(const GifImageDesc& frame, const Dimensions& size, Indices indices) {
        static_cast<Dimensions&>(image_) =
            checked_dimensions(static_cast<unsigned>(std::max(image_.width, frame.Left + frame.Width)),
                               static_cast<unsigned>(std::max(image_.height, frame.Top + frame.Height)));
        if (size.pixel_count() == image_.pixel_count()) return set_indices(image_, std::move(indices));

        // The border is of real pixels, as the frame may have no index to spare. Encoding finds the indices again.
        const cm::Rgba8 border = clear_index_ == NO_TRANSPARENT_COLOR
                                     ? cm::Rgba8{}
                                     : indices.palette[static_cast<std::size_t>(clear_index_)];
        add_clear_entry(border);
        image_.pixels = Buffer(image_.decoded_size());
        std::fill_n(image_.colors(), image_.pixel_count(), border);
        Buffer screen = Buffer::zeroed(image_.pixel_count());
        std::fill_n(screen.data(), screen.size(), std::max(clear_index_, 0));
        for (std::size_t i = 0; i < size.pixel_count(); ++i) {
            const std::size_t x = i % size.row_length() + static_cast<std::size_t>(frame.Left),
                              y = i / size.row_length() + static_cast<std::size_t>(frame.Top);
            const unsigned char index = screen.data()[y * image_.row_length() + x] = indices.bytes.data()[i];
            image_.colors()[y * image_.row_length() + x] = indices.palette[index];
        }
        indices.bytes = std::move(screen);
        image_.indices = std::make_shared<Indices>(std::move(indices));
    }

    std::shared_ptr<GifMetadata> metadata_ = std::make_shared<GifMetadata>();
    std::size_t position_ = 0;
    bool ran_out_ = false;
    std::unique_ptr<GifFileType, Close> gif_;
    Image image_;
    Table global_;
    int clear_index_ = NO_TRANSPARENT_COLOR;  ///< of the next frame
    std::size_t frames_ = 0;
};

}  // namespace

Dimensions measure_gif(std::string_view start) {
    // Some writers leave the screen's size to the first frame.
    return checked_dimensions(std::max(little_endian.read(start, 6, 2), 1U),
                              std::max(little_endian.read(start, 8, 2), 1U));
}

Image decode_gif(std::string&& file) { return GifReader(std::move(file)).read(); }

}  // namespace codecs
