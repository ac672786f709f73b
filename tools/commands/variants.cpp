#include <algorithm>
#include <cmath>
#include <set>

#include "batch.hpp"
#include "codecs/palette.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "matrix_text.hpp"
#include "recolor.hpp"
#include "sheet.hpp"
#include "state_names.hpp"
#include "subject.hpp"
#include "variant_list.hpp"

namespace tool {
namespace {

/// A checked list. Each line is parsed again when it is used, as a chain takes far more memory than its text.
class Variants {
public:
    Variants(const VariantsCommand& command, fs::path list)
        : command_(command), list_(std::move(list)), reader_(list_.parent_path()) {
        constexpr std::size_t list_limit = 64 << 20;
        lines = about(list_, [&] {
            const std::string text = read_file(list_, list_limit + 1);
            if (text.size() > list_limit) throw Failure("the list is too long: the limit is 64 MiB");
            return parse_variant_list(text, command.as_states ? NamesOf::states : NamesOf::files);
        });
    }

    /// Gives every file that the list needs, itself too.
    std::vector<fs::path> verify(const std::vector<Subject>& subjects) const {
        for (const VariantLine& line : lines) {
            MatrixReader reader = reader_;
            try {
                if (command_.masks.empty()) chain_of(line, reader);
                const int regions = command_.masks.empty() ? 0 : dyes_of(line, reader).size();
                for (const Subject& subject : subjects) require_channels(subject.mask, regions);
            } catch (const std::runtime_error& error) {
                throw Failure(place_of(line) + ": " + error.what());
            }
        }
        std::vector<fs::path> files = reader_.files();
        files.push_back(list_);
        return files;
    }

    /// Of the chosen states, or else of the whole image.
    Image recolored_part(const Subject& subject, const VariantLine& line) const {
        MatrixReader reader = reader_;
        Image result = blank_like(subject.part());
        about(subject.path, [&] {
            command_.masks.empty() ? apply_chain(chain_of(line, reader), subject.part(), result)
                                   : apply_dyes(dyes_of(line, reader), subject.part(), subject.mask, result);
        });
        return result;
    }

    std::string place_of(const VariantLine& line) const {
        return list_.u8string() + ": line " + std::to_string(line.number);
    }

    std::vector<VariantLine> lines;

private:
    cm::Chain chain_of(const VariantLine& line, MatrixReader& reader) const {
        if (split_colors(line.recipe).size() > 1) throw Failure("several colours are for regions: give --mask");
        return reader.chain(line.recipe, command_.linear);
    }

    cm::Dyes dyes_of(const VariantLine& line, MatrixReader& reader) const {
        return reader.dyes(split_colors(line.recipe), command_.model.value_or(cm::DyeModel::keystone));
    }

    const VariantsCommand& command_;
    fs::path list_;
    MatrixReader reader_;  ///< each line takes a copy, which holds its chains
};

void write_files(const VariantsCommand& command, const Variants& variants, const std::vector<Subject>& subjects,
                 const std::vector<fs::path>& protected_files) {
    std::vector<Output> outputs;
    std::vector<std::string> labels;
    for (const VariantLine& line : variants.lines) {
        for (const Subject& subject : subjects) {
            const fs::path file = file_of(subject.path), extension = extension_for(file, subject.image.format);
            fs::path path = command.output / fs::u8path(line.name);
            if (subjects.size() > 1) path /= file.stem();
            path += extension;
            outputs.push_back({path, "line " + std::to_string(line.number) +
                                         (subjects.size() == 1 ? "" : " for " + subject.path.u8string())});
            labels.push_back(subjects.size() == 1 ? line.name : line.name + ' ' + file.stem().u8string());
        }
    }
    if (!command.sheet.empty()) outputs.push_back({command.sheet, "the sheet"});
    refuse_clashes(outputs, protected_files);

    std::optional<Sheet> contact_sheet;
    if (!command.sheet.empty()) {
        about(command.sheet, [&] {
            const Image& first = subjects[0].part();
            for (const Subject& subject : subjects) {
                if (subject.part().size_text() != first.size_text())
                    throw Failure("a contact sheet needs inputs of one size");
            }
            contact_sheet.emplace(first.width, first.height, labels,
                                  subjects.size() == 1 ? 0 : static_cast<int>(subjects.size()));
        });
    }
    run_batch(labels.size(), command.jobs, [&](std::size_t i, const Reserve& reserve) {
        const Subject& subject = subjects[i % subjects.size()];
        reserve(working_memory(subject.image));
        Image part = variants.recolored_part(subject, variants.lines[i / subjects.size()]);
        if (contact_sheet) contact_sheet->draw(i, part);
        save_image(subject.with_part(std::move(part)), outputs[i].path);
    });
    if (contact_sheet) save_image(contact_sheet->take(), command.sheet);
}

/// The DMI's own states, and then for each variant, each that was chosen.
codecs::DmiDescription with_variants(codecs::DmiDescription description, const codecs::DmiDescription& chosen,
                                     const Variants& variants) {
    std::set<std::string> taken;
    for (const codecs::DmiState& state : description.states) taken.insert(state.name);
    for (const VariantLine& line : variants.lines) {
        std::set<std::string> added;  // a state and its movement state share a name
        for (codecs::DmiState state : chosen.states) {
            state.name += '_' + line.name;
            if (taken.count(state.name) != 0)
                throw Failure(variants.place_of(line) + ": the name " + shown_name(state.name) + " is taken");
            added.insert(state.name);
            description.states.push_back(std::move(state));
        }
        taken.merge(added);
    }
    return description;
}

void write_states(const VariantsCommand& command, const Variants& variants, const Subject& subject) {
    const codecs::DmiDescription own = codecs::states_of(subject.image);
    const codecs::DmiDescription& chosen = subject.selection->description();
    const std::size_t cells = own.cell_count() + variants.lines.size() * chosen.cell_count();
    const auto columns = std::max(static_cast<std::size_t>(subject.image.width / own.cell_width),
                                  static_cast<std::size_t>(std::sqrt(static_cast<double>(cells))));
    Image sheet = about(command.output, [&] {
        codecs::checked_dimensions(cells * static_cast<std::size_t>(own.cell_width),
                                   static_cast<std::size_t>(own.cell_height));
        return codecs::blank_sheet(with_variants(own, chosen, variants), subject.image, columns);
    });
    codecs::copy_cells(own, subject.image, 0, sheet, 0, own.cell_count());
    run_batch(variants.lines.size(), command.jobs, [&](std::size_t i, const Reserve& /*reserve*/) {
        codecs::copy_cells(own, variants.recolored_part(subject, variants.lines[i]), 0, sheet,
                           own.cell_count() + i * chosen.cell_count(), chosen.cell_count());
    });
    if (subject.image.indices) codecs::make_indexed(sheet);
    save_image(std::move(sheet), command.output);
}

}  // namespace

void VariantsCommand::run() const {
    if (files.size() < 2) throw UsageError("variants needs an image and then a LIST");
    const std::vector<fs::path> inputs(files.begin(), files.end() - 1);
    if (masks.size() > 1 && masks.size() != inputs.size()) {
        throw UsageError("give one --mask for all the inputs or one for each: there are " +
                         std::to_string(inputs.size()) + " inputs and " + std::to_string(masks.size()) + " masks");
    }
    if (as_states && inputs.size() > 1) throw UsageError("--as-states takes one DMI");
    if (as_states) require_image_extension(output);
    if (!sheet.empty()) require_image_extension(sheet);

    const Variants variants(*this, files.back());
    std::vector<Subject> subjects;
    subjects.reserve(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        subjects.emplace_back(inputs[i], load_image(inputs[i]),
                              as_states && states.empty() ? std::vector<std::string>{"*"} : states,
                              masks.empty() ? fs::path() : masks[i % masks.size()], premultiplied);
    }
    std::vector<fs::path> protected_files = variants.verify(subjects);
    protected_files.insert(protected_files.end(), inputs.begin(), inputs.end());
    protected_files.insert(protected_files.end(), masks.begin(), masks.end());
    if (!as_states) return write_files(*this, variants, subjects, protected_files);
    refuse_clashes({{output, "the DMI"}}, protected_files);
    write_states(*this, variants, subjects[0]);
}

}  // namespace tool
