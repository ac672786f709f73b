#include "dmi.hpp"

#include <algorithm>
#include <charconv>

#include "error.hpp"

namespace codecs {
namespace {

constexpr std::string_view first_line = "# BEGIN DMI", last_line = "# END DMI";

std::string_view trimmed(std::string_view text) {
    constexpr const char* blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

int count_in(std::string_view value) {
    constexpr int most = 1 << 15;
    int count = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), count);
    if (error != std::errc() || end != value.data() + value.size() || count < 1 || count > most) {
        throw Error("expected a number from 1 to " + std::to_string(most));
    }
    return count;
}

/// A backslash that escapes nothing is itself.
std::string name_in(std::string_view value) {
    if (value.size() < 2 || value.front() != '"' || value.back() != '"') throw Error("expected a name in quotes");
    value = value.substr(1, value.size() - 2);
    std::string name;
    for (std::size_t i = 0; i < value.size(); ++i) {
        const bool escapes = value[i] == '\\' && value.substr(i + 1, 1).find_first_of("\\\"n") == 0;
        if (escapes) ++i;
        name += escapes && value[i] == 'n' ? '\n' : value[i];
    }
    return name;
}

void read_line(std::string_view line, DmiDescription& description) {
    const std::size_t equals = line.find('=');
    const std::string_view key = trimmed(line.substr(0, equals));
    const std::string_view value = equals == std::string_view::npos ? "" : trimmed(line.substr(equals + 1));
    DmiState* const state = description.states.empty() ? nullptr : &description.states.back();
    if (key == "state") {
        description.states.push_back({name_in(value), 1, 1, {}, std::string(value)});
    } else if (state != nullptr && (key == "dirs" || key == "frames")) {
        (key == "dirs" ? state->dirs : state->frames) = count_in(value);
    } else if (state != nullptr) {
        state->attributes.emplace_back(line);
    } else if (key == "width" || key == "height") {
        (key == "width" ? description.cell_width : description.cell_height) = count_in(value);
    } else if (key == "version") {
        description.version = value;
    } else {
        description.attributes.emplace_back(line);
    }
}

}  // namespace

bool DmiState::is_for_movement() const {
    return std::find(attributes.begin(), attributes.end(), "movement = 1") != attributes.end();
}

std::size_t DmiDescription::cell_count() const {
    std::size_t count = 0;
    for (const DmiState& state : states) count += state.cell_count();
    return count;
}

DmiDescription parse_description(std::string_view text) {
    const std::size_t start = text.find(first_line);
    if (start == std::string_view::npos) throw Error("this is no DMI: it has no states");
    text.remove_prefix(start + first_line.size());
    DmiDescription description;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(0, std::min(text.find('\n'), length)));
        text.remove_prefix(length);
        if (line == last_line) break;
        try {
            if (!line.empty()) read_line(line, description);
        } catch (const Error& error) {
            throw Error("damaged: line " + std::to_string(number) + " of the DMI's Description: " + error.what());
        }
    }
    return description;
}

std::string description_text(const DmiDescription& description) {
    std::string text = std::string(first_line) + "\nversion = " + description.version + '\n';
    const auto add_attributes = [&text](const std::vector<std::string>& lines) {
        for (const std::string& line : lines) text.append("\t").append(line).append("\n");
    };
    add_attributes(
        {"width = " + std::to_string(description.cell_width), "height = " + std::to_string(description.cell_height)});
    add_attributes(description.attributes);
    for (const DmiState& state : description.states) {
        const bool is_as_read = !state.spelling.empty() && name_in(state.spelling) == state.name;
        text.append("state = ").append(is_as_read ? state.spelling : quoted_name(state.name)).append("\n");
        add_attributes({"dirs = " + std::to_string(state.dirs), "frames = " + std::to_string(state.frames)});
        add_attributes(state.attributes);
    }
    return text.append(last_line).append("\n");
}

std::string quoted_name(std::string_view name) {
    std::string text = "\"";
    for (const char c : name) {
        if (c == '"' || c == '\\' || c == '\n') text += '\\';
        text += c == '\n' ? 'n' : c;
    }
    return text + '"';
}

}  // namespace codecs
