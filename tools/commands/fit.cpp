#include <colormatrix/fit_dyes.hpp>
#include <colormatrix/fit_matrix.hpp>
#include <colormatrix/fit_swap.hpp>
#include <colormatrix/print.hpp>
#include <iostream>

#include "commands.hpp"
#include "paths.hpp"
#include "recolor.hpp"
#include "sheet.hpp"

namespace tool {
namespace {

std::string rounded(double value, double steps = 100) { return cm::format_number(std::round(value * steps) / steps); }

/// Target, reconstruction and difference, side by side. The difference is of what shows, and is made four times as
/// strong.
void save_comparison(const Image& target, const Image& rebuilt, cm::Color background, const fs::path& path) {
    Image difference = codecs::blank_image(target);
    for (std::size_t i = 0; i < difference.pixels.size(); ++i) {
        const auto shown = [&](const Image& image) {
            const double alpha = image.pixels.data()[i | 3U] / 255.0;
            return image.pixels.data()[i] * alpha + 255 * background[static_cast<int>(i % 4)] * (1 - alpha);
        };
        difference.pixels.data()[i] =
            i % 4 == 3 ? 255
                       : static_cast<unsigned char>(std::min(255.0, 4 * std::abs(shown(target) - shown(rebuilt))));
    }
    Sheet sheet(target.width, target.height, {"target", "reconstruction", "difference x4"}, 3);
    sheet.draw(0, target);
    sheet.draw(1, rebuilt);
    sheet.draw(2, difference);
    save_image(sheet.take(), path);
}

/// A hex colour, or a matrix where a keystone is above 1.
std::string dye_text(const cm::Color& c) {
    if (std::max({c.r, c.g, c.b}) <= 1) return cm::to_hex(c);
    return "list(" + rounded(c.r, 1000) + ",0,0,0," + rounded(c.g, 1000) + ",0,0,0," + rounded(c.b, 1000) + ")";
}

void save_comparison(const FitCommand& command, const cm::Chain& chain, const Image& before, const Image& after) {
    if (command.comparison.empty()) return;
    Image rebuilt = blank_like(before);
    apply_chain(chain, before, rebuilt);
    save_comparison(after, rebuilt, {0.5, 0.5, 0.5}, command.comparison);
}

/// Gives false if no swap explains the pair.
bool report_swap(const FitCommand& command, const Image& before, const Image& after) {
    const auto pairs = cm::fit_swap(before.view<cm::Rgba8>(), after.view<cm::Rgba8>());
    if (!pairs) return false;
    cm::Chain chain;
    for (const cm::ColorSwap& pair : *pairs) chain.push_back(pair);
    save_comparison(command, chain, before, after);
    std::cout << cm::to_swap(*pairs)
              << "\nerror: none\nNo matrix explains this picture, but this swap does. Colours that the original lacks "
                 "stay as they are.\n";
    return true;
}

void report_matrix(const FitCommand& command, const Image& before, const Image& after) {
    if (before.width != after.width || before.height != after.height) {
        throw Failure("a matrix needs two images of one size, but " + command.before.u8string() + " is " +
                      before.size_text() + " and " + command.after.u8string() + " is " + after.size_text());
    }
    const auto fit = cm::fit_matrix(before.view<cm::Rgba8>(), after.view<cm::Rgba8>());
    require(fit);
    const std::string error = rounded(fit->error) + " codes RMS, " + rounded(fit->largest_error) + " at most";
    // A swap of a rare colour hardly moves the mean.
    constexpr double most_for_a_matrix = 4;
    if (fit->largest_error > most_for_a_matrix && report_swap(command, before, after)) return;
    if (!fit->explained) {
        throw Failure(
            command.after.u8string() +
            ": no matrix explains this picture, nor a swap of up to 256 colours: the best matrix leaves an error of " +
            error);
    }
    save_comparison(command, cm::Chain(fit->matrix), before, after);
    std::cout << cm::to_byond(fit->matrix) << "\nerror: " << error << '\n';
    if (!fit->determined) {
        std::cout
            << "The art leaves some entries undetermined, as grey or opaque art does. Of the matrices that fit, this "
               "one is nearest the identity.\n";
    }
}

void report_dyes(const FitCommand& command, const Image& texture, const Image& picture) {
    const Image mask = to_rgba8(load_still(command.mask));
    require_size(command.mask, mask, texture);
    about(command.mask, [&] { require_channels(mask, command.regions); });
    const auto result = cm::fit_dyes(texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), picture.view<cm::Rgba8>(),
                                     {command.model, mask.grey ? 1 : command.regions});
    require(result);
    const cm::DyeFit& fit = *result;

    const std::string& model = model_names[static_cast<std::size_t>(fit.model)];
    if (!fit.explained) {
        throw Failure(command.after.u8string() +
                      (command.model ? ": the " + model + " model does not explain" : ": no model explains") +
                      " this picture. It must show this texture and mask, whole and alone, on a plain background");
    }
    const std::string error = rounded(fit.error) + " codes RMS, leaving out outliers with " +
                              rounded(100 * fit.outlier_share, 1) + "% of the sprite's area";
    std::string answer;
    std::string notes;
    for (int i = 0; i < fit.dyes.size(); ++i) {
        constexpr const char* channels[] = {"red", "green", "blue", "alpha"};
        const std::string region = "region " + std::to_string(i + 1) + " (the mask's " + channels[i] + ")";
        if (fit.regions[i] == cm::DyeFit::Region::hidden) {
            throw Failure(command.after.u8string() + ": " + region +
                          " cannot be seen: it is hidden, too small or too dark to give a colour");
        }
        if (fit.regions[i] == cm::DyeFit::Region::unused) {
            notes += "The mask does not use " + region + ": its colour only holds the place.\n";
        }
        answer += (i > 0 ? " " : "") + dye_text(fit.dyes[i].color());
    }
    if (fit.model == cm::DyeModel::color) {
        notes += "This model ignores a colour's lightness, so lighter and darker colours give the same picture.\n";
    }
    if (!command.comparison.empty()) {
        const Image rebuilt = codecs::blank_image(picture);
        require(cm::reconstruct(fit, texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), rebuilt.view<cm::Rgba8>()));
        save_comparison(picture, rebuilt, fit.background, command.comparison);
    }
    std::cout << answer << "\nmodel: " << model
              << (fit.model == cm::DyeModel::keystone ? "" : " (give dye --model " + model + ")")
              << "\nplacement: scale " << rounded(fit.placement.scale, 1000) << ", offset " << rounded(fit.placement.x)
              << ", " << rounded(fit.placement.y) << "\nerror: " << error << '\n'
              << notes;
}

}  // namespace

void FitCommand::run() const {
    if (!comparison.empty()) {
        if (is_stream(comparison)) throw UsageError("standard output carries the answer: give --comparison a file");
        require_image_extension(comparison);
        refuse_clashes({{comparison, "the comparison"}}, {before, after, mask});
    }
    const Image first = to_rgba8(load_still(before));
    const Image second = to_rgba8(load_still(after));
    (mask.empty() ? report_matrix : report_dyes)(*this, first, second);
}

}  // namespace tool
