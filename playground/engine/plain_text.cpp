#include "plain_text.hpp"

#include <algorithm>
#include <colormatrix/parse.hpp>
#include <colormatrix/print.hpp>

#include "rounding.hpp"

namespace playground {
namespace {

namespace cm = colormatrix;

bool same_stages(const cm::Chain& p, const cm::Chain& q) {
    return std::equal(p.begin(), p.end(), q.begin(), q.end(), [](const cm::Stage& x, const cm::Stage& y) {
        return x.kind == y.kind && x.light == y.light && x.count == y.count && x.matrix == y.matrix;
    });
}

}  // namespace

std::optional<std::string> hex_of(const std::string& text) {
    const auto color = cm::parse_color(text);
    return color ? std::optional(cm::to_hex(*color)) : std::nullopt;
}

std::vector<std::string> numbers_of(const std::string& text) {
    const auto chain = cm::parse(text);
    std::vector<std::string> numbers;
    for (int i = 0; chain && chain->is_one_matrix() && (*chain)[0].light == cm::Light::stored && i < 20; ++i) {
        numbers.push_back(tool::rounded((*chain)[0].matrix[i], 1e6));
    }
    return numbers;
}

std::optional<PlainText> plain_text_of(const std::string& text, const std::string& calls) {
    const auto chain = cm::parse(text), of_calls = cm::parse(calls);
    if (!chain) return std::nullopt;
    if (of_calls && same_stages(*chain, *of_calls)) return PlainText{calls};
    if (same_stages(*chain, {})) return PlainText{};
    if (const auto hex = hex_of(text)) return PlainText{"multiply(" + *hex + ')'};

    PlainText plain{"", (*chain)[0].light == cm::Light::linear};
    for (const cm::Stage& stage : *chain) {
        // Swaps and gradients are only ever written as calls.
        if (stage.count > 0 || (stage.light == cm::Light::linear) != plain.linear) return std::nullopt;
        const std::string list = cm::to_byond(tool::rounded(stage.matrix, 1e13));
        plain.calls += stage.kind == cm::StageKind::matrix
                           ? list + ' '
                           : (stage.kind == cm::StageKind::hsl ? "in_hsl(" : "in_hsv(") + list + ") ";
    }
    return plain;
}

}  // namespace playground
