// A window onto pixels that somebody else owns.
#pragma once

#include <cstddef>
#include <type_traits>

#include "detail/base/math.hpp"
#include "pixel.hpp"

namespace colormatrix {

/// Any width, any alignment, and a padded or negative stride. `ImageView<const Pixel>` only reads. A palette is a view
/// one row high. Functions that take a view check it, so making one never fails.
template <class Pixel>
class ImageView {
public:
    static constexpr Format format = pixel_format<std::remove_const_t<Pixel>>;
    static_assert(format.count > 0, "this struct is not a pixel: declare its channels with colormatrix::pixel_format");
    static_assert(format.count == 0 || format.size() == sizeof(Pixel),
                  "this pixel's size differs from its pixel_format");

private:
    template <class T>
    using LikePixel = std::conditional_t<std::is_const_v<Pixel>, const T, T>;
    using ChannelValue = std::conditional_t<format.channel_size() == 1, std::uint8_t,
                                            std::conditional_t<format.channel_size() == 2, std::uint16_t, float>>;

    template <class T>
    static constexpr bool holds_pixels = std::is_convertible_v<T*, LikePixel<void>*> &&
                                         (std::is_same_v<const T, const Pixel> ||
                                          std::is_same_v<const T, const ChannelValue> || std::is_void_v<T> ||
                                          std::is_same_v<const T, const unsigned char> ||
                                          std::is_same_v<const T, const std::byte> ||
                                          (sizeof(Pixel) == 4 && std::is_same_v<const T, const std::uint32_t>));

public:
    using Byte = LikePixel<unsigned char>;

    COLORMATRIX_API constexpr ImageView() = default;

    /// `pixels` points to the top left pixel, as pixels, channels, bytes or void. `stride_bytes` leads from each row to
    /// the one below.
    template <class T, std::enable_if_t<holds_pixels<T>, int> = 0>
    COLORMATRIX_API ImageView(T* pixels, int width, int height, std::ptrdiff_t stride_bytes)
        : ImageView(static_cast<Byte*>(static_cast<LikePixel<void>*>(pixels)), width, height, stride_bytes, false) {}

    /// Rows with no padding between them.
    template <class T, std::enable_if_t<holds_pixels<T>, int> = 0>
    COLORMATRIX_API ImageView(T* pixels, int width, int height)
        : ImageView(pixels, width, height, width * pixel_size) {}

    /// A writable view converts to a read-only one.
    template <class Writable, std::enable_if_t<std::is_same_v<const Writable, Pixel>, int> = 0>
    COLORMATRIX_API ImageView(const ImageView<Writable>& view)
        : ImageView(view.bytes_, view.width_, view.height_, view.stride_, view.mirrored_) {}

    COLORMATRIX_PURE constexpr int width() const { return width_; }
    COLORMATRIX_PURE constexpr int height() const { return height_; }
    COLORMATRIX_PURE constexpr std::ptrdiff_t stride() const { return stride_; }
    COLORMATRIX_PURE constexpr bool empty() const { return width_ <= 0 || height_ <= 0; }
    COLORMATRIX_PURE constexpr bool is_mirrored() const { return mirrored_; }

    /// Where the top row starts in memory, which is at its right end if the view is mirrored.
    COLORMATRIX_PURE constexpr Byte* bytes() const { return bytes_; }

    /// Requires a position inside the view, and memory aligned for Pixel.
    COLORMATRIX_PURE Pixel& operator()(int x, int y) const {
        return static_cast<Pixel*>(static_cast<LikePixel<void>*>(bytes_ + y * stride_))[mirrored_ ? width_ - 1 - x : x];
    }

    /// The part of a rectangle that lies inside this view.
    COLORMATRIX_PURE ImageView crop(long long x, long long y, int width, int height) const {
        const detail::Interval columns = detail::overlap(x, width, width_), rows = detail::overlap(y, height, height_);
        if (columns.size == 0 || rows.size == 0) return {bytes_, 0, 0, stride_, mirrored_};
        const int skipped = mirrored_ ? width_ - columns.size - columns.start : columns.start;
        // With null pixels it is still a bad view, for the callee to report.
        Byte* const start = bytes_ == nullptr ? bytes_ : bytes_ + rows.start * stride_ + skipped * pixel_size;
        return {start, columns.size, rows.size, stride_, mirrored_};
    }

    /// `count` rows from `first` on, or as many as there are: one job's share of an image.
    COLORMATRIX_PURE ImageView rows(int first, int count) const { return crop(0, first, width_, count); }

    /// The same pixels, bottom row first.
    COLORMATRIX_PURE ImageView flipped() const {
        if (empty() || bytes_ == nullptr) return *this;
        return {bytes_ + (height_ - 1) * stride_, width_, height_, -stride_, mirrored_};
    }

    /// The same pixels, from right to left. The type is the same too, so `facing_left ? a.mirrored() : a` works.
    COLORMATRIX_PURE ImageView mirrored() const { return {bytes_, width_, height_, stride_, !mirrored_}; }

    /// One channel as a grey image, to serve as a mask or a source: `sprite.channel<Channel::alpha>()`.
    template <Channel Chosen>
    COLORMATRIX_PURE ImageView<const OneChannel<std::remove_const_t<Pixel>, Chosen>> channel() const {
        static_assert(Chosen != Channel::alpha || format.has_alpha, "this format has no alpha");
        return {bytes_, width_, height_, stride_, mirrored_};
    }

private:
    template <class Other>
    friend class ImageView;

    static constexpr std::ptrdiff_t pixel_size = sizeof(Pixel);

    COLORMATRIX_API constexpr ImageView(Byte* bytes, int width, int height, std::ptrdiff_t stride, bool mirrored)
        : bytes_(bytes), stride_(stride), width_(width), height_(height), mirrored_(mirrored) {}

    Byte* bytes_ = nullptr;
    std::ptrdiff_t stride_ = 0;
    int width_ = 0;
    int height_ = 0;
    bool mirrored_ = false;
};

}  // namespace colormatrix
