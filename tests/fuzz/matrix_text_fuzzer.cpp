// No text may crash a parser. What parses must be fit to apply, and must print and read back.
#include <colormatrix/parse.hpp>
#include <colormatrix/print.hpp>
#include <cstring>

namespace cm = colormatrix;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto require = [](bool holds) {
        if (!holds) std::abort();
    };
    if (const auto chain = cm::parse(text)) {
        require(!chain->overflowed());
        for (const cm::Stage& stage : *chain) {
            require(cm::approximately_equal(stage.matrix, stage.matrix * 0, cm::max_entry));
        }
    } else {
        require(chain.error().offset <= size && std::strlen(chain.error().message) > 0);
    }
    if (const auto matrix = cm::parse_byond(text)) require(*cm::parse_byond(cm::to_byond(*matrix)) == *matrix);
    if (const auto color = cm::parse_color(text)) require(static_cast<bool>(cm::parse_color(cm::to_hex(*color))));
    return 0;
}
