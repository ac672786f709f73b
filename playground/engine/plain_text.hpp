// Questions that the page asks to build controls for a text.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace playground {

/// `#rrggbb` or `#rrggbbaa`, if the text is a colour.
std::optional<std::string> hex_of(const std::string& text);

/// Its 20 numbers, if the text is one matrix on stored values.
std::vector<std::string> numbers_of(const std::string& text);

/// Calls in sequence that do what the text does, for controls to edit.
struct PlainText {
    std::string calls;
    bool linear = false;  ///< whether they must then act in linear light
};

/// `calls` if they do the same as `text`, and otherwise a call for each of its stages. Nothing if there is no such
/// text.
std::optional<PlainText> plain_text_of(const std::string& text, const std::string& calls);

}  // namespace playground
