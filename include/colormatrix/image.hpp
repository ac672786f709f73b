// A window onto pixels that somebody else owns.
#pragma once

#include <cstddef>
#include <type_traits>

#include "detail/math.hpp"
#include "pixel.hpp"

namespace colormatrix {

/// Any width, any alignment, and a padded or negative stride. `ImageView<const Pixel>` only reads. A palette is a view
/// one row high. Functions that take a view check it, so making one never fails.
template <class Pixel>
class ImageView {
    template <class T>
    using LikePixel = std::conditional_t<std::is_const_v<Pixel>, const T, T>;
    using Channel = typename detail::ChannelOf<std::remove_const_t<Pixel>>::Type;

    template <class T>
    static constexpr bool holds_pixels = std::is_convertible_v<T*, LikePixel<void>*> &&
                                         (std::is_same_v<const T, const Pixel> ||
                                          std::is_same_v<const T, const Channel> || std::is_void_v<T> ||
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
        : bytes_(static_cast<Byte*>(static_cast<LikePixel<void>*>(pixels))),
          width_(width),
          height_(height),
          stride_(stride_bytes) {}

    /// Rows with no padding between them.
    template <class T, std::enable_if_t<holds_pixels<T>, int> = 0>
    COLORMATRIX_API ImageView(T* pixels, int width, int height)
        : ImageView(pixels, width, height, width * pixel_size) {}

    /// A writable view converts to a read-only one.
    template <class Writable, std::enable_if_t<std::is_same_v<const Writable, Pixel>, int> = 0>
    COLORMATRIX_API ImageView(const ImageView<Writable>& view)
        : ImageView(view.bytes(), view.width(), view.height(), view.stride()) {}

    COLORMATRIX_API constexpr int width() const { return width_; }
    COLORMATRIX_API constexpr int height() const { return height_; }
    COLORMATRIX_API constexpr std::ptrdiff_t stride() const { return stride_; }
    COLORMATRIX_API constexpr bool empty() const { return width_ <= 0 || height_ <= 0; }
    COLORMATRIX_API constexpr Byte* bytes() const { return bytes_; }

    /// Requires a position inside the view, and memory aligned for Pixel.
    COLORMATRIX_API Pixel& operator()(int x, int y) const {
        return static_cast<Pixel*>(static_cast<LikePixel<void>*>(bytes_ + y * stride_))[x];
    }

    /// The part of a rectangle that lies inside this view.
    COLORMATRIX_API ImageView crop(long long x, long long y, int width, int height) const {
        const int left = within(x, width_);
        const int top = within(y, height_);
        const int columns = within(x + width, width_) - left;
        const int rows = within(y + height, height_) - top;
        if (columns <= 0 || rows <= 0) return {bytes_, 0, 0, stride_};
        if (bytes_ == nullptr) return {bytes_, columns, rows, stride_};  // still a bad view, for the callee to report
        return {bytes_ + top * stride_ + left * pixel_size, columns, rows, stride_};
    }

    /// `count` rows from `first` on, or as many as there are: one job's share of an image.
    COLORMATRIX_API ImageView rows(int first, int count) const { return crop(0, first, width_, count); }

    /// The same pixels, bottom row first.
    COLORMATRIX_API ImageView flipped() const {
        return empty() || bytes_ == nullptr ? *this
                                            : ImageView(bytes_ + (height_ - 1) * stride_, width_, height_, -stride_);
    }

private:
    static constexpr std::ptrdiff_t pixel_size = sizeof(Pixel);

    COLORMATRIX_API static constexpr int within(long long position, int size) {
        return static_cast<int>(detail::larger(detail::smaller<long long>(position, size), 0LL));
    }

    Byte* bytes_ = nullptr;
    int width_ = 0;
    int height_ = 0;
    std::ptrdiff_t stride_ = 0;
};

}  // namespace colormatrix
