#include <algorithm>

#include "batch.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "formats/image_file.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"

namespace tool {
namespace {

struct Input {
    fs::path path;
    fs::path name;  ///< its place in an output folder
};

bool is_folder(const fs::path& path) {
    std::error_code absent;
    return fs::is_directory(path, absent);
}

/// Leaves out `output_folder`, so that a second run does not recolour the results of the first.
void add_images_in(const fs::path& folder, const fs::path& output_folder, std::vector<Input>& inputs) {
    std::vector<fs::path> images;
    std::error_code absent;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
        if (entry->is_directory(absent)) {
            if (fs::equivalent(entry->path(), output_folder, absent)) entry.disable_recursion_pending();
        } else if (entry->is_regular_file(absent) && looks_like_image(entry->path())) {
            images.push_back(entry->path());
        }
    }
    if (images.empty()) throw Failure(folder.u8string() + ": there are no images in this folder");
    std::sort(images.begin(), images.end());
    for (const fs::path& image : images) inputs.push_back({image, image.lexically_relative(folder)});
}

/// One file goes to a file, unless the output is plainly a folder. Several always go to a folder.
bool writes_to_folder(const ApplyCommand& command) {
    const fs::path output = command.output;
    if (is_folder(output)) return true;
    std::error_code absent;
    const bool names_a_file = is_stream(output) || format_by_extension(output) || fs::exists(output, absent);
    if (command.inputs.size() > 1 || is_folder(command.inputs[0])) {
        if (names_a_file) {
            throw UsageError("several inputs need a folder as their output, but " + command.output + " names one file");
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
    for (const fs::path input : inputs) {
        if (is_stream(input) && (in_place || to_folder)) {
            throw UsageError("standard input has no name: give it one output file, or -o -");
        }
        if (is_folder(input)) {
            add_images_in(input, output, files);
        } else {
            files.push_back({input, input.filename()});
        }
    }

    std::vector<Output> outputs;
    std::vector<fs::path> protected_files = reader.files();
    for (const Input& file : files) {
        outputs.push_back({in_place    ? file.path
                           : to_folder ? output / file.name
                                       : fs::path(output),
                           file.path.u8string()});
        if (!in_place) protected_files.push_back(file.path);
    }
    refuse_clashes(outputs, protected_files);

    run_batch(files.size(), jobs, [&](std::size_t i) {
        Image image = load_image(files[i].path);
        apply_chain(chain, image, image);
        (in_place ? replace_image : save_image)(std::move(image), outputs[i].path);
    });
}

}  // namespace tool
