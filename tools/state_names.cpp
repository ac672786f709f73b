#include "state_names.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "text.hpp"

namespace tool {
namespace {

bool matches(std::string_view pattern, std::string_view name) {
    const auto after_character = [name](std::size_t at) {
        do {
            ++at;
        } while (at < name.size() && !starts_character(name[at]));
        return at;
    };
    // On a mismatch, the last star takes one more character.
    std::size_t next = 0, after_star = 0, star_end = 0;
    for (std::size_t at = 0; at < name.size();) {
        const bool has_more = next < pattern.size();
        if (has_more && pattern[next] == '*') {
            after_star = ++next;
            star_end = at;
        } else if (has_more && (pattern[next] == '?' || pattern[next] == name[at])) {
            at = pattern[next++] == '?' ? after_character(at) : at + 1;
        } else if (after_star > 0) {
            next = after_star;
            at = star_end = after_character(star_end);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', next) == std::string_view::npos;
}

/// How many letters must be added, dropped or changed, whatever their case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t changed = diagonal + ((letter | 0x20) == (b[i] | 0x20) ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({changed, row[i] + 1, diagonal + 1});
        }
    }
    return row.back();
}

[[noreturn]] void fail_to_find(const codecs::DmiDescription& description, std::string_view wanted) {
    constexpr std::size_t most_names = 4, compared_length = 64;
    std::set<std::pair<std::size_t, std::string_view>> nearest;
    for (const codecs::DmiState& state : description.states) {
        const std::string_view name = state.name;
        nearest.emplace(edit_distance(wanted.substr(0, compared_length), name.substr(0, compared_length)), name);
        if (nearest.size() > most_names) nearest.erase(std::prev(nearest.end()));
    }
    std::string names;
    for (const auto& [distance, name] : nearest)
        names += (names.empty() ? ". The nearest names are " : ", ") + shown_name(name);
    throw Failure("no state matches " + shown_name(wanted) + names + ". 'colormatrix states' lists them all");
}

}  // namespace

codecs::DmiSelection states_matching(const codecs::DmiDescription& description,
                                     const std::vector<std::string>& patterns) {
    std::vector<bool> chosen(description.states.size());
    for (const std::string& pattern : patterns) {
        bool any = false;
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            if (matches(pattern, description.states[i].name)) chosen[i] = any = true;
        }
        if (!any) fail_to_find(description, pattern);
    }
    return {description, chosen};
}

codecs::DmiSelection state_named(const codecs::DmiDescription& description, const std::string& name) {
    std::vector<bool> chosen(description.states.size());
    for (const bool for_movement : {false, true}) {
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            chosen[i] = description.states[i].name == name && description.states[i].is_for_movement() == for_movement;
            if (chosen[i]) return {description, chosen};
        }
    }
    fail_to_find(description, name);
}

std::string shown_name(std::string_view name) {
    std::string text = codecs::quoted_name(name);
    std::replace_if(
        text.begin(), text.end(), [](unsigned char c) { return c < ' '; }, '?');
    return text;
}

}  // namespace tool
