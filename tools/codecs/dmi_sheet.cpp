#include "dmi_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "png_metadata.hpp"

namespace codecs {

DmiDescription states_of(const Image& image) {
    DmiDescription description = parse_description(image.metadata->dmi_description);
    const auto room = static_cast<std::size_t>(image.width / description.cell_width) *
                      static_cast<std::size_t>(image.height / description.cell_height);
    if (description.cell_count() <= room) return description;
    throw Error("damaged: the DMI's Description claims " + std::to_string(description.cell_count()) + " cells of " +
                Dimensions{description.cell_width, description.cell_height}.size_text() + ", but the " +
                image.size_text() + " image has room for " + std::to_string(room));
}

Image blank_sheet(const DmiDescription& description, const ImageInfo& model, std::size_t columns) {
    const std::size_t cells = description.cell_count();
    if (columns == 0) {
        columns = std::max<std::size_t>(static_cast<std::size_t>(std::sqrt(static_cast<double>(cells))), 1);
        while (cells % columns != 0) --columns;
    }
    Image sheet{model, {}, {}};
    static_cast<Dimensions&>(sheet) = checked_dimensions(
        columns * static_cast<std::size_t>(description.cell_width),
        (cells + columns - 1) / columns * static_cast<std::size_t>(description.cell_height), model.deep);
    sheet.pixels = Buffer::zeroed(sheet.decoded_size());
    sheet.format = Format::png;
    sheet.change = Change::through_a_mask;
    sheet.indices = nullptr;
    sheet.indexed = false;
    sheet.metadata = with_description(*model.metadata, description_text(description));
    return sheet;
}

void copy_cells(const DmiDescription& description, const Image& from, std::size_t first_from, const Image& to,
                std::size_t first_to, std::size_t count) {
    from.visit([&](auto sheet) {
        const decltype(sheet) other(to.pixels.data(), to.width, to.height);
        for (std::size_t i = 0; i < count; ++i) {
            const auto source = cell_of(sheet, description, first_from + i),
                       target = cell_of(other, description, first_to + i);
            for (int y = 0; y < source.height(); ++y) std::copy_n(&source(0, y), source.width(), &target(0, y));
        }
    });
}

DmiSelection::DmiSelection(const DmiDescription& whole, const std::vector<bool>& chosen)
    : part_{whole.cell_width, whole.cell_height, whole.version, whole.attributes, {}} {
    std::size_t cell = 0;
    for (std::size_t i = 0; i < whole.states.size(); cell += whole.states[i++].cell_count()) {
        if (!chosen[i]) continue;
        part_.states.push_back(whole.states[i]);
        first_cells_.push_back(cell);
    }
}

Image DmiSelection::taken_from(const Image& whole) const {
    Image part = blank_sheet(part_, whole);
    for (std::size_t i = 0, cell = 0; i < first_cells_.size(); cell += part_.states[i++].cell_count()) {
        copy_cells(part_, whole, first_cells_[i], part, cell, part_.states[i].cell_count());
    }
    return part;
}

void DmiSelection::put_back(const Image& part, const Image& whole) const {
    for (std::size_t i = 0, cell = 0; i < first_cells_.size(); cell += part_.states[i++].cell_count()) {
        copy_cells(part_, part, cell, whole, first_cells_[i], part_.states[i].cell_count());
    }
}

}  // namespace codecs
