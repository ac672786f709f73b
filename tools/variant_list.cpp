#include "variant_list.hpp"

#include <colormatrix/parse.hpp>
#include <map>
#include <sstream>

#include "codecs/binary.hpp"
#include "failure.hpp"

namespace tool {
namespace {

using codecs::starts_with;

std::string_view trimmed(std::string_view text) {
    // The last two are a no-break space, from a web page, and a byte order mark.
    constexpr std::string_view blanks[] = {" ", "\t", "\xc2\xa0", "\xef\xbb\xbf"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            if (starts_with(text, blank)) text.remove_prefix(blank.size());
            if (text.size() >= blank.size() && text.substr(text.size() - blank.size()) == blank) {
                text.remove_suffix(blank.size());
            }
        }
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(starts_with(text, "\r\n") ? 2 : text.empty() ? 0 : 1);
    return line;
}

/// For a file, the name as Windows and macOS compare it, for Latin letters. Throws if it cannot serve.
std::u32string identity_of(const std::string& name, NamesOf use) {
    const bool of_file = use == NamesOf::files;
    constexpr std::size_t longest = 240;
    std::u32string letters;
    try {
        letters = fs::u8path(name).u32string();
    } catch (const std::system_error&) {
        throw Failure("the name is not UTF-8: save the list with the UTF-8 encoding");
    }
    if (name.empty()) throw Failure("there is no name before '='");
    if (of_file && name.size() > longest) throw Failure("the name is too long for a file");
    for (char32_t& c : letters) {
        if (c < ' ') throw Failure("the name holds a control character");
        if (of_file && ((c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde))) c += 0x20;
    }
    if (of_file && (name.find_first_of("/\\:") != std::string::npos || name == "." || name == "..")) {
        throw Failure("'" + name + "' is a path, not a plain name");
    }
    return letters;
}

/// Nothing, unless each word is a colour or a list, and together they are no matrix.
std::vector<std::string> colors_between_spaces(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; stream >> word && !starts_with(word, "//"); words.push_back(word)) {
        if (!cm::parse_color(word) && !(starts_with(word, "list(") && cm::parse_byond(word))) return {};
    }
    if (words.size() < 2) return {};
    const auto whole = cm::parse(text);
    return whole && whole->is_one_matrix() ? std::vector<std::string>() : words;
}

}  // namespace

std::vector<VariantLine> parse_variant_list(std::string_view text, NamesOf use) {
    if (text.find('\0') != std::string_view::npos) throw Failure("the list is UTF-16 or not text: save it as UTF-8");
    std::vector<VariantLine> variants;
    std::map<std::u32string, int> first_uses;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = trimmed(take_line(text));
        if (line.empty() || starts_with(line, "//") || starts_with(line, "# ")) continue;
        about("line " + std::to_string(number), [&] {
            const std::size_t equals = line.find('=');
            if (equals == std::string_view::npos) throw Failure("expected 'name = MATRIX', but there is no '='");
            const std::string name(trimmed(line.substr(0, equals)));
            if (const auto [first, is_new] = first_uses.emplace(identity_of(name, use), number); !is_new) {
                throw Failure("'" + name + "' is a duplicate: line " + std::to_string(first->second) +
                              " has the same name");
            }
            variants.push_back({number, name, std::string(trimmed(line.substr(equals + 1)))});
        });
    }
    if (variants.empty()) throw Failure("the list is empty: expected lines like 'oak = #8a5a2b'");
    return variants;
}

std::vector<std::string> split_colors(std::string_view recipe) {
    std::vector<std::string> colors;
    do {
        colors.emplace_back(cm::take_first_text(recipe));
    } while (!recipe.empty());
    const std::vector<std::string> words = colors.size() == 1 ? colors_between_spaces(colors[0]) : colors;
    return words.size() > 1 ? words : colors;
}

}  // namespace tool
