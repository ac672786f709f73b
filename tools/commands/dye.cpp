#include "commands.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"
#include "safe_writing.hpp"
#include "subject.hpp"

namespace tool {

void DyeCommand::run() const {
    MatrixReader reader;
    const cm::Dyes dyes = reader.dyes(colors, model.value_or(cm::DyeModel::keystone));
    const fs::path& destination = in_place ? texture : output;
    std::vector<fs::path> protected_files = reader.files();
    protected_files.emplace_back(mask);
    if (!in_place) {
        require_image_extension(destination);
        protected_files.emplace_back(texture);
    }
    refuse_clashes({{destination, texture.u8string()}}, protected_files);

    if (in_place) require_whole_file(texture);
    Subject subject(texture, load_image(texture), states, mask, premultiplied);
    about(mask, [&] { require_channels(subject.mask, dyes.size()); });
    apply_dyes(dyes, subject.part(), subject.mask, subject.part());
    Image image = subject.take();
    if (!in_place || is_stream(destination)) return save_image(std::move(image), destination);
    Transaction replacement;
    about(destination, [&] { replacement.stage(destination, encode_as_it_was(std::move(image))); });
    replacement.commit();
}

}  // namespace tool
