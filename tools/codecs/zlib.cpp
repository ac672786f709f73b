#include "zlib.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <mutex>
#include <string>
#include <vector>

#include "error.hpp"

namespace codecs {
namespace {

struct Release {
    void operator()(libdeflate_compressor* compressor) const { libdeflate_free_compressor(compressor); }
    void operator()(libdeflate_decompressor* decompressor) const { libdeflate_free_decompressor(decompressor); }
};

using Compressor = std::unique_ptr<libdeflate_compressor, Release>;

/// Usual compressors are kept, as making one takes longer than a small file does. They are not thread_local, which
/// MinGW frees before it destroys.
std::mutex spares_mutex;
std::vector<Compressor> spares;

Compressor compressor_for(Effort effort) {
    if (const std::lock_guard lock(spares_mutex); effort == Effort::usual && !spares.empty()) {
        Compressor spare = std::move(spares.back());
        spares.pop_back();
        return spare;
    }
    return Compressor(libdeflate_alloc_compressor(static_cast<int>(effort)));
}

}  // namespace

Buffer compress(std::string_view bytes, Effort effort) {
    Compressor compressor = compressor_for(effort);
    if (!compressor) throw std::bad_alloc();
    Buffer stream(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()));
    stream.truncate(
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), stream.data(), stream.size()));
    const std::lock_guard lock(spares_mutex);
    if (effort == Effort::usual) spares.push_back(std::move(compressor));
    return stream;
}

Buffer decompress(std::string_view stream, std::size_t limit, const char* what) {
    constexpr std::size_t greatest_ratio = 1032;  // deflate cannot do better, so a small file cannot claim much memory
    const std::unique_ptr<libdeflate_decompressor, Release> decompressor(libdeflate_alloc_decompressor());
    if (!decompressor) throw std::bad_alloc();
    Buffer bytes(std::min(limit, stream.size() * greatest_ratio));
    std::size_t read = 0;
    std::size_t written = 0;
    const auto outcome = libdeflate_zlib_decompress_ex(decompressor.get(), stream.data(), stream.size(), bytes.data(),
                                                       bytes.size(), &read, &written);
    if (outcome == LIBDEFLATE_INSUFFICIENT_SPACE) {
        throw TooLarge(std::string("damaged: ") + what + " is too large: it expands beyond the limit of " +
                       std::to_string(limit) + " bytes");
    }
    if (outcome != LIBDEFLATE_SUCCESS) throw Error(std::string("damaged: ") + what + " is corrupt or cut short");
    bytes.truncate(written);
    return bytes;
}

}  // namespace codecs
