// No Description may crash the reader or lead outside the image. What is read must be written and read back the same.
#include <cstdlib>

#include "codecs/dmi_sheet.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto metadata = std::make_shared<codecs::Metadata>();
    metadata->dmi_description.assign(reinterpret_cast<const char*>(data), size);
    codecs::Image image = codecs::blank_image({70, 65});
    image.metadata = metadata;
    codecs::DmiDescription description;
    try {
        description = codecs::states_of(image);
    } catch (const codecs::Error&) {
        return 0;
    }
    const std::string text = codecs::description_text(description);
    if (codecs::description_text(codecs::parse_description(text)) != text) std::abort();
    if (description.states.empty()) return 0;
    const codecs::DmiSelection all(description, std::vector<bool>(description.states.size(), true));
    all.put_back(all.taken_from(image), image);
    return 0;
}
