#include "batch.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"
#include "sheet.hpp"
#include "variant_list.hpp"

namespace tool {
namespace {

/// Recolours the source into the image that it is given.
using Recipe = std::function<void(Image&)>;

}  // namespace

void VariantsCommand::run() const {
    constexpr std::size_t list_limit = 64 << 20;
    if (!sheet.empty()) require_image_extension(sheet);
    const std::vector<VariantLine> lines = about(list, [&] {
        const std::string text = read_file(list, list_limit + 1);
        if (text.size() > list_limit) throw Failure("the list is too long: the limit is 64 MiB");
        return parse_variant_list(text);
    });
    Image source = mask.empty() ? load_image(input) : load_still(input);
    about(input, [&] { set_alpha_mode(source, premultiplied); });
    const Image weights = mask.empty() ? Image() : load_mask(mask, source);

    MatrixReader reader(list.parent_path());
    const auto read_recipe = [&](const std::string& text) -> Recipe {
        if (mask.empty() && split_colors(text).size() > 1) {
            throw Failure("colours between ';' are for regions: give --mask");
        }
        if (mask.empty()) {
            return [&source, chain = reader.chain(text, linear)](Image& out) { apply_chain(chain, source, out); };
        }
        const cm::Dyes dyes = reader.dyes(split_colors(text), model.value_or(cm::DyeModel::keystone));
        require_channels(weights, dyes.size());
        return [&source, &weights, dyes](Image& out) { apply_dyes(dyes, source, weights, out); };
    };
    std::vector<Recipe> recipes;
    std::vector<Output> outputs;
    std::vector<std::string> names;
    for (const VariantLine& line : lines) {
        const std::string place = "line " + std::to_string(line.number);
        try {
            recipes.push_back(read_recipe(line.recipe));
        } catch (const std::runtime_error& error) {
            throw Failure(list.u8string() + ": " + place + ": " + error.what());
        }
        outputs.push_back(
            {(folder / fs::u8path(line.name)).concat(extension_for(input, source.format).native()), place});
        names.push_back(line.name);
    }
    if (!sheet.empty()) outputs.push_back({sheet, "the sheet"});
    std::vector<fs::path> protected_files = reader.files();
    protected_files.insert(protected_files.end(), {input, list, mask});
    refuse_clashes(outputs, protected_files);

    std::optional<Sheet> contact_sheet;
    if (!sheet.empty()) about(sheet, [&] { contact_sheet.emplace(source.width, source.height, names); });
    run_batch(recipes.size(), jobs, [&](std::size_t i, const Reserve& reserve) {
        reserve(working_memory(source));
        Image variant = blank_like(source);
        about(input, [&] { recipes[i](variant); });
        if (contact_sheet) contact_sheet->draw(i, variant);
        save_image(std::move(variant), outputs[i].path);
    });
    if (contact_sheet) save_image(contact_sheet->take(), sheet);
}

}  // namespace tool
