// An image in memory, with all that its file held besides pixels.
#pragma once

#include <colormatrix/image.hpp>
#include <string>
#include <vector>

#include "buffer.hpp"
#include "error.hpp"

namespace codecs {

namespace cm = colormatrix;

enum class Format { png, jpeg, tga, bmp, gif };

/// How stored values stand for light.
enum class Transfer { srgb, linear, other };

/// What has been done to an image, which tells how far its input's size is a guide to the result's.
enum class Change { each_channel_alone, channels_mixed, through_a_mask };

/// What a recolouring does not change. Each format derives from this to keep what only that format can hold.
struct Metadata {
    virtual ~Metadata() = default;

    std::string exif;     ///< a TIFF structure, without its thumbnail
    std::string profile;  ///< ICC
    Transfer transfer = Transfer::srgb;
    std::uint32_t across_per_metre = 0, down_per_metre = 0;  ///< the resolution as stored, or 0
    std::string dmi_description;                             ///< empty unless it is a DMI
    bool animated = false;
    std::vector<std::string> warnings;  ///< of damage that was passed over
};

using Palette = std::vector<cm::Rgba8>;

/// A palette image's pixels.
struct Indices {
    Buffer bytes;       ///< one each, and all within the palette
    unsigned bits = 8;  ///< of each in a file: 1, 2, 4 or 8
    Palette palette;    ///< before any recolouring

    /// The bodies of IHDR and IDAT, if these are a PNG's own indices, which need not be compressed again.
    std::string png_header, png_stream;
};

/// What a file's header tells.
struct Dimensions {
    int width = 0, height = 0;
    bool deep = false;  ///< 16 bits a channel

    std::size_t row_length() const { return static_cast<std::size_t>(width); }
    std::size_t row_count() const { return static_cast<std::size_t>(height); }
    std::size_t pixel_count() const { return row_length() * row_count(); }
    std::size_t decoded_size() const { return pixel_count() * (deep ? 8 : 4); }
    std::string size_text() const { return std::to_string(width) + "x" + std::to_string(height); }
};

/// Throws if the size is empty, or over the limit of 2^28 pixels.
Dimensions checked_dimensions(std::uint64_t width, std::uint64_t height, bool deep = false);

/// All but the colours.
struct ImageInfo : Dimensions {
    Format format = Format::png;
    bool grey = false, has_alpha = false;  ///< how the file stored it
    bool premultiplied = false;            ///< which only a TGA can state
    Change change = Change::each_channel_alone;
    std::shared_ptr<const Metadata> metadata = std::make_shared<Metadata>();

    /// With `indexed`, these are the pixels. Without, they are what the pixels were, so that they can be again.
    std::shared_ptr<const Indices> indices;
    bool indexed = false;

    bool is_dmi() const { return !metadata->dmi_description.empty(); }

    /// The metadata, if the file was of the format that it belongs to.
    template <class FormatMetadata>
    const FormatMetadata* metadata_as() const {
        return dynamic_cast<const FormatMetadata*>(metadata.get());
    }
};

/// The picture is always as it is displayed: top row first, and turned as its EXIF data asks.
struct Image : ImageInfo {
    Buffer pixels;  ///< Rgba16 if `deep`, and otherwise Rgba8. If `indexed`, this is the palette.

    /// A GIF's colour tables, for all its frames. Whatever recolours the palette must recolour these too.
    Palette color_tables;

    /// The pixels, or the palette as one row.
    template <class Pixel>
    cm::ImageView<Pixel> view() const {
        if (indexed) return {pixels.data(), static_cast<int>(pixels.size() / sizeof(Pixel)), 1};
        return {pixels.data(), width, height};
    }

    /// Calls `work` with the view of the right depth.
    template <class Work>
    auto visit(const Work& work) const {
        return deep ? work(view<cm::Rgba16>()) : work(view<cm::Rgba8>());
    }

    /// Requires 8-bit pixels or a palette.
    cm::Rgba8* colors() const { return reinterpret_cast<cm::Rgba8*>(pixels.data()); }
    std::size_t color_count() const { return pixels.size() / sizeof(cm::Rgba8); }
};

/// An image whose pixels are yet to be written.
Image blank_image(const Dimensions& dimensions);

/// The same but for the pixels or palette, which are yet to be written.
Image blank_like(const Image& image);

/// With real pixels in place of a palette. Throws on an animation, which is more than one picture.
Image expanded(Image image);

/// A copy with real 8-bit pixels. Of an animation, it is the first frame.
Image to_rgba8(const Image& image);

/// Whether that is true of every pixel.
bool is_opaque(const Image& image);
bool is_grey(const Image& image);

/// A file keeps as few channels as its input had, unless the result needs more.
inline bool needs_color(const Image& image) { return !image.grey || !is_grey(image); }
inline bool needs_alpha(const Image& image) { return image.has_alpha || !is_opaque(image); }

/// For files whose fourth channel may be padding: if it is 0 throughout, the image is opaque and has no alpha.
void ignore_unused_alpha(Image& image);

}  // namespace codecs
