#include <colormatrix/fit_dyes.hpp>
#include <colormatrix/fit_matrix.hpp>
#include <colormatrix/fit_swap.hpp>
#include <colormatrix/print.hpp>
#include <iostream>

#include "commands.hpp"
#include "comparison.hpp"
#include "fit_report.hpp"
#include "paths.hpp"
#include "recolor.hpp"
#include "report.hpp"
#include "rounding.hpp"
#include "sheet.hpp"

namespace tool {
namespace {

void save_comparison(const Comparison& comparison, const fs::path& path) {
    Sheet sheet(comparison[0].width, comparison[0].height, {"target", "reconstruction", "difference x4"}, 3);
    for (std::size_t i = 0; i < comparison.size(); ++i) sheet.draw(i, comparison[i]);
    save_image(sheet.take(), path);
}

void save_comparison(const FitCommand& command, const cm::Chain& chain, const Image& before, const Image& after) {
    if (command.comparison.empty()) return;
    Image rebuilt = blank_like(before);
    apply_chain(chain, before, rebuilt);
    save_comparison(compared(to_rgba8(after), std::move(rebuilt), {0.5, 0.5, 0.5}), command.comparison);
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
    const auto progress = [](double share) { show_progress("searching: " + rounded(100 * share, 1) + "%"); };
    const auto result = cm::fit_all_dyes(texture.view<cm::Rgba8>(), mask.view<cm::Rgba8>(), picture.view<cm::Rgba8>(),
                                         {command.model, command.regions, progress});
    show_progress("");
    require(result);
    std::vector<cm::DyeFit> fits = *result;
    if (!command.comparison.empty())
        save_comparison(compared(fits.front(), texture, mask, picture), command.comparison);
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
