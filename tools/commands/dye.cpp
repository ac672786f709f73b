#include "commands.hpp"
#include "files.hpp"
#include "formats/image_file.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"

namespace tool {

void DyeCommand::run() const {
    MatrixReader reader;
    const cm::Dyes dyes = reader.dyes(colors, model.value_or(cm::DyeModel::keystone));
    const fs::path destination = in_place ? texture : output;
    std::vector<fs::path> protected_files = reader.files();
    protected_files.emplace_back(mask);
    if (!in_place) {
        require_image_extension(destination);
        protected_files.emplace_back(texture);
    }
    refuse_clashes({{destination, texture}}, protected_files);

    Image image = expanded(load_image(texture));
    {
        const Image weights = load_mask(mask, image);
        about(mask, [&] { require_channels(weights, dyes.size()); });
        apply_dyes(dyes, image, weights, image);
    }
    (in_place ? replace_image : save_image)(std::move(image), destination);
}

}  // namespace tool
