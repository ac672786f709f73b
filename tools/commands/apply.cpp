#include "batch.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "folder_walk.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"
#include "safe_writing.hpp"
#include "subject.hpp"

namespace tool {
namespace {

struct Input : FolderEntry {
    fs::path name;  ///< its place in an output folder
};

bool is_folder(const fs::path& path) {
    std::error_code absent;
    return fs::is_directory(path, absent);
}

/// Leaves out `output_folder`, so that a second run does not recolour the results of the first.
void add_images_in(const fs::path& folder, const fs::path& output_folder, std::vector<Input>& inputs) {
    for (const FolderEntry& entry : images_in(folder, output_folder))
        inputs.push_back({entry, entry.path.lexically_relative(folder)});
}

/// One file goes to a file, unless the output is plainly a folder. Several always go to a folder.
bool writes_to_folder(const ApplyCommand& command) {
    const fs::path& output = command.output;
    if (is_folder(output)) return true;
    std::error_code absent;
    const bool names_a_file = is_stream(output) || format_by_extension(output) || fs::exists(output, absent);
    if (command.inputs.size() > 1 || is_folder(command.inputs[0])) {
        if (names_a_file) {
            throw UsageError("several inputs need a folder as their output, but " + output.u8string() +
                             " names one file");
        }
        return true;
    }
    if (!names_a_file && !output.has_extension()) return true;
    require_image_extension(output);
    return false;
}

}  // namespace

void ApplyCommand::run() const {
    MatrixReader reader;
    const cm::Chain chain = reader.chain(matrix, linear);
    const bool to_folder = !in_place && writes_to_folder(*this);

    std::vector<Input> files;
    for (const fs::path& input : inputs) {
        if (is_stream(input) && (in_place || to_folder)) {
            throw UsageError("standard input has no name: give it one output file, or -o -");
        }
        if (in_place) require_whole_file(input);
        if (is_folder(input)) {
            add_images_in(input, output, files);
        } else {
            files.push_back({{input, {}}, file_of(input).filename()});
        }
    }

    if (files.empty()) throw Failure(inputs[0].u8string() + ": there are no images in this folder");

    const auto output_for = [&](const Input& file) {
        return in_place ? file.path : to_folder ? output / file.name : output;
    };
    std::vector<Output> outputs;
    std::vector<fs::path> protected_files = reader.files();
    for (const Input& file : files) {
        if (!file.unreadable) outputs.push_back({output_for(file), file.path.u8string()});
        if (!in_place) protected_files.push_back(file.path);
    }
    refuse_clashes(outputs, protected_files);

    // In place it is all or nothing, so that a second try does not recolour some files twice.
    Transaction replacements;
    const auto recolor = [&](std::size_t i, const Reserve& reserve) {
        const Input& file = files[i];
        if (file.unreadable) about(file.path, [&] { fail_to("read this folder", file.unreadable); });
        Subject subject(file.path, load_image(file.path, reserve), states, {}, premultiplied);
        about(file.path, [&] { apply_chain(chain, subject.part(), subject.part()); });
        Image image = subject.take();
        if (!in_place) return save_image(std::move(image), output_for(file));
        about(file.path, [&] { replacements.stage(file.path, encode_as_it_was(std::move(image))); });
    };
    run_batch(files.size(), jobs, recolor, in_place ? ", so no file was changed" : "");
    replacements.commit();
}

}  // namespace tool
