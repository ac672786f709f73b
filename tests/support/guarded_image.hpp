// Pixels between pages that fault when touched, with guard bytes in all the padding.
#pragma once

#include <cstring>

#include "pixels.hpp"

#if defined(_WIN32)
#if !defined(NOMINMAX)
#define NOMINMAX
#endif
#include <windows.h>
#elif !defined(__wasm__)
#include <sys/mman.h>
#endif

namespace support {

struct Layout {
    int width = 0, height = 1;
    int padding = 0;  ///< bytes, so rows may be at any alignment
    bool bottom_up = false;
    bool against_end = true;  ///< or against the page before
    bool mirrored = false;
};

/// WASM has no pages that fault, so there only the guard bytes tell.
class GuardedBytes {
public:
    explicit GuardedBytes(std::size_t size) : size_((size / page + 1) * page) {
#if defined(_WIN32)
        base_ = static_cast<unsigned char*>(VirtualAlloc(nullptr, size_ + 2 * page, MEM_RESERVE, PAGE_NOACCESS));
        VirtualAlloc(begin(), size_, MEM_COMMIT, PAGE_READWRITE);
#elif defined(__wasm__)
        base_ = new unsigned char[size_ + 2 * page];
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
#elif defined(__wasm__)
        delete[] base_;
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

/// A view without its pixel type.
struct RawView {
    unsigned char* bytes;
    int width, height;
    std::ptrdiff_t stride;
    bool mirrored;

    template <class Pixel>
    cm::ImageView<Pixel> as() const {
        const cm::ImageView<Pixel> view(bytes, width, height, stride);
        return mirrored ? view.mirrored() : view;
    }
};

/// Pixels of any format, as they are seen: from the top left.
using Bytes = std::vector<unsigned char>;

class GuardedImage {
public:
    GuardedImage(const Layout& layout, std::size_t pixel_size)
        : pixel_size_(pixel_size),
          stride_(layout.width * static_cast<std::ptrdiff_t>(pixel_size) + layout.padding),
          memory_(static_cast<std::size_t>(stride_ * layout.height)),
          guards_(static_cast<std::size_t>(memory_.end() - memory_.begin()), guard) {
        std::memset(memory_.begin(), guard, guards_.size());
        unsigned char* const first =
            layout.against_end ? memory_.end() - (stride_ * layout.height - layout.padding) : memory_.begin();
        view = {layout.bottom_up ? first + (layout.height - 1) * stride_ : first, layout.width, layout.height,
                layout.bottom_up ? -stride_ : stride_, layout.mirrored};
    }

    void put(const Bytes& pixels) {
        for (std::size_t i = 0; i < pixels.size() / pixel_size_; ++i)
            std::memcpy(pixel(i), &pixels[i * pixel_size_], pixel_size_);
    }

    /// Takes the pixels out, and leaves guard bytes in their place.
    Bytes take() {
        Bytes pixels(static_cast<std::size_t>(view.width) * static_cast<std::size_t>(view.height) * pixel_size_);
        for (std::size_t i = 0; i < pixels.size() / pixel_size_; ++i) {
            std::memcpy(&pixels[i * pixel_size_], pixel(i), pixel_size_);
            std::memset(pixel(i), guard, pixel_size_);
        }
        return pixels;
    }

    /// After `take`: whether nothing but the pixels was written.
    bool guards_intact() const { return std::memcmp(memory_.begin(), guards_.data(), guards_.size()) == 0; }

    RawView view{};

private:
    static constexpr unsigned char guard = 0xa5;

    unsigned char* pixel(std::size_t index) const {
        const int x = static_cast<int>(index) % view.width, y = static_cast<int>(index) / view.width;
        return view.bytes + y * view.stride +
               static_cast<std::size_t>(view.mirrored ? view.width - 1 - x : x) * pixel_size_;
    }

    std::size_t pixel_size_;
    std::ptrdiff_t stride_;
    GuardedBytes memory_;
    Bytes guards_;
};

}  // namespace support
