// No JPEG may crash the reader of its segments, and what that finds must survive being written and read again.
#include "formats/jpeg_metadata.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace std::string_literals;
    std::string file = "\xff\xd8\xff\xe0\0\2"s;
    const auto found = tool::read_jpeg_metadata(file + std::string(reinterpret_cast<const char*>(data), size));
    tool::add_jpeg_metadata(file, found);
    const auto again = tool::read_jpeg_metadata(file);
    const auto same = [](const tool::Chunk& a, const tool::Chunk& b) { return a.type == b.type && a.body == b.body; };
    if (!std::equal(found.begin(), found.end(), again.begin(), again.end(), same)) std::abort();
    return 0;
}
