#include "matrix_text.hpp"

#include <algorithm>
#include <colormatrix/parse.hpp>

#include "dye_text.hpp"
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
    const auto parsed = parser(text);
    if (parsed) return *parsed;
    const cm::ParseError& error = parsed.error();
    const fs::path file = file_of(argument);
    const std::string origin = file.empty() ? "" : file.u8string() + ": ";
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

cm::Dyes MatrixReader::dyes(const std::vector<std::string>& arguments, cm::DyeModel model) {
    if (arguments.empty() || arguments.size() > cm::Dyes::max_regions) {
        throw UsageError("a mask has one to four regions, one for each channel, but there are " +
                         std::to_string(arguments.size()) + " colours");
    }
    cm::Dyes list;
    for (const std::string& argument : arguments) {
        list.push_back(read(argument, [&](std::string_view text) { return parse_dye(text, model, chains_); }));
    }
    require_usable(list);
    return list;
}

}  // namespace tool
