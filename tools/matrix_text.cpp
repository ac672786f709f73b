#include "matrix_text.hpp"

#include <algorithm>
#include <colormatrix/css_text.hpp>
#include <colormatrix/prepared.hpp>

#include "files.hpp"
#include "text.hpp"

namespace tool {
namespace {

/// The text around `offset` on its line, and a caret under that place.
std::string excerpt(std::string_view text, std::size_t offset) {
    constexpr std::size_t reach = 60;
    std::size_t start = offset;
    while (start > 0 && text[start - 1] != '\n' && (offset - start < reach || !starts_character(text[start]))) --start;
    std::size_t end = offset;
    while (end < text.size() && text[end] != '\n' && (end - offset < reach || !starts_character(text[end]))) ++end;
    std::string line(text.substr(start, end - start));
    std::replace_if(
        line.begin(), line.end(), [](unsigned char c) { return c < ' '; }, ' ');
    const auto indent = std::count_if(text.begin() + start, text.begin() + offset, starts_character);
    return "\n    " + line + "\n    " + std::string(static_cast<std::size_t>(indent), ' ') + '^';
}

cm::Parsed<cm::Color> parse_only_color(std::string_view text, bool takes_filters) {
    const auto color = cm::parse_color(text);
    if (color) return color;
    if (!takes_filters && cm::parse(text))
        throw UsageError("the shaded model and css-mask take a colour, not a matrix");
    if (const auto chain = cm::parse(text); !chain) {
        return takes_filters && chain.error().offset > color.error().offset ? chain.error() : color.error();
    }
    const auto filtered = cm::from_css_mask(text);
    if (filtered) return *filtered;
    throw UsageError(
        std::string("the color model takes a colour, not a matrix, or else the CSS filter list of a red mask, but ") +
        filtered.error().message);
}

}  // namespace

fs::path MatrixReader::file_of(const std::string& argument) const {
    return argument.size() > 1 && argument[0] == '@' ? folder_ / fs::u8path(argument.substr(1)) : fs::path();
}

std::string MatrixReader::text_of(const std::string& argument) {
    const fs::path file = file_of(argument);
    if (file.empty()) return argument;
    if (texts_->count(file) == 0) {
        texts_->emplace(file, about(file, [&] { return read_file(file, cm::max_text_size + 1); }));
    }
    return texts_->at(file);
}

template <class Parser>
auto MatrixReader::read(const std::string& argument, const Parser& parser) {
    const std::string text = text_of(argument);
    const std::string origin = file_of(argument).empty() ? "" : file_of(argument).u8string() + ": ";
    const auto parsed = parser(text);
    if (parsed) return *parsed;
    const cm::ParseError& error = parsed.error();
    const std::string line = text.find('\n') == std::string::npos ? "" : "line " + std::to_string(error.line) + ", ";
    throw UsageError(origin + line + "column " + std::to_string(error.column) + ": " + error.message +
                     excerpt(text, error.offset));
}

std::vector<fs::path> MatrixReader::files() const {
    std::vector<fs::path> paths;
    for (const auto& [path, text] : *texts_) paths.push_back(path);
    return paths;
}

cm::Chain MatrixReader::chain(const std::string& argument, bool linear) {
    const cm::Chain parsed = read(argument, cm::parse);
    return linear ? parsed.in_linear_light() : parsed;
}

cm::Color MatrixReader::color(const std::string& argument, bool takes_filters) {
    return read(argument, [&](std::string_view text) { return parse_only_color(text, takes_filters); });
}

cm::Dyes MatrixReader::dyes(const std::vector<std::string>& arguments, cm::DyeModel model) {
    if (arguments.empty() || arguments.size() > cm::Dyes::max_regions) {
        throw UsageError("a mask has one to four regions, one for each channel, but there are " +
                         std::to_string(arguments.size()) + " colours");
    }
    cm::Dyes list;
    for (const std::string& argument : arguments) {
        if (model != cm::DyeModel::keystone) {
            list.push_back({color(argument, model == cm::DyeModel::color), model});
            continue;
        }
        const cm::Chain& stages = chains_.emplace_back(chain(argument));
        if (std::any_of(stages.begin(), stages.end(),
                        [](const cm::Stage& stage) { return stage.light == cm::Light::linear; })) {
            throw UsageError("a region's matrix acts on stored values, but this one is for linear light: " + argument);
        }
        stages.is_one_matrix() ? list.push_back(stages[0].matrix) : list.push_back(stages);
    }
    const cm::ImageView<cm::Rgba8> nothing;
    if (const auto usable = cm::prepare<cm::Rgba8>(cm::masked(list, nothing)).validity(); !usable)
        throw UsageError(usable.error().message);
    return list;
}

}  // namespace tool
