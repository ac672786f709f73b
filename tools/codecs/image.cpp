#include "image.hpp"

#include <algorithm>
#include <cstring>

#include "binary.hpp"
#include "palette.hpp"

namespace codecs {
namespace {

/// Palette entries that no pixel uses do not count.
template <class Test>
bool all_pixels(const Image& image, const Test& test) {
    if (!image.indexed) {
        return image.visit(
            [&](auto view) { return std::all_of(&view(0, 0), &view(0, 0) + image.pixel_count(), test); });
    }
    const IndexSet used = used_indices(*image.indices);
    for (std::size_t i = 0; i < image.color_count(); ++i) {
        if (used[i] && !test(image.colors()[i])) return false;
    }
    return true;
}

}  // namespace

Dimensions checked_dimensions(std::uint64_t width, std::uint64_t height, bool deep) {
    if (width == 0 || height == 0) throw Error("the image is empty");
    if (width * height > 1U << 28U) {
        throw TooLarge("the image is too large: " + std::to_string(width) + "x" + std::to_string(height) +
                       " is over the limit of 268,435,456 pixels");
    }
    return {static_cast<int>(width), static_cast<int>(height), deep};
}

Image blank_image(const Dimensions& dimensions) {
    Image image;
    static_cast<Dimensions&>(image) =
        checked_dimensions(dimensions.row_length(), dimensions.row_count(), dimensions.deep);
    image.pixels = Buffer(image.decoded_size());
    return image;
}

Image blank_like(const Image& image) { return {image, Buffer(image.pixels.size()), image.color_tables}; }

Image expanded(Image image) {
    if (image.metadata->animated) {
        throw Error("this GIF is animated, and only a matrix can recolour all its frames: make it a sprite sheet");
    }
    image.color_tables.clear();
    return image.indexed ? to_rgba8(image) : std::move(image);
}

Image to_rgba8(const Image& image) {
    Image copy{image, Buffer(4 * image.pixel_count()), {}};
    copy.deep = copy.indexed = false;
    if (image.indexed) {
        const unsigned char* const indices = image.indices->bytes.data();
        std::transform(indices, indices + image.pixel_count(), copy.colors(),
                       [palette = image.colors()](unsigned char index) { return palette[index]; });
    } else if (image.deep) {
        const auto* const deep = reinterpret_cast<const std::uint16_t*>(image.pixels.data());
        std::transform(deep, deep + copy.pixels.size(), copy.pixels.data(),
                       [](std::uint16_t value) { return scaled_to_byte(value, 65535); });
    } else {
        std::memcpy(copy.pixels.data(), image.pixels.data(), copy.pixels.size());
    }
    return copy;
}

bool is_opaque(const Image& image) {
    return all_pixels(image, [full = image.deep ? 65535 : 255](const auto& p) { return p.a == full; });
}

bool is_grey(const Image& image) {
    return all_pixels(image, [](const auto& p) { return p.r == p.g && p.g == p.b; });
}

void ignore_unused_alpha(Image& image) {
    if (!all_pixels(image, [](const auto& p) { return p.a == 0; })) return;
    std::for_each_n(image.colors(), image.color_count(), [](cm::Rgba8& p) { p.a = 255; });
    image.has_alpha = false;
}

}  // namespace codecs
