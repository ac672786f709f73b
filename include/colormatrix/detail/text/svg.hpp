// An <feColorMatrix> element, or a <filter> of them with or without <svg> around it.
#pragma once

#include "calls.hpp"

namespace COLORMATRIX_DETAIL {

/// A start tag, with the attributes that bear on colour.
class SvgTag {
public:
    enum class Type { matrix, saturate, hue_rotate, luminance_to_alpha };

    /// Requires that '<' has been taken. `light` is the parent's.
    constexpr SvgTag(Scanner& in, Light inherited)
        : start(in.position()), name(in.name("-:")), light(inherited), inherited_(inherited) {
        if (name.empty()) in.fail_expected("an element's name");
        while (is_letter(in.peek())) read_attribute(in);
        is_empty = in.accept('/');
        in.expect('>');
    }

    constexpr bool is_color_matrix() const { return spells(name, "fecolormatrix"); }

    /// The values are read last, because the type that explains them may stand after them.
    constexpr ColorMatrix<double> matrix(Scanner& in) const {
        if (type_ == Type::luminance_to_alpha) return luminance_to_alpha<double>();
        if (values_at_ == 0) return {};
        const std::size_t end = in.position();
        in.rewind(values_at_);
        const std::size_t outer = in.enter_quotes();
        const ColorMatrix<double> values = type_ == Type::matrix ? read_layout(in, Layout::svg) : read_one_value(in);
        in.leave_quotes(outer);
        in.rewind(end);
        return limited_entries(in, values_at_, values);
    }

    std::size_t start;
    std::string_view name, input, result;
    Light light;
    bool is_empty = false;

private:
    static constexpr Type read_type(Scanner& in) {
        if (in.accept_word("saturate")) return Type::saturate;
        if (in.accept_word("huerotate")) return Type::hue_rotate;
        if (in.accept_word("luminancetoalpha")) return Type::luminance_to_alpha;
        if (!in.accept_word("matrix")) in.fail_expected("matrix, saturate, hueRotate or luminanceToAlpha");
        return Type::matrix;
    }

    constexpr ColorMatrix<double> read_one_value(Scanner& in) const {
        const double value = read_signed_number(in);
        if (in.peek() == '%')
            in.fail(values_at_,
                    "SVG has no percentage here, and browsers would ignore it: write a number, such as 0.5");
        if (type_ == Type::saturate && value < 0) in.fail(values_at_, "an amount cannot be negative");
        return type_ == Type::saturate ? saturate<double>(value) : hue_rotate<double>(value);
    }

    constexpr Light read_light(Scanner& in) const {
        if (in.accept_word("srgb")) return Light::stored;
        if (in.accept_word("inherit")) return inherited_;
        if (!in.accept_word("linearrgb")) in.fail_expected("sRGB or linearRGB");
        return Light::linear;
    }

    /// A style outranks the attribute, and its last declaration wins, unless an earlier one is important.
    constexpr void read_style(Scanner& in) {
        bool is_important = false;
        do {
            if (!spells(in.name("-"), "colorinterpolationfilters") || !in.accept(':')) continue;
            const Light declared = read_light(in);
            const bool says_important = in.accept('!');
            if (says_important || !is_important) light = declared;
            is_important = is_important || says_important;
            is_styled_ = true;
        } while (in.skip_past(";"));
    }

    constexpr void read_attribute(Scanner& in) {
        const std::string_view attribute = in.name("-:");
        in.expect('=');
        if (spells(attribute, "values")) values_at_ = in.position();
        const std::size_t outer = in.enter_quotes();
        if (spells(attribute, "type") && is_color_matrix()) {
            type_ = read_type(in);
        } else if (spells(attribute, "colorinterpolationfilters")) {
            const Light declared = read_light(in);
            if (!is_styled_) light = declared;
        } else if (spells(attribute, "style")) {
            read_style(in);
        } else {
            const std::string_view text = in.rest();
            if (attribute == "in") input = text;
            if (attribute == "result") result = text;
        }
        in.leave_quotes(outer);
    }

    Light inherited_;
    Type type_ = Type::matrix;
    std::size_t values_at_ = 0;
    bool is_styled_ = false;
};

class SvgFilter {
public:
    /// Adds a stage to `chain` for each primitive.
    constexpr void read(Scanner& in, Chain& chain) {
        const std::size_t start = in.position();
        skip_notes(in);
        read_element(in, chain, Light::linear, 0);
        skip_notes(in);
        if (primitives_ == 0) in.fail(start, "there is no feColorMatrix in this SVG");
    }

private:
    /// Comments, the XML declaration and a doctype.
    static constexpr void skip_notes(Scanner& in) {
        while (true) {
            const std::size_t start = in.position();
            const bool is_comment = in.accept("<!--");
            if (!is_comment && !in.accept("<?") && !in.accept("<!")) return;
            if (!in.skip_past(is_comment ? "-->" : ">")) in.fail(start, "this is never closed");
        }
    }

    constexpr void read_element(Scanner& in, Chain& chain, Light inherited, int depth) {
        in.expect('<');
        const SvgTag tag(in, inherited);
        if (tag.is_color_matrix()) {
            add_primitive(in, tag, chain);
        } else if (!spells(tag.name, "filter") && !spells(tag.name, "svg") && !spells(tag.name, "defs")) {
            in.fail(tag.start, Quoted{tag.name}, " is not supported: a filter may hold only feColorMatrix elements");
        }
        if (spells(tag.name, "filter") && ++filters_ > 1)
            in.fail(tag.start, "there are several filters: paste only one");
        if (depth > max_nesting) in.fail(tag.start, "the elements nest too deep: the limit is ", max_nesting);
        if (tag.is_empty) return;
        for (skip_notes(in); !in.done() && !in.accept("</"); skip_notes(in))
            read_element(in, chain, tag.light, depth + 1);
        if (in.done() && depth == 0 && tag.is_color_matrix()) return;  // one start tag is enough
        const std::size_t closing = in.position();
        const std::string_view name = in.name("-:");
        if (name != tag.name && !(tag.is_color_matrix() && spells(name, "fecolormatrix")))
            in.fail(closing, Quoted{tag.name}, " is never closed");
        in.expect('>');
    }

    constexpr void add_primitive(Scanner& in, const SvgTag& tag, Chain& chain) {
        ColorMatrix<double> matrix = tag.matrix(in);
        if (primitives_ > 0 && !tag.input.empty() && tag.input != last_result_) {
            in.fail(tag.start, "this primitive reads ", Quoted{tag.input},
                    ", not the one before it: only a sequence is supported");
        }
        for (const std::string_view other : {"BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint"}) {
            if (tag.input == other) in.fail(tag.start, Quoted{other}, " is not supported: the input is the image");
        }
        for (int i = 0; i < 12 && tag.input == "SourceAlpha"; ++i) matrix[i] = 0;  // which is black
        if (++primitives_ > Chain::max_stages) in.fail(tag.start, "too many stages: the limit is ", Chain::max_stages);
        last_result_ = tag.result;
        chain.push_back(Stage{matrix, tag.light});
    }

    int filters_ = 0, primitives_ = 0;
    std::string_view last_result_;
};

}  // namespace COLORMATRIX_DETAIL
