// One <feColorMatrix> element.
#pragma once

#include "calls.hpp"

namespace COLORMATRIX_DETAIL {

class FeColorMatrix {
public:
    constexpr Stage read(Scanner& in) {
        in.expect('<');
        read_tag_name(in);
        while (is_letter(in.peek())) read_attribute(in);
        const bool self_closing = in.accept('/');
        in.expect('>');
        if (!self_closing && in.accept('<')) {
            in.expect('/');
            read_tag_name(in);
            in.expect('>');
        }
        // The values come last, because the type that explains them may stand after them.
        const std::size_t end = in.position();
        const ColorMatrix<double> matrix = read_values(in);
        in.rewind(end);
        return {matrix, styled_ ? style_light_ : attribute_light_};
    }

private:
    enum class Type { matrix, saturate, hue_rotate, luminance_to_alpha };

    static constexpr void read_tag_name(Scanner& in) {
        if (!in.accept_word("fecolormatrix")) in.fail_expected("one feColorMatrix element");
    }

    static constexpr Type read_type(Scanner& in) {
        if (in.accept_word("saturate")) return Type::saturate;
        if (in.accept_word("huerotate")) return Type::hue_rotate;
        if (in.accept_word("luminancetoalpha")) return Type::luminance_to_alpha;
        if (!in.accept_word("matrix")) in.fail_expected("matrix, saturate, hueRotate or luminanceToAlpha");
        return Type::matrix;
    }

    static constexpr Light read_light(Scanner& in) {
        if (in.accept_word("srgb")) return Light::stored;
        if (!in.accept_word("linearrgb")) in.fail_expected("sRGB or linearRGB");
        return Light::linear;
    }

    /// Drawing programs put the colour space in `style`, where it outranks the attribute.
    constexpr void read_style(Scanner& in) {
        constexpr std::string_view property = "color-interpolation-filters";
        const std::size_t start = in.position();
        const std::size_t found = in.rest().find(property);
        if (found == std::string_view::npos) return;
        in.rewind(start + found + property.size());
        in.expect(':');
        style_light_ = read_light(in);
        styled_ = true;
        in.rest();
    }

    constexpr void read_attribute(Scanner& in) {
        const std::string_view name = in.name("-:");
        in.expect('=');
        if (spells(name, "values")) values_at_ = in.position();
        const std::size_t outer = in.enter_quotes();
        if (spells(name, "type")) {
            type_ = read_type(in);
        } else if (spells(name, "colorinterpolationfilters")) {
            attribute_light_ = read_light(in);
        } else if (spells(name, "style")) {
            read_style(in);
        } else {
            in.rest();
        }
        in.leave_quotes(outer);
    }

    constexpr ColorMatrix<double> read_values(Scanner& in) const {
        if (type_ == Type::luminance_to_alpha) return luminance_to_alpha<double>();
        if (values_at_ == 0) return {};
        in.rewind(values_at_);
        const std::size_t outer = in.enter_quotes();
        ColorMatrix<double> matrix = type_ == Type::matrix     ? read_layout(in, Layout::svg)
                                     : type_ == Type::saturate ? saturate<double>(read_amount(in))
                                                               : hue_rotate<double>(read_signed_number(in));
        in.leave_quotes(outer);
        return limited_entries(in, values_at_, matrix);
    }

    Type type_ = Type::matrix;
    std::size_t values_at_ = 0;
    Light attribute_light_ = Light::linear;
    Light style_light_ = Light::linear;
    bool styled_ = false;
};

}  // namespace COLORMATRIX_DETAIL
