#include "engine.hpp"

#include <colormatrix/fit_dyes.hpp>
#include <colormatrix/parse.hpp>
#include <cstring>

#include "codecs/codecs.hpp"
#include "fit_report.hpp"
#include "forms.hpp"
#include "recolor.hpp"
#include "rounding.hpp"

namespace playground {
namespace {

/// Every browser's canvas holds this many, and a phone's memory does.
constexpr std::size_t most_pixels = std::size_t{4096} * 4096;
constexpr int longest_side = 16384;

Image decoded(std::string file) {
    const codecs::Dimensions size = codecs::measure(file);
    if (size.pixel_count() > most_pixels || std::max(size.width, size.height) > longest_side) {
        throw tool::Failure("at " + size.size_text() +
                            ", it is too large for this page, which takes as many pixels as 4096x4096 has, and sides "
                            "up to 16384. The command-line tool takes more");
    }
    return codecs::decode(std::move(file));
}

Image copy_of(const Image& image) {
    Image copy = blank_like(image);
    std::memcpy(copy.pixels.data(), image.pixels.data(), image.pixels.size());
    return copy;
}

}  // namespace

void Engine::open_image(std::string file) {
    Image image = decoded(std::move(file));
    if (image.premultiplied && !is_opaque(image))
        throw tool::Failure("its alpha is premultiplied, which only the command-line tool takes");
    image.premultiplied = false;
    result_ = copy_of(image);
    image_ = std::move(image);
    if (mask_ && (mask_->size_text() != image_.size_text() || image_.metadata->animated)) mask_.reset();
}

int Engine::open_mask(std::string file) {
    Image mask = expanded(decoded(std::move(file)));
    if (mask.size_text() != image_.size_text()) {
        throw tool::Failure("the mask's size is " + mask.size_text() + ", but the image's is " + image_.size_text());
    }
    const int regions = cm::count_regions(to_rgba8(mask).view<cm::Rgba8>());
    if (regions == 0) throw tool::Failure("the mask is blank: it marks no region");
    if (image_.metadata->animated) throw tool::Failure("an animated GIF takes no mask: make it a sprite sheet");
    mask_ = std::move(mask);
    return regions;
}

void Engine::apply(const std::string& text, bool linear) {
    const auto parsed = cm::parse(text);
    if (!parsed) throw TextError(parsed.error(), text, 0);
    const cm::Chain chain = linear ? parsed->in_linear_light() : *parsed;
    Image result = blank_like(image_);
    tool::apply_chain(chain, image_, result);
    result_ = std::move(result);
    chain_ = chain;
    text_ = linear ? "" : text;
    dyes_ = {};
}

void Engine::dye(const std::vector<Region>& regions) {
    if (!mask_) throw tool::Failure("there is no mask");
    std::list<cm::Chain> chains;
    cm::Dyes dyes;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const auto dye = tool::parse_dye(regions[i].text, tool::model_named(regions[i].model), chains);
        if (!dye) throw TextError(dye.error(), regions[i].text, i);
        dyes.push_back(*dye);
    }
    tool::require_usable(dyes);
    tool::require_channels(*mask_, dyes.size());
    Image result = expanded(copy_of(image_));
    tool::apply_dyes(dyes, result, *mask_, result);
    result_ = std::move(result);
    dyes_ = dyes;
    dyes_chains_ = std::move(chains);
}

std::string Engine::form(const std::string& name, const cm::ShaderOptions& options) const {
    return dyes_.size() > 0 ? tool::in_form(name, dyes_, options) : tool::in_form(name, chain_, text_, options);
}

std::pair<std::string, bool> Engine::result_file() const {
    try {
        return {codecs::encode(copy_of(result_), result_.format), false};
    } catch (const codecs::Error&) {
        if (result_.metadata->animated) throw;
        return {codecs::encode(copy_of(result_), codecs::Format::png), true};
    }
}

std::vector<Match> Engine::fit(std::string screenshot, const std::function<void(double)>& progress) const {
    if (!mask_) throw tool::Failure("a fit needs a mask");
    const Image texture = to_rgba8(image_), mask = to_rgba8(*mask_), picture = to_rgba8(decoded(std::move(screenshot)));
    const auto fits = cm::fit_all_dyes(texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), picture.view<cm::Rgba8>(),
                                       {std::nullopt, 0, progress});
    tool::require(fits);
    std::vector<Match> matches;
    for (const cm::DyeFit& fit : *fits) {
        std::vector<Region> regions;
        for (int i = 0; fit.trustworthy && i < fit.dyes.size(); ++i) {
            regions.push_back({tool::dye_text(fit.dyes[i].color()), tool::name_of(fit.model)});
        }
        matches.push_back({regions,
                           fit.trustworthy ? "found at " + tool::place_text(fit) + ", within " +
                                                 tool::rounded(fit.error, 10) + " codes"
                                           : tool::why_not(fit, std::nullopt),
                           tool::compared(fit, texture, mask, picture)});
    }
    return matches;
}

}  // namespace playground
