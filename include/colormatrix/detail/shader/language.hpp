// Shader code is written once, and translated word by word. The dialect is GLSL with `saturate`, and with '@' for the
// caller's name. To suit WGSL and Godot 3, it has one declaration to a line, braces on every `if`, and no `?:`, struct,
// overload, one-argument vector, or assignment to a parameter or a swizzle.
#pragma once

#include <string>
#include <string_view>

#include "../../shader_options.hpp"
#include "../text/characters.hpp"

namespace COLORMATRIX_DETAIL {

struct Dialect {
    /// For each of `common_words`.
    const char* words[7];
    bool has_saturate, puts_types_last;
    const char* preamble;
    /// '#' is the number of values, or the index of one. With no array, each is a uniform of its own.
    const char *uniform_array, *uniform_value;
};

inline constexpr std::string_view common_words[] = {"bool", "int", "float", "vec3", "vec4", "ivec4", "fract"};
constexpr std::size_t type_count = 6;

constexpr Dialect dialect_of(ShaderLanguage language) {
    switch (language) {
    case ShaderLanguage::glsl: break;
    case ShaderLanguage::hlsl:
        return {{"bool", "int", "float", "float3", "float4", "int4", "frac"},
                true,
                false,
                "",
                "cbuffer @_block { float4 @_values[#]; };\n",
                "@_values[#]"};
    case ShaderLanguage::wgsl:
        return {{"bool", "i32", "f32", "vec3<f32>", "vec4<f32>", "vec4<i32>", "fract"},
                true,
                true,
                "",
                "var<uniform> @_values: array<vec4<f32>, #>;\n",
                "@_values[#]"};
    case ShaderLanguage::godot:
        return {{"bool", "int", "float", "vec3", "vec4", "ivec4", "fract"}, false, false, "", nullptr, "@_value_#"};
    }
    return {{"bool", "int", "float", "vec3", "vec4", "ivec4", "fract"},
            false,
            false,
            "#ifdef GL_ES\nprecision highp float;\nprecision highp int;\n#endif\n\n",
            "uniform vec4 @_values[#];\n",
            "@_values[#]"};
}

inline std::string replaced(std::string text, char sign, const std::string& with) {
    for (auto at = text.find(sign); at != std::string::npos; at = text.find(sign, at + with.size()))
        text.replace(at, 1, with);
    return text;
}

constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '@'; }

/// Takes a word off the text, or else one character.
constexpr std::string_view take_word(std::string_view& text) {
    std::size_t size = 1;
    while (size < text.size() && is_in_word(text[0]) && is_in_word(text[size])) ++size;
    const std::string_view word = text.substr(0, size);
    text.remove_prefix(size);
    return word;
}

/// Leaves the line's end.
constexpr std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size());
    return line;
}

class Translator {
public:
    Translator(std::string_view code, const Dialect& dialect) : rest_(code), dialect_(dialect) {}

    std::string translated() {
        while (!rest_.empty()) {
            if (rest_.substr(0, 2) == "//") {
                out_ += take_line(rest_);
            } else {
                translate(take_word(rest_));
            }
        }
        return out_;
    }

private:
    void translate(std::string_view word) {
        std::size_t index = 0;
        while (index < std::size(common_words) && common_words[index] != word) ++index;
        if (index < type_count && rest_[0] == ' ' && dialect_.puts_types_last) return declare(dialect_.words[index]);
        if (word == "saturate" && !dialect_.has_saturate) return open("clamp", ", 0.0, 1.0)");
        if (word == "(") closings_.emplace_back(")");
        if (word != ")") {
            out_ += index < std::size(common_words) ? dialect_.words[index] : word;
            return;
        }
        out_ += closings_.back();
        closings_.pop_back();
    }

    /// A function, a parameter or a variable, whose name comes next.
    void declare(const std::string& type) {
        rest_.remove_prefix(1);
        const std::string name(take_word(rest_));
        if (rest_[0] == '(') return open("fn " + name, ") -> " + type);
        out_ += (closings_.empty() ? "var " : "") + name + ": " + type;
    }

    /// Takes the opening parenthesis of a call.
    void open(const std::string& start, const std::string& closing) {
        out_ += start + std::string(take_word(rest_));
        closings_.push_back(closing);
    }

    std::string_view rest_;
    Dialect dialect_;
    std::string out_;
    std::vector<std::string> closings_;  ///< what will end each open parenthesis
};

}  // namespace COLORMATRIX_DETAIL
