// Lowers a recolouring to a shader function: the steps of ../pipeline/lowering.hpp, with a snippet for each op.
#pragma once

#include <algorithm>
#include <array>

#include "../../dye.hpp"
#include "../../print.hpp"
#include "../ops/alpha_shader.hpp"
#include "../ops/chain_steps.hpp"
#include "../ops/gradient_shader.hpp"
#include "../ops/hue_shader.hpp"
#include "../ops/mask_shader.hpp"
#include "../ops/matrix_shader.hpp"
#include "../ops/srgb_shader.hpp"
#include "../ops/swap_shader.hpp"
#include "../ops/tone_shader.hpp"
#include "names.hpp"

namespace COLORMATRIX_DETAIL {

using Row = std::array<double, 4>;

/// With a point or an exponent, so that every language reads it as a float.
inline std::string float_literal(double value) {
    const std::string text = format_number(magnitude(value) < 1e-7 ? 0 : static_cast<float>(value));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

inline std::string listed(std::initializer_list<std::string> items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
    return text;
}

inline std::string vector_literal(const Row& row) {
    return "vec4(" +
           listed({float_literal(row[0]), float_literal(row[1]), float_literal(row[2]), float_literal(row[3])}) + ')';
}

/// Of whole numbers.
inline std::string times(const Row& row, const std::string& factor) {
    return "ivec4(" +
           listed({format_number(row[0]), format_number(row[1]), format_number(row[2]), format_number(row[3])}) +
           ") * " + factor;
}

inline Row row_of(const ColorMatrix<double>& matrix, int row) {
    return {matrix[4 * row], matrix[4 * row + 1], matrix[4 * row + 2], matrix[4 * row + 3]};
}

inline Row row_of(std::uint32_t codes) {
    return {1.0 * (codes & 255U), 1.0 * (codes >> 8U & 255U), 1.0 * (codes >> 16U & 255U), 1.0 * (codes >> 24U)};
}

/// The function's body works on the variable `c`.
class ShaderWriter {
public:
    ShaderWriter(ShaderLanguage language, const ShaderOptions& options) : language_(language), options_(options) {}

    /// One matrix does not clamp, so that a float target keeps HDR. Any other target clamps for itself.
    Result<Shader> write(const ColorMatrix<double>& matrix) {
        add_one_matrix(matrix, false);
        return finish("vec4 color");
    }

    Result<Shader> write(const Chain& chain) {
        if (chain.is_one_matrix() && chain[0].light == Light::stored) {
            add_one_matrix(chain[0].matrix, true);
        } else {
            begin();
            add_chain(chain);
            end();
        }
        return finish("vec4 color");
    }

    Result<Shader> write(const Dyes& dyes) {
        const auto marks = [&](int region) { return dyes.size() > region ? 1.0 : 0.0; };
        use(weights_snippet);
        add_line("vec4 weights = @_weights(saturate(mask)" +
                 (dyes.size() == 4 ? "" : " * " + vector_literal({1, marks(1), marks(2), 0}) + " * saturate(mask.a)") +
                 ");");
        if (options_.premultiplied) add_return_if("length(weights) == 0.0", "c");  // a glow stays one
        begin();
        add_line("vec4 texel = c;");
        add_line("vec4 sum = c;");
        for (int region = 0; region < dyes.size(); ++region) {
            purpose_ = "region " + std::to_string(region + 1);
            if (region > 0) set("texel");
            add_dye(dyes[region]);
            add_line(std::string("sum += (c - texel) * weights.") + "rgba"[region] + ';');
        }
        set(options_.premultiplied && clamps() ? "saturate(sum)" : "sum");
        end();
        return finish("vec4 color, vec4 mask");
    }

private:
    bool clamps() const { return options_.rounds || !options_.hdr; }

    void use(const char* snippet) {
        if (std::find(snippets_.begin(), snippets_.end(), snippet) == snippets_.end()) snippets_.push_back(snippet);
    }
    void add_line(const std::string& line) { body_ += "    " + line + '\n'; }
    void set(const std::string& value) { add_line("c = " + value + ';'); }
    void call(const char* snippet, const std::string& function, const std::string& arguments = "") {
        use(snippet);
        set("@_" + function + "(c" + (arguments.empty() ? "" : ", ") + arguments + ')');
    }
    std::string new_variable(const std::string& type, const std::string& stem, const std::string& value) {
        std::string name = stem + std::to_string(++variables_);
        add_line(type + ' ' + name + " = " + value + ';');
        return name;
    }

    /// A literal, or the next uniform.
    std::string value(const Row& row, const std::string& what) {
        if (!options_.uniforms) return vector_literal(row);
        uniforms_.push_back({row, purpose_.empty() ? what : purpose_ + ": " + what});
        return replaced(dialect_of(language_).uniform_value, '#', std::to_string(uniforms_.size() - 1));
    }

    std::string row(const ColorMatrix<double>& matrix, int index) {
        constexpr const char* names[] = {"first row", "second row", "third row", "alpha row", "constants"};
        return value(row_of(matrix, index), names[index]);
    }

    std::string rows_of(const ColorMatrix<double>& matrix) {
        std::string text;
        for (int i = 0; i < 5; ++i) text += (i == 0 ? "\n        " : ",\n        ") + row(matrix, i);
        return text;
    }

    std::string finished(const std::string& color) {
        if (!options_.rounds) return color;
        use(codes_snippet);
        return "@_codes(" + color + ") / 255.0";
    }

    void add_return_if(const std::string& condition, const std::string& color) {
        add_line("if (" + condition + ") {\n        return " + finished(color) + ";\n    }");
    }

    void begin() {
        if (options_.premultiplied) call(alpha_snippet, "unpremultiply");
    }
    void end() {
        if (options_.premultiplied) call(alpha_snippet, "premultiply");
        add_line("return " + finished("c") + ';');
    }

    /// On premultiplied colours, a tint scales the four stored values. Uniforms may become one at any time.
    void add_one_matrix(const ColorMatrix<double>& matrix, bool is_chain) {
        if (options_.rounds && !options_.premultiplied) return add_exact_matrix(matrix);
        const std::string rows = rows_of(matrix), stored = is_chain ? "saturate(c)" : "c";
        if (options_.premultiplied && options_.uniforms) {
            for (const char* const snippet : {is_tint_snippet, matrix_snippet, alpha_snippet}) use(snippet);
            add_return_if("@_is_tint(" + rows + ')',
                          stored + " * @_premultiply(@_matrix(vec4(1.0, 1.0, 1.0, 1.0)," + rows + "))");
        } else if (options_.premultiplied && is_tint(matrix)) {
            const double alpha = matrix[15];
            const Row factors{matrix[0] * alpha, matrix[5] * alpha, matrix[10] * alpha, alpha};
            return add_line("return " + finished(stored + " * " + vector_literal(factors)) + ';');
        }
        begin();
        if (is_chain) set("saturate(c)");
        add_matrix(rows, is_chain || (options_.premultiplied && clamps()));
        end();
    }

    void add_matrix(const std::string& rows, bool clamps_result) {
        use(matrix_snippet);
        set("@_matrix(c," + rows + ')');
        if (clamps_result) set("saturate(c)");
    }

    /// A literal is split here, in doubles, as a float has too few digits for the parts of a large entry.
    void add_exact_matrix(const ColorMatrix<double>& matrix) {
        use(codes_snippet);
        if (options_.uniforms) use(exact_snippet);
        add_line("ivec4 codes = ivec4(@_codes(c));");
        std::string wholes, parts;
        for (int i = 0; i < 5; ++i) {
            const std::string code = i < 4 ? std::string("codes.") + "rgba"[i] : "255",
                              plus = i > 0 ? " +\n        " : "";
            const std::string arguments = '(' + listed({code, row(matrix, i)}) + ')';
            Row whole = row_of(matrix, i), part{};
            for (std::size_t k = 0; k < 4; ++k) {
                part[k] = round_down((whole[k] - round_down(whole[k])) * 51000 + 0.5);
                whole[k] = round_down(whole[k]);
            }
            wholes.append(plus).append(options_.uniforms ? "@_whole" + arguments : times(whole, code));
            parts.append(plus).append(options_.uniforms ? "@_parts" + arguments : times(part, code));
        }
        add_line("ivec4 wholes = " + wholes + ';');
        add_line("// In 51000ths, of which both 255ths and thousandths are whole numbers.");
        add_line("ivec4 parts = " + parts + ';');
        add_line("return saturate(vec4(wholes + (parts + ivec4(25500, 25500, 25500, 25500)) / 51000) / 255.0);");
    }

    void add_chain(const Chain& chain) {
        const std::string owner = purpose_.empty() ? "" : purpose_ + ", ";
        set("saturate(c)");
        for_each_step(
            chain, false, [&](Light light) { call(srgb_snippet, light == Light::linear ? "to_linear" : "to_stored"); },
            [&](const Stage& stage) {
                purpose_ = owner + "stage " + std::to_string(&stage - chain.begin() + 1);
                add_stage(chain, stage);
            });
    }

    void add_stage(const Chain& chain, const Stage& stage) {
        switch (stage.kind) {
        case StageKind::matrix: return add_matrix(rows_of(stage.matrix), true);
        case StageKind::hsl: return add_hue_matrix(stage.matrix, hsl_snippet, "hsl");
        case StageKind::hsv: return add_hue_matrix(stage.matrix, hsv_snippet, "hsv");
        case StageKind::swap: return add_swap(chain.swaps() + stage.first, stage);
        case StageKind::gradient: return add_gradient(chain.stops() + stage.first, stage.count);
        }
    }

    void add_hue_matrix(const ColorMatrix<double>& matrix, const char* snippet, const std::string& space) {
        use(hue_snippet);
        call(snippet, "to_" + space);
        add_matrix(rows_of(matrix), false);
        call(snippet, "from_" + space);
    }

    /// The pairs that match alpha come last, and so win.
    void add_swap(const SwappedCodes* pairs, const Stage& stage) {
        use(codes_snippet);
        const std::string codes = new_variable("vec4", "codes", "@_codes(c)");
        for (int i = 0; i < stage.count; ++i) {
            call(swap_snippet, i < stage.count - stage.exact_count ? "swap_color" : "swap_exactly",
                 listed({codes, vector_literal(row_of(pairs[i].from)), vector_literal(row_of(pairs[i].to))}));
        }
    }

    void add_gradient(const GradientStop* stops, int count) {
        const auto stop = [&](int i) {
            return value({stops[i].r, stops[i].g, stops[i].b, stops[i].position}, "a stop's colour, and its place");
        };
        const std::string level = new_variable("float", "level", "dot(c.rgb, vec3(0.3, 0.59, 0.11))");
        std::string last = stop(0);
        set("vec4(" + last + ".rgb, c.a)");
        for (int i = 1; i < count; ++i) {
            const std::string next = stop(i);
            call(gradient_snippet, "next_stop", listed({level, last, next}));
            last = next;
        }
    }

    void add_dye(const Dye& dye) {
        if (dye.chain() != nullptr) return add_chain(*dye.chain());
        const ColorMatrix<double>& matrix = dye.matrix();
        if (!is_diagonal(matrix) || row_of(matrix, 4) != Row{}) return add_matrix(rows_of(matrix), true);
        const std::string color = value({matrix[0], matrix[5], matrix[10], matrix[15]}, "colour");
        switch (dye.model()) {
        case DyeModel::keystone: return set("saturate(c * " + color + ')');
        case DyeModel::shaded: return call(shaded_snippet, "shaded", color);
        case DyeModel::color: return call(color_snippet, "color", color);
        }
    }

    /// In the language itself, with a comment on each value.
    std::string declared_uniforms() const {
        const Dialect dialect = dialect_of(language_);
        std::string text;
        for (std::size_t i = 0; i < uniforms_.size(); ++i) {
            const std::string name = replaced(dialect.uniform_value, '#', std::to_string(i));
            text += (dialect.uniform_array == nullptr ? "uniform vec4 " : "// ") + name + " = " +
                    vector_literal(uniforms_[i].row) + ";  // " + uniforms_[i].purpose + '\n';
        }
        if (text.empty()) return text;
        if (language_ == ShaderLanguage::wgsl) {
            text +=
                "$group(" + std::to_string(options_.group) + ") $binding(" + std::to_string(options_.binding) + ") ";
        }
        return text +
               (dialect.uniform_array == nullptr
                    ? ""
                    : replaced(dialect.uniform_array, '#', std::to_string(uniforms_.size()))) +
               '\n';
    }

    Result<Shader> finish(const std::string& parameters) const {
        std::string code;
        for (const char* const snippet : snippets_) code += snippet + std::string("\n");
        code += "vec4 @(" + parameters + ") {\n    vec4 c = color;\n" + body_ + "}\n";
        if (!is_free_name(options_.name, code)) {
            return Error{ErrorCode::out_of_range,
                         "a shader's name must be an identifier that no language keeps for itself: up to 64 letters, "
                         "digits and single underscores, starting with a letter"};
        }
        const Dialect dialect = dialect_of(language_);
        Shader shader;
        shader.source = dialect.preamble + declared_uniforms() + Translator(code, dialect).translated();
        shader.source = replaced(replaced(shader.source, '@', options_.name), '$', "@");
        for (const Uniform& uniform : uniforms_) {
            for (const double value : uniform.row) shader.values.push_back(static_cast<float>(value));
        }
        return shader;
    }

    struct Uniform {
        Row row;
        std::string purpose;
    };

    ShaderLanguage language_;
    const ShaderOptions& options_;
    std::vector<const char*> snippets_;  ///< each after those that it calls
    std::vector<Uniform> uniforms_;
    std::string body_;
    std::string purpose_;  ///< the region or stage that is being written
    int variables_ = 0;
};

}  // namespace COLORMATRIX_DETAIL
