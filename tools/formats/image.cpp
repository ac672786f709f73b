#include "image.hpp"

#include <algorithm>
#include <cstring>

namespace tool {

void require_sane_size(std::uint64_t width, std::uint64_t height) {
    if (width * height <= 1U << 28U) return;
    throw Failure("the image is too large: " + std::to_string(width) + "x" + std::to_string(height) +
                  " is over the limit of 268,435,456 pixels");
}

Image blank_image(int width, int height) {
    require_sane_size(static_cast<unsigned>(width), static_cast<unsigned>(height));
    Image image;
    image.width = width;
    image.height = height;
    image.pixels = Buffer(image.decoded_size());
    return image;
}

Image blank_like(const Image& image) { return {image, Buffer(image.pixels.size()), image.indices}; }

Image expanded(Image image) { return image.indices ? to_rgba8(image) : std::move(image); }

Image to_rgba8(const Image& image) {
    Image copy{image, Buffer(4 * image.pixel_count()), nullptr};
    copy.deep = false;
    unsigned char* const out = copy.pixels.data();
    if (image.indices) {
        const unsigned char* const indices = image.indices->bytes.data();
        for (std::size_t i = 0; i < image.pixel_count(); ++i) {
            std::memcpy(out + 4 * i, image.pixels.data() + std::size_t{4} * indices[i], 4);
        }
    } else if (image.deep) {
        const auto* const deep = reinterpret_cast<const std::uint16_t*>(image.pixels.data());
        std::transform(deep, deep + copy.pixels.size(), out,
                       [](unsigned value) { return static_cast<unsigned char>((value + 128) / 257); });
    } else {
        std::memcpy(out, image.pixels.data(), copy.pixels.size());
    }
    return copy;
}

bool is_opaque(const Image& image) {
    return image.visit([&](auto view) {
        const auto* const first = &view(0, 0);
        return std::all_of(first, first + image.pixels.size() / sizeof *first,
                           [&](const auto& p) { return p.a == (image.deep ? 65535 : 255); });
    });
}

}  // namespace tool
