// Pixels between pages that fault when touched, with guard bytes in all the padding.
#pragma once

#include <cstring>

#include "pixels.hpp"

#if defined(_WIN32)
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace support {

struct Layout {
    int width = 0, height = 1;
    int padding = 0;  ///< bytes, so rows may be at any alignment
    bool bottom_up = false;
    bool against_end = true;  ///< or against the page before
};

class GuardedBytes {
public:
    explicit GuardedBytes(std::size_t size) : size_((size / page + 1) * page) {
#if defined(_WIN32)
        base_ = static_cast<unsigned char*>(VirtualAlloc(nullptr, size_ + 2 * page, MEM_RESERVE, PAGE_NOACCESS));
        VirtualAlloc(begin(), size_, MEM_COMMIT, PAGE_READWRITE);
#else
        base_ =
            static_cast<unsigned char*>(mmap(nullptr, size_ + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        mprotect(begin(), size_, PROT_READ | PROT_WRITE);
#endif
    }
    GuardedBytes(const GuardedBytes&) = delete;
    GuardedBytes& operator=(const GuardedBytes&) = delete;
    ~GuardedBytes() {
#if defined(_WIN32)
        VirtualFree(base_, 0, MEM_RELEASE);
#else
        munmap(base_, size_ + 2 * page);
#endif
    }

    unsigned char* begin() const { return base_ + page; }
    unsigned char* end() const { return begin() + size_; }

private:
    static constexpr std::size_t page = 16384;  // a whole number of pages on x86 and on Apple's CPUs
    std::size_t size_;
    unsigned char* base_;
};

template <class Pixel>
class GuardedImage {
public:
    GuardedImage(const Layout& layout, const std::vector<Pixel>& pixels)
        : row_size_(static_cast<std::size_t>(layout.width) * sizeof(Pixel)),
          stride_(static_cast<std::ptrdiff_t>(row_size_) + layout.padding),
          memory_(static_cast<std::size_t>(stride_ * layout.height)) {
        std::fill(memory_.begin(), memory_.end(), guard);
        unsigned char* const first =
            layout.against_end ? memory_.end() - (stride_ * layout.height - layout.padding) : memory_.begin();
        view = {first, layout.width, layout.height, stride_};
        if (layout.bottom_up) view = view.flipped();
        for (int y = 0; y < layout.height && row_size_ > 0; ++y) {
            std::memcpy(row(y), pixels.data() + std::ptrdiff_t{y} * layout.width, row_size_);
        }
    }

    /// Takes the pixels out, and leaves guard bytes in their place.
    std::vector<Pixel> take() {
        std::vector<Pixel> pixels(static_cast<std::size_t>(view.width()) * static_cast<std::size_t>(view.height()));
        for (int y = 0; y < view.height() && row_size_ > 0; ++y) {
            std::memcpy(pixels.data() + std::ptrdiff_t{y} * view.width(), row(y), row_size_);
            std::memset(row(y), guard, row_size_);
        }
        return pixels;
    }

    /// After `take`: whether nothing but the pixels was written.
    bool guards_intact() const {
        return std::count(memory_.begin(), memory_.end(), guard) == memory_.end() - memory_.begin();
    }

    cm::ImageView<Pixel> view;

private:
    static constexpr unsigned char guard = 0xa5;
    unsigned char* row(int y) const { return view.bytes() + y * view.stride(); }

    std::size_t row_size_;
    std::ptrdiff_t stride_;
    GuardedBytes memory_;
};

}  // namespace support
