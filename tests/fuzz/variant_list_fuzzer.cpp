// No list may crash the reader, or give a name that leaves the output folder.
#include <cstdlib>

#include "failure.hpp"
#include "variant_list.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        for (const tool::VariantLine& line : tool::parse_variant_list({reinterpret_cast<const char*>(data), size})) {
            if (("out" / tool::fs::u8path(line.name)).lexically_normal().parent_path() != "out") std::abort();
            tool::split_colors(line.recipe);
        }
    } catch (const tool::Failure&) {
        return 0;
    }
    return 0;
}
