// Byte buffers that can change hands with the C libraries.
#pragma once

#include <cstdlib>
#include <memory>
#include <string_view>

namespace codecs {

/// Memory from malloc. It starts unwritten, so pages that are never used cost nothing.
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::size_t size) : Buffer(std::malloc(size + 1), size) {}

    /// Takes over what a library allocated.
    Buffer(void* memory, std::size_t size) : memory_(static_cast<unsigned char*>(memory)), size_(size) {
        if (memory == nullptr) throw std::bad_alloc();
    }

    static Buffer zeroed(std::size_t size) { return {std::calloc(size + 1, 1), size}; }

    unsigned char* data() const { return memory_.get(); }
    std::size_t size() const { return size_; }
    std::string_view view() const { return {reinterpret_cast<const char*>(data()), size_}; }

    void truncate(std::size_t size) { size_ = size; }
    unsigned char* release() { return memory_.release(); }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<unsigned char, Free> memory_;
    std::size_t size_ = 0;
};

}  // namespace codecs
