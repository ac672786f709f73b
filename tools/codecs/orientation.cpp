#include "orientation.hpp"

#include <algorithm>

namespace codecs {
namespace {

template <class Pixel>
Buffer turned(const Buffer& pixels, const Dimensions& stored, unsigned orientation) {
    const bool rows_reversed = orientation == bottom_right || orientation == bottom_left || orientation == right_top ||
                               orientation == right_bottom;
    const bool columns_reversed = orientation == top_right || orientation == bottom_right ||
                                  orientation == right_bottom || orientation == left_bottom;
    const std::size_t width = stored.row_length(), height = stored.row_count();
    const std::size_t column_step = exchanges_axes(orientation) ? height : 1;
    const std::size_t row_step = exchanges_axes(orientation) ? 1 : width;

    Buffer result(pixels.size());
    const auto* const in = reinterpret_cast<const Pixel*>(pixels.data());
    auto* const out = reinterpret_cast<Pixel*>(result.data());
    constexpr std::size_t strip = 16;  // columns at a time, so that the rows that they become stay in the cache
    for (std::size_t left = 0; left < width; left += strip) {
        for (std::size_t y = 0; y < height; ++y) {
            Pixel* const row = out + (rows_reversed ? height - 1 - y : y) * row_step;
            for (std::size_t x = left; x < std::min(left + strip, width); ++x) {
                row[(columns_reversed ? width - 1 - x : x) * column_step] = in[y * width + x];
            }
        }
    }
    return result;
}

}  // namespace

void turn_for_display(Image& image, unsigned orientation) {
    if (orientation == top_left) return;
    if (const auto old = image.indices) {
        image.indices = std::make_shared<Indices>(
            Indices{turned<std::uint8_t>(old->bytes, image, orientation), old->bits, old->palette, {}, {}});
    }
    if (!image.indexed) {
        image.pixels = (image.deep ? turned<std::uint64_t> : turned<std::uint32_t>)(image.pixels, image, orientation);
    }
    if (exchanges_axes(orientation)) std::swap(image.width, image.height);
}  // NOLINT(clang-analyzer-unix.Malloc): it loses track of a Buffer that is moved

void turn_for_storage(Image& image, unsigned orientation) {
    // The two quarter turns undo each other, and the rest undo themselves.
    turn_for_display(image, orientation == right_top     ? left_bottom
                            : orientation == left_bottom ? right_top
                                                         : orientation);
}

}  // namespace codecs
