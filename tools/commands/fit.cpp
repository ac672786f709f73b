#include <colormatrix/fit_dyes.hpp>
#include <colormatrix/fit_matrix.hpp>
#include <colormatrix/fit_swap.hpp>
#include <colormatrix/print.hpp>
#include <iostream>

#include "commands.hpp"
#include "fit_report.hpp"
#include "paths.hpp"
#include "recolor.hpp"
#include "report.hpp"
#include "sheet.hpp"

namespace tool {
namespace {

/// As much of the box as lies in the image.
Image cropped(const Image& image, int x, int y, int width, int height) {
    const auto source = image.view<cm::Rgba8>().crop(x, y, width, height);
    Image part = codecs::blank_image({source.width(), source.height()});
    require(cm::apply(cm::identity(), source, part.view<cm::Rgba8>()));
    return part;
}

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

void save_comparison(const FitCommand& command, cm::DyeFit fit, const Image& texture, const Image& mask,
                     const Image& picture) {
    if (command.comparison.empty()) return;
    constexpr int margin = 8;
    const auto length = [&](int texels) { return static_cast<int>(fit.placement.scale * texels) + 2 * margin; };
    const int x = static_cast<int>(fit.placement.x) - margin, y = static_cast<int>(fit.placement.y) - margin;
    const Image target = cropped(picture, x, y, length(texture.width), length(texture.height));
    fit.placement.x -= std::max(x, 0);
    fit.placement.y -= std::max(y, 0);
    const Image rebuilt = codecs::blank_image(target);
    require(cm::reconstruct(fit, texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), rebuilt.view<cm::Rgba8>()));
    save_comparison(target, rebuilt, fit.background, command.comparison);
}

void report_dyes(const FitCommand& command, const Image& texture, const Image& picture) {
    const Image mask = to_rgba8(load_still(command.mask));
    require_size(command.mask, mask, texture);
    about(command.mask, [&] { require_channels(mask, command.regions); });
    const auto progress = [](double share) { show_progress("searching: " + rounded(100 * share, 1) + "%"); };
    const auto result = cm::fit_all_dyes(texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), picture.view<cm::Rgba8>(),
                                         {command.model, mask.grey ? 1 : command.regions, progress});
    show_progress("");
    require(result);
    std::vector<cm::DyeFit> fits = *result;
    save_comparison(command, fits.front(), texture, mask, picture);
    if (!fits.front().trustworthy)
        throw Failure(command.after.u8string() + ": " + why_not(fits.front(), command.model));
    for (cm::DyeFit& fit : fits) {
        fit.placement.x += command.crop.empty() ? 0 : command.crop[0];
        fit.placement.y += command.crop.empty() ? 0 : command.crop[1];
    }
    std::cout << fit_report(fits, command.model);
}

Image part_to_fit(const FitCommand& command, Image picture) {
    if (command.crop.empty()) return picture;
    const int x = command.crop[0], y = command.crop[1], width = command.crop[2], height = command.crop[3];
    if (x < 0 || y < 0 || width < 1 || height < 1 || width > picture.width - x || height > picture.height - y) {
        throw UsageError("--crop X,Y,W,H must lie within " + command.after.u8string() + ", which is " +
                         picture.size_text());
    }
    return cropped(picture, x, y, width, height);
}

}  // namespace

void FitCommand::run() const {
    if (!comparison.empty()) {
        if (is_stream(comparison)) throw UsageError("standard output carries the answer: give --comparison a file");
        require_image_extension(comparison);
        refuse_clashes({{comparison, "the comparison"}}, {before, after, mask});
    }
    const Image first = to_rgba8(load_still(before));
    const Image second = part_to_fit(*this, to_rgba8(load_still(after)));
    (mask.empty() ? report_matrix : report_dyes)(*this, first, second);
}

}  // namespace tool
