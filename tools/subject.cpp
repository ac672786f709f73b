#include "subject.hpp"

#include <cstring>

#include "recolor.hpp"
#include "state_names.hpp"

namespace tool {

Subject::Subject(fs::path its_path, Image loaded, const std::vector<std::string>& states, const fs::path& mask_path,
                 bool premultiplied)
    : path(std::move(its_path)), image(std::move(loaded)) {
    about(path, [&] {
        if (!states.empty()) selection = states_matching(codecs::states_of(image), states);
        if (selection || !mask_path.empty()) image = expanded(std::move(image));
        set_alpha_mode(image, premultiplied);
        if (!selection) return;
        chosen_ = selection->taken_from(image);
        image.change = codecs::Change::through_a_mask;
    });
    if (mask_path.empty()) return;
    mask = load_still(mask_path);
    if (selection && mask.size_text() == image.size_text()) mask = selection->taken_from(mask);
    require_size(mask_path, mask, part());
}

Image Subject::with_part(Image recolored) const {
    if (!selection) return recolored;
    Image whole = blank_like(image);
    std::memcpy(whole.pixels.data(), image.pixels.data(), image.pixels.size());
    selection->put_back(recolored, whole);
    return whole;
}

Image Subject::take() {
    if (selection) selection->put_back(chosen_, image);
    mask = {};
    return std::move(image);
}

}  // namespace tool
