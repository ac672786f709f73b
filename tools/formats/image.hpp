// An image in memory, with all that its file held besides pixels.
#pragma once

#include <colormatrix/image.hpp>
#include <string>
#include <vector>

#include "bytes.hpp"
#include "failure.hpp"

namespace tool {

enum class Format { png, jpeg, tga, bmp };

/// A PNG chunk that is carried from input to output.
struct Chunk {
    std::string type, body;
    bool after_pixels = false;
};

/// A palette PNG's pixels. A matrix leaves them as they are, so they are written back without being compressed again.
struct Indices {
    std::string header;      ///< the body of IHDR
    std::string compressed;  ///< the bodies of IDAT
    Buffer bytes;            ///< one index each
};

/// All but the pixels and the palette.
struct ImageInfo {
    int width = 0, height = 0;
    bool deep = false;  ///< 16 bits a channel
    Format format = Format::png;
    bool grey = false, has_alpha = false;  ///< how the file stored it
    std::vector<Chunk> chunks;

    std::size_t pixel_count() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    std::size_t decoded_size() const { return pixel_count() * (deep ? 8 : 4); }
    std::string size_text() const { return std::to_string(width) + "x" + std::to_string(height); }
};

struct Image : ImageInfo {
    Buffer pixels;  ///< Rgba16 if `deep`, and otherwise Rgba8. With `indices`, this is the palette.
    std::shared_ptr<const Indices> indices;

    /// The pixels, or the palette as one row.
    template <class Pixel>
    cm::ImageView<Pixel> view() const {
        if (indices) return {pixels.data(), static_cast<int>(pixels.size() / sizeof(Pixel)), 1};
        return {pixels.data(), width, height};
    }

    /// Calls `work` with the view of the right depth.
    template <class Work>
    auto visit(const Work& work) const {
        return deep ? work(view<cm::Rgba16>()) : work(view<cm::Rgba8>());
    }
};

/// Throws if an image of this size is over the limit of 2^28 pixels. Call it before allocating.
void require_sane_size(std::uint64_t width, std::uint64_t height);

/// An 8-bit image whose pixels are yet to be written.
Image blank_image(int width, int height);

/// The same but for the pixels or palette, which are yet to be written.
Image blank_like(const Image& image);

/// With real pixels in place of a palette.
Image expanded(Image image);

/// A copy with real 8-bit pixels.
Image to_rgba8(const Image& image);

bool is_opaque(const Image& image);

}  // namespace tool
