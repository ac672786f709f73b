// BMP, in all the header versions of Windows and OS/2. What we write has the last of them, which states a colour space.
#include <algorithm>

#include "binary.hpp"
#include "color_profile.hpp"
#include "formats.hpp"
#include "palette.hpp"

namespace codecs {
namespace {

constexpr std::uint32_t file_header_size = 14;
constexpr std::uint32_t core_size = 12, alpha_mask_size = 56, os2_size = 64, v5_size = 124;

enum Compression : std::uint32_t { none, runs_of_bytes, runs_of_nibbles, masks, jpeg, png, masks_with_alpha };

/// Offsets from the start of the file. The masks stand at theirs even after a header that is too short to hold them.
constexpr std::size_t pixels_link = 10, masks_offset = 54, color_space_offset = 70, profile_link = 126;

struct BmpMetadata : Metadata {
    unsigned bits = 0;
};

struct Header {
    std::uint32_t size, bits, compression, palette_size, across_per_metre, down_per_metre;
    Dimensions dimensions;
    bool top_down;

    explicit Header(std::string_view file) : size(little_endian.read(file, file_header_size, 4)) {
        if (size != core_size && (size < 16 || size > v5_size))
            throw Error("damaged: the BMP header has no known size");
        // OS/2 may end its header at any field, and the rest are zero.
        std::string fields(slice(file, file_header_size, size));
        fields.resize(v5_size);
        const auto field = [&](std::size_t offset) { return little_endian.read(fields, offset, 4); };
        const bool core = size == core_size;
        const std::int64_t width = core ? little_endian.read(fields, 4, 2) : field(4);
        const std::int64_t height =
            core ? std::int64_t{little_endian.read(fields, 6, 2)} : static_cast<std::int32_t>(field(8));
        bits = little_endian.read(fields, core ? 10 : 14, 2);
        compression = field(16);
        across_per_metre = field(24);
        down_per_metre = field(28);
        palette_size = field(32);
        top_down = height < 0;
        dimensions =
            checked_dimensions(static_cast<std::uint64_t>(width), static_cast<std::uint64_t>(std::abs(height)));
        require_supported();
    }

    bool has_runs() const { return compression == runs_of_bytes || compression == runs_of_nibbles; }
    bool has_masks() const { return compression == masks || compression == masks_with_alpha; }

    /// Where a stored row starts among the image's pixels.
    std::size_t row_start(std::size_t stored_row) const {
        return (top_down ? stored_row : dimensions.row_count() - 1 - stored_row) * dimensions.row_length();
    }

private:
    void require_supported() const {
        if (size == os2_size && compression >= masks)
            throw Error("BMP with OS/2's Huffman or 24-bit runs is not supported");
        if (compression == jpeg || compression == png) throw Error("a BMP that wraps a JPEG or a PNG is not supported");
        const bool direct = bits == 16 || bits == 24 || bits == 32;
        const bool known = compression == none              ? direct || bits == 1 || bits == 2 || bits == 4 || bits == 8
                           : compression == runs_of_bytes   ? bits == 8
                           : compression == runs_of_nibbles ? bits == 4
                                                            : direct && has_masks();
        if (known) return;
        throw Error("a BMP of " + std::to_string(bits) + " bits with compression " + std::to_string(compression) +
                    " is damaged or not supported");
    }
};

/// Rows are padded to four bytes.
std::size_t row_size(const Dimensions& image, std::size_t bits) { return (image.row_length() * bits + 31) / 32 * 4; }

/// Some writers leave the padding off the last row.
void require_all_rows(const Header& header, std::string_view data) {
    const Dimensions& size = header.dimensions;
    slice(data, (size.row_count() - 1) * row_size(size, header.bits), (size.row_length() * header.bits + 7) / 8);
}

Palette read_palette(const Header& header, std::string_view before_pixels) {
    const std::size_t entry_size = header.size == core_size ? 3 : 4;
    const std::size_t most = std::size_t{1} << header.bits;
    const std::size_t stated = header.palette_size == 0 ? most : std::min<std::size_t>(header.palette_size, most);
    Palette palette;
    for (std::string_view rest = before_pixels; palette.size() < stated && rest.size() >= entry_size;) {
        const unsigned char* const entry = unsigned_data(take(rest, entry_size));
        palette.push_back({entry[2], entry[1], entry[0], 255});
    }
    if (palette.empty()) throw Error("damaged: the palette is missing");
    return palette;
}

/// Pixels that the runs skip have index 0.
void read_runs(const Header& header, std::string_view data, unsigned char* indices) {
    enum Escape { end_of_row, end_of_image, skip };
    const std::size_t width = header.dimensions.row_length(), height = header.dimensions.row_count();
    std::size_t x = 0, y = 0;
    // The end mark is sometimes left out after the last row.
    while (y < height && !(data.empty() && y == height - 1 && x >= width)) {
        const unsigned char* const code = unsigned_data(take(data, 2));
        std::size_t count = code[0];
        unsigned char run[256];
        if (count > 0) {
            unsigned char repeated[256];
            std::fill_n(repeated, count, code[1]);
            unpack_bits(repeated, count, header.bits, run);
        } else if (code[1] == end_of_image) {
            return;
        } else if (code[1] == end_of_row) {
            x = 0;
            ++y;
        } else if (code[1] == skip) {
            const unsigned char* const distance = unsigned_data(take(data, 2));
            x += distance[0];
            y += distance[1];
        } else {
            count = code[1];
            unpack_bits(unsigned_data(take(data, (count * header.bits + 15) / 16 * 2)), count, header.bits, run);
        }
        // Writers may code a row's padding too, but no more.
        if (count > 0 && (x + count) * header.bits > 8 * row_size(header.dimensions, header.bits)) {
            throw Error("damaged: a run goes past the end of its row");
        }
        if (count > 0 && x < width) std::copy_n(run, std::min(count, width - x), indices + header.row_start(y) + x);
        x += count;
    }
}

Buffer read_indices(const Header& header, std::string_view data) {
    const Dimensions& size = header.dimensions;
    if (!header.has_runs()) require_all_rows(header, data);
    Buffer indices = Buffer::zeroed(size.pixel_count());
    if (header.has_runs()) read_runs(header, data, indices.data());
    for (std::size_t y = 0; !header.has_runs() && y < size.row_count(); ++y) {
        unpack_bits(unsigned_data(data) + y * row_size(size, header.bits), size.row_length(), header.bits,
                    indices.data() + header.row_start(y));
    }
    return indices;
}

/// One channel of a pixel, by its mask.
class Channel {
public:
    Channel(std::uint32_t mask, std::uint8_t if_absent) : full_(mask) {
        for (; full_ != 0 && full_ % 2 == 0; full_ /= 2) ++shift_;
        if ((full_ & (full_ + 1)) != 0) throw Error("damaged: a channel's bits are not side by side");
        if (full_ > 255) throw Error("BMP with more than 8 bits a channel is not supported: save it as a 16-bit PNG");
        for (std::uint32_t i = 0; i <= full_; ++i) bytes_[i] = full_ == 0 ? if_absent : scaled_to_byte(i, full_);
    }

    bool exists() const { return full_ != 0; }
    std::uint8_t operator()(std::uint32_t pixel) const { return bytes_[pixel >> shift_ & full_]; }

private:
    std::uint32_t full_, shift_ = 0;
    std::uint8_t bytes_[256]{};
};

Image read_pixels(const Header& header, std::string_view file, std::string_view data) {
    const auto mask = [&](unsigned channel) -> std::uint32_t {
        constexpr std::uint32_t of_16_bits[] = {0x7c00, 0x3e0, 0x1f, 0},
                                of_32_bits[] = {0xff0000, 0xff00, 0xff, 0xff000000};
        const bool stated = channel < 3 || header.size >= alpha_mask_size || header.compression == masks_with_alpha;
        const std::uint32_t usual = header.bits == 16 ? of_16_bits[channel] : of_32_bits[channel];
        const std::uint32_t bits = !header.has_masks() ? usual
                                   : stated            ? little_endian.read(file, masks_offset + 4 * channel, 4)
                                                       : 0;
        return bits & UINT32_MAX >> (32 - header.bits);
    };
    const Channel red(mask(0), 0), green(mask(1), 0), blue(mask(2), 0), alpha(mask(3), 255);
    require_all_rows(header, data);
    Image image = blank_image(header.dimensions);
    image.has_alpha = alpha.exists();
    const unsigned pixel_size = header.bits / 8;
    for (std::size_t y = 0; y < image.row_count(); ++y) {
        const unsigned char* in = unsigned_data(data) + y * row_size(image, header.bits);
        cm::Rgba8* const row = image.colors() + header.row_start(y);
        for (std::size_t x = 0; x < image.row_length(); ++x) {
            std::uint32_t pixel = 0;
            for (unsigned i = 0; i < pixel_size; ++i) pixel |= std::uint32_t{*in++} << (8 * i);
            row[x] = {red(pixel), green(pixel), blue(pixel), alpha(pixel)};
        }
    }
    // Without masks the fourth byte is padding by the book, but many programs keep alpha there.
    if (image.has_alpha && !header.has_masks()) ignore_unused_alpha(image);
    return image;
}

std::shared_ptr<const Metadata> read_metadata(const Header& header, std::string_view file) {
    const auto metadata = std::make_shared<BmpMetadata>();
    metadata->bits = header.bits;
    metadata->across_per_metre = header.across_per_metre;
    metadata->down_per_metre = header.down_per_metre;
    if (header.size != v5_size || file.substr(color_space_offset, 4) != "DEBM") return metadata;
    try {
        metadata->profile = slice(file, std::uint64_t{file_header_size} + little_endian.read(file, profile_link, 4),
                                  little_endian.read(file, profile_link + 4, 4));
        metadata->transfer = transfer_of_profile(metadata->profile);
    } catch (const CutShort&) {
        metadata->warnings.emplace_back("the colour profile is cut short, and was dropped");
    }
    return metadata;
}

/// A BMP's palette has no alpha, and few programs read two bits a pixel.
unsigned bits_to_write(const Image& image) {
    if (image.indexed && is_opaque(image)) return image.indices->bits == 2 ? 4 : image.indices->bits;
    const auto* const own = image.metadata_as<BmpMetadata>();
    return needs_alpha(image) || (own != nullptr && own->bits == 32) ? 32 : 24;
}

void write_row(const Image& image, std::size_t y, unsigned bits, unsigned char* out) {
    const std::size_t width = image.row_length();
    if (image.indexed) return pack_bits(image.indices->bytes.data() + y * width, width, bits, out);
    std::for_each_n(image.colors() + y * width, width, [&](cm::Rgba8 p) {
        *out++ = p.b;
        *out++ = p.g;
        *out++ = p.r;
        if (bits == 32) *out++ = p.a;
    });
}

}  // namespace

Dimensions measure_bmp(std::string_view start) { return Header(start).dimensions; }

Image decode_bmp(std::string&& file) {
    const Header header(file);
    const std::size_t header_end = file_header_size + header.size;
    const std::size_t pixels_offset = little_endian.read(file, pixels_link, 4);
    if (pixels_offset < header_end) throw Error("damaged: the pixels start inside the header");
    const std::string_view before_pixels = slice(file, header_end, pixels_offset - header_end);
    const std::string_view data = std::string_view(file).substr(pixels_offset);

    Image image;
    if (header.bits > 8) {
        image = read_pixels(header, file, data);
    } else {
        static_cast<Dimensions&>(image) = header.dimensions;
        Palette palette = read_palette(header, before_pixels);
        set_indices(image, {read_indices(header, data), header.bits, std::move(palette), {}, {}});
    }
    image.metadata = read_metadata(header, file);
    return image;
}  // NOLINT(clang-analyzer-unix.Malloc): it loses track of a Buffer that is moved

std::string encode_bmp(Image image) {
    const unsigned bits = bits_to_write(image);
    if (bits > 8) image = expanded(std::move(image));
    const std::size_t palette_size = image.indexed ? image.color_count() : 0;
    const std::string_view profile = profile_suits(image, true) ? image.metadata->profile : std::string_view();
    const std::size_t pixels_offset = file_header_size + v5_size + 4 * palette_size;
    const std::size_t pixels_size = row_size(image, bits) * image.row_count();
    const bool alpha = bits == 32 && needs_alpha(image);

    std::string file = "BM";
    file.reserve(pixels_offset + pixels_size + profile.size());
    const auto append = [&file](std::initializer_list<std::size_t> fields, unsigned size = 4) {
        for (const std::size_t field : fields) file += little_endian.bytes(field, size);
    };
    append({pixels_offset + pixels_size + profile.size(), 0, pixels_offset});
    append({v5_size, image.row_length(), image.row_count()});
    append({1, bits}, 2);
    append({alpha ? masks : none, pixels_size, image.metadata->across_per_metre, image.metadata->down_per_metre});
    append({palette_size, 0});
    if (alpha) append({0xff0000, 0xff00, 0xff, 0xff000000});
    file.resize(color_space_offset);
    file += profile.empty() ? "BGRs" : "DEBM";  // 'sRGB' and 'MBED', as little-endian numbers
    file.resize(profile_link - 4);
    constexpr std::size_t perceptual_intent = 4;
    append(
        {perceptual_intent, profile.empty() ? 0 : pixels_offset + pixels_size - file_header_size, profile.size(), 0});
    std::for_each_n(image.colors(), palette_size, [&](cm::Rgba8 p) { append({p.b, p.g, p.r, 0}, 1); });

    file.resize(pixels_offset + pixels_size);
    auto* const rows = reinterpret_cast<unsigned char*>(file.data()) + pixels_offset;
    for (std::size_t y = 0; y < image.row_count(); ++y) {
        write_row(image, y, bits, rows + (image.row_count() - 1 - y) * row_size(image, bits));
    }
    return file.append(profile);
}

}  // namespace codecs
