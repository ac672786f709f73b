// TGA: palette, true colour or grey, with or without runs, stored from any corner.
#include <algorithm>
#include <cstring>
#include <utility>

#include "binary.hpp"
#include "formats.hpp"
#include "orientation.hpp"
#include "palette.hpp"
#include "tga_footer.hpp"

namespace codecs {
namespace {

constexpr std::size_t header_size = 18, longest_packet = 128;
constexpr unsigned runs_flag = 8, repeat_flag = 0x80;

enum Kind : unsigned { mapped = 1, true_color, grey };

/// By two bits of the header's last byte.
constexpr unsigned corners[] = {bottom_left, bottom_right, top_left, top_right};

/// How a TGA is laid out. The defaults are for an image from another format.
struct TgaMetadata : Metadata {
    std::string id;
    std::string screen_position = std::string(4, '\0');
    unsigned corner = 0, first_entry = 0, color_bits = 0;
    bool has_runs = true;
    std::string spare_bytes;  ///< of 32-bit pixels whose fourth byte is not alpha
    TgaFooter footer;
};

struct Header {
    unsigned id_size, kind, first_entry, entry_count, entry_bits, pixel_bits, alpha_bits, corner;
    bool has_runs;
    Dimensions dimensions;

    explicit Header(std::string_view file) {
        const auto unknown = [] { return Error("not an image of a known kind (PNG, DMI, JPEG, GIF, TGA or BMP)"); };
        if (file.size() < header_size) throw unknown();
        const unsigned has_map = byte_at(file, 1), descriptor = byte_at(file, 17);
        id_size = byte_at(file, 0);
        kind = byte_at(file, 2) & ~runs_flag;
        has_runs = (byte_at(file, 2) & runs_flag) != 0;
        first_entry = little_endian.read(file, 3, 2);
        entry_count = has_map == 1 ? little_endian.read(file, 5, 2) : 0;
        entry_bits = byte_at(file, 7);
        pixel_bits = byte_at(file, 16);
        alpha_bits = descriptor & 15U;
        corner = descriptor >> 4U & 3U;

        const unsigned bits = color_bits();
        const bool is_color = bits == 15 || bits == 16 || bits == 24 || bits == 32;
        const bool is_short = pixel_bits == 8 || pixel_bits == 16;
        const bool known = kind == mapped ? has_map == 1 && is_color && is_short
                           : kind == grey ? is_short
                                          : kind == true_color && is_color;
        if (!known || has_map > 1) throw unknown();
        if (descriptor >> 6U != 0) throw Error("TGA with interleaved rows is not supported");
        dimensions = checked_dimensions(little_endian.read(file, 12, 2), little_endian.read(file, 14, 2));
    }

    unsigned color_bits() const { return kind == mapped ? entry_bits : pixel_bits; }
};

constexpr std::size_t bytes_for(unsigned bits) { return (bits + 7) / 8; }

/// How a pixel or a palette entry is stored.
struct ColorLayout {
    std::size_t size;
    bool is_grey, has_alpha;

    cm::Rgba8 read(const unsigned char* in) const {
        constexpr std::uint8_t opaque = 255;
        if (is_grey) return {in[0], in[0], in[0], has_alpha ? in[1] : opaque};
        if (size > 2) return {in[2], in[1], in[0], has_alpha ? in[3] : opaque};
        const unsigned word = in[0] | unsigned{in[1]} << 8U;
        const auto five_bits = [word](unsigned shift) { return scaled_to_byte(word >> shift & 31U, 31); };
        return {five_bits(10), five_bits(5), five_bits(0), has_alpha ? scaled_to_byte(word >> 15U, 1) : opaque};
    }

    /// Requires whole bytes for the channels. Closes the colours up in place.
    void pack(Buffer& colors) const {
        unsigned char* out = colors.data();
        std::for_each_n(reinterpret_cast<const cm::Rgba8*>(out), colors.size() / 4, [&](cm::Rgba8 p) {
            *out++ = p.b;
            if (!is_grey) *out++ = p.g;
            if (!is_grey) *out++ = p.r;
            if (size % 2 == 0) *out++ = p.a;
        });
        colors.truncate(colors.size() / 4 * size);
    }
};

/// Many programs store 8 bits of alpha without declaring them, but 16-bit colour has alpha only if the header says so.
ColorLayout layout_of(const Header& header, const TgaFooter& footer) {
    const unsigned bits = header.color_bits();
    const bool has_room = bits == 32 || (bits == 16 && (header.kind == grey || header.alpha_bits > 0));
    const bool denied = footer.alpha() == TgaFooter::Alpha::ignored || footer.alpha() == TgaFooter::Alpha::undefined ||
                        (footer.alpha() == TgaFooter::Alpha::none && header.alpha_bits == 0);
    return {bytes_for(bits), header.kind == grey, has_room && !denied};
}

Buffer expand_runs(std::string_view data, std::size_t count, std::size_t size) {
    if (count > data.size() * longest_packet) throw CutShort();
    Buffer stored(count * size);
    for (std::size_t done = 0; done < count;) {
        const unsigned packet = byte_at(take(data, 1), 0);
        const std::size_t length = std::min(packet % longest_packet + 1, count - done);
        const bool repeats = packet >= repeat_flag;
        const std::string_view values = take(data, repeats ? size : length * size);
        unsigned char* const out = stored.data() + done * size;
        for (std::size_t at = 0; at < length * size; at += values.size()) {
            std::memcpy(out + at, values.data(), values.size());
        }
        done += length;
    }
    return stored;
}

/// Packets end with their row, as version 2 asks.
void append_runs(std::string& file, std::string_view row, std::size_t size) {
    while (!row.empty()) {
        const std::size_t most = std::min(row.size() / size, longest_packet);
        const auto same_as_next = [&](std::size_t i) {
            return i + 1 < most && row.substr(i * size, size) == row.substr((i + 1) * size, size);
        };
        const bool repeats = same_as_next(0);
        std::size_t length = 1;
        while (length < most && (repeats ? same_as_next(length - 1) : !same_as_next(length))) ++length;
        file += static_cast<char>((length - 1) | (repeats ? repeat_flag : 0));
        file += take(row, length * size).substr(0, repeats ? size : length * size);
    }
}

/// Entries that the map leaves out, before it or after, are opaque black.
Image read_mapped(const Header& header, const ColorLayout& layout, std::string_view map, const unsigned char* stored) {
    if (header.entry_count == 0) throw Error("damaged: the palette is missing");
    Palette palette(header.first_entry, {0, 0, 0, 255});
    while (!map.empty()) palette.push_back(layout.read(unsigned_data(take(map, layout.size))));
    Image image = blank_image(header.dimensions);
    if (header.pixel_bits == 8) {
        Buffer indices(image.pixel_count());
        std::memcpy(indices.data(), stored, indices.size());
        set_indices(image, {std::move(indices), 8, std::move(palette), {}, {}});
        return image;
    }
    palette.resize(65536, {0, 0, 0, 255});
    for (std::size_t i = 0; i < image.pixel_count(); ++i) {
        image.colors()[i] = palette[stored[2 * i] | unsigned{stored[2 * i + 1]} << 8U];
    }
    return image;
}

Image read_direct(const Header& header, const ColorLayout& layout, const unsigned char* stored) {
    Image image = blank_image(header.dimensions);
    std::generate_n(image.colors(), image.pixel_count(),
                    [&] { return layout.read(std::exchange(stored, stored + layout.size)); });
    return image;
}

std::shared_ptr<TgaMetadata> read_metadata(const Header& header, std::string_view file) {
    auto metadata = std::make_shared<TgaMetadata>();
    metadata->id = slice(file, header_size, header.id_size);
    metadata->screen_position = file.substr(8, 4);
    metadata->corner = header.corner;
    metadata->first_entry = header.kind == mapped ? header.first_entry : 0;
    metadata->color_bits = header.color_bits();
    metadata->has_runs = header.has_runs;
    try {
        metadata->footer = TgaFooter(file);
    } catch (const CutShort&) {
        metadata->warnings.emplace_back("the notes after the pixels are damaged, and were dropped");
    }
    return metadata;
}

}  // namespace

Dimensions measure_tga(std::string_view start) { return Header(start).dimensions; }

Image decode_tga(std::string&& file) {
    const Header header(file);
    const auto metadata = read_metadata(header, file);
    const ColorLayout layout = layout_of(header, metadata->footer);

    std::string_view rest = std::string_view(file).substr(header_size + header.id_size);
    const std::string_view map = take(rest, header.entry_count * bytes_for(header.entry_bits));
    const std::size_t count = header.dimensions.pixel_count(), size = bytes_for(header.pixel_bits);
    const Buffer from_runs = header.has_runs ? expand_runs(rest, count, size) : Buffer();
    const unsigned char* const stored = header.has_runs ? from_runs.data() : unsigned_data(take(rest, count * size));

    Image image =
        header.kind == mapped ? read_mapped(header, layout, map, stored) : read_direct(header, layout, stored);
    image.grey = layout.is_grey;
    image.has_alpha = layout.has_alpha;
    image.premultiplied = metadata->footer.alpha() == TgaFooter::Alpha::premultiplied;
    image.metadata = metadata;
    if (layout.has_alpha && header.alpha_bits == 0) ignore_unused_alpha(image);
    for (std::size_t i = 0; size == 4 && !image.has_alpha && i < count; ++i)
        metadata->spare_bytes += static_cast<char>(stored[4 * i + 3]);
    turn_for_display(image, corners[header.corner]);
    return image;
}

std::string encode_tga(Image image) {
    const TgaMetadata usual;
    const auto* const own = image.metadata_as<TgaMetadata>();
    const TgaMetadata& style = own != nullptr ? *own : usual;
    turn_for_storage(image, corners[style.corner]);

    const Kind kind = image.indexed ? mapped : needs_color(image) ? true_color : grey;
    const bool alpha = needs_alpha(image);
    const std::size_t padding = alpha || style.color_bits == 32 ? 1 : 0;
    const ColorLayout layout{(kind == grey ? 1 : 3) + padding, kind == grey, alpha};
    const std::size_t entry_count = image.indexed ? image.color_count() : 0;
    for (std::size_t i = 0; !alpha && i < style.spare_bytes.size(); ++i)
        image.colors()[i].a = static_cast<std::uint8_t>(style.spare_bytes[i]);
    layout.pack(image.pixels);
    std::string_view stored = image.indexed ? image.indices->bytes.view() : image.pixels.view();
    const std::size_t size = image.indexed ? 1 : layout.size;
    const std::size_t first_entry =
        image.indexed
            ? std::min<std::size_t>(style.first_entry,
                                    *std::min_element(unsigned_data(stored), unsigned_data(stored) + stored.size()))
            : 0;

    std::string file;
    file.reserve(2048 + stored.size() + stored.size() / longest_packet + image.row_count());
    const auto append = [&file](std::initializer_list<std::size_t> fields, unsigned field_size) {
        for (const std::size_t field : fields) file += little_endian.bytes(field, field_size);
    };
    append({style.id.size(), image.indexed ? 1U : 0U, kind | (style.has_runs ? runs_flag : 0)}, 1);
    append({first_entry, entry_count - first_entry}, 2);
    append({image.indexed ? 8 * layout.size : 0}, 1);
    file += style.screen_position;
    append({image.row_length(), image.row_count()}, 2);
    append({8 * size, (alpha ? 8U : 0U) | style.corner << 4U}, 1);
    file += style.id;
    if (image.indexed) file += image.pixels.view().substr(first_entry * layout.size);
    while (style.has_runs && !stored.empty()) append_runs(file, take(stored, image.row_length() * size), size);
    file += stored;
    style.footer.append_to(file, alpha);
    return file;
}

}  // namespace codecs
