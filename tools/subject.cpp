#include "subject.hpp"

#include <cstring>

#include "recolor.hpp"
#include "state_names.hpp"

namespace tool {
namespace {

/// Two DMIs with the same cells may have them in rows of different lengths.
Image laid_out_like(Image mask, const Image& texture) {
    const codecs::DmiDescription own = codecs::states_of(mask), wanted = codecs::states_of(texture);
    if (own.cell_count() != wanted.cell_count() || own.cell_count() == 0 || own.cell_width != wanted.cell_width)
        return mask;
    Image sheet = codecs::blank_sheet(own, mask, static_cast<std::size_t>(texture.width / own.cell_width));
    codecs::copy_cells(own, mask, 0, sheet, 0, own.cell_count());
    return sheet;
}

}  // namespace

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
    if (mask.is_dmi() && part().is_dmi() && mask.size_text() != part().size_text()) {
        about(mask_path, [&] { mask = laid_out_like(std::move(mask), part()); });
    }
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
