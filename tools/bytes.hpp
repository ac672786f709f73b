// Byte buffers that can change hands with the C libraries.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace tool {

/// Memory from malloc. It starts unwritten, so pages that are never used cost nothing.
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::size_t size) : Buffer(std::malloc(size + 1), size) {}

    /// Takes over what a library allocated.
    Buffer(void* memory, std::size_t size) : memory_(static_cast<unsigned char*>(memory)), size_(size) {
        if (memory == nullptr) throw std::bad_alloc();
    }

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

/// Between PNG's big-endian samples and the CPU's.
inline void swap_byte_pairs(const Buffer& buffer) {
    auto* const words = reinterpret_cast<std::uint16_t*>(buffer.data());
    std::transform(words, words + buffer.size() / 2, words,
                   [](std::uint16_t word) { return static_cast<std::uint16_t>(word << 8U | word >> 8U); });
}

inline const unsigned char* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

}  // namespace tool
