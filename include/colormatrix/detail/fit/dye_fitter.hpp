// The steps of a dye fit: search for places, solve the colours at each, and judge the sprite and its regions.
#pragma once

#include "mask_use.hpp"
#include "presence.hpp"
#include "regions.hpp"
#include "search.hpp"

namespace COLORMATRIX_DETAIL {

class DyeFitter {
public:
    DyeFitter(const Sprite& sprite, const MaskUse& mask, const DyeFitOptions& options)
        : sprite_(sprite),
          mask_(mask),
          options_(options),
          regions_(options.regions > 0 ? options.regions : mask.likely_regions()) {}

    /// For a picture that may be the dyed texture itself. Only there can other counts of regions be told apart.
    std::optional<DyeFit> fit_copy(const ImageView<const Rgba8>& picture) const {
        const Scene scene = scene_of_copy(sprite_, picture);
        std::vector<int> counts{regions_};
        if (options_.regions == 0 && regions_ < 4 && mask_.may_have_four()) counts.push_back(4);
        for (int fewer = 1; options_.regions == 0 && fewer < smaller(regions_, 3); ++fewer) counts.push_back(fewer);
        for (const int regions : counts) {
            const Solutions solutions = solve(scene, regions);
            const Evidence evidence(sprite_, scene, solutions.front());
            if (evidence.is_perfect()) return describe(solutions, evidence, true);
        }
        return std::nullopt;
    }

    /// The search holds a picture as floats, which at this size, an 8K screen's, takes 1.2 GB.
    bool can_search(const ImageView<const Rgba8>& picture) const {
        return 1.0 * picture.width() * picture.height() <= 0x1p25 * square(reduction());
    }

    /// Every sprite that is found, or else the best attempt.
    std::vector<DyeFit> fit_screenshot(const ImageView<const Rgba8>& image) const {
        const Pyramid picture(image, reduction());
        const Search search(sprite_, regions_, picture);
        const Candidates candidates = search.candidates([&](double share) {
            if (options_.progress) options_.progress(share);
        });

        std::vector<DyeFit> found, attempts;
        for (const Candidate& candidate : candidates) {
            const auto holds_it = [&](const DyeFit& fit) {
                return search.collide(then(sprite_.in_texture(), fit.placement), candidate.place);
            };
            if (std::any_of(found.begin(), found.end(), holds_it)) continue;
            const Scene scene = scene_at(sprite_, picture, candidate.place);
            const Solutions solutions = solve(scene, regions_);
            const Evidence evidence(sprite_, scene, solutions.front());
            const DyeFit fit =
                describe(solutions, evidence,
                         search.allows(then(solutions.front().place, scene.in_picture)) && is_present(evidence));
            (fit.found ? found : attempts).push_back(fit);
            // The candidates come best first, so after so many misses no more will match.
            if (attempts.size() >= 32) break;
        }
        return found.empty() ? std::vector{attempts.front()} : found;
    }

private:
    using Solutions = std::vector<ColorSolution>;

    /// How far a picture can be reduced while the sprite, at the least scale, is still as large as a scene gets.
    int reduction() const {
        const double least_side = least_scale * sprite_.in_texture().scale * smaller(sprite_.width(), sprite_.height());
        return larger(static_cast<int>(least_side / (2 * least_scene_side)), 1);
    }

    /// Best first. Keystone wins unless another model is better by more than chance, which is about a twentieth.
    Solutions solve(const Scene& scene, int regions) const {
        Solutions solutions;
        for (const DyeModel model : {DyeModel::keystone, DyeModel::shaded, DyeModel::color}) {
            if (options_.model.value_or(model) != model) continue;
            solutions.push_back(ColorSolver(sprite_, scene).solve(model, regions));
            ColorSolution &best = solutions.front(), &next = solutions.back();
            if (next.loss < (best.model == DyeModel::keystone ? 0.95 : 1) * best.loss) std::swap(best, next);
            const Evidence evidence(sprite_, scene, best);
            if (evidence.is_perfect() || (!scene.is_copy && is_hopeless(evidence))) break;
        }
        return solutions;
    }

    /// Whether another solution fits nearly as well, and yet would dye a region differently by most of 5 codes.
    bool has_rival(const Solutions& solutions, const Scene& scene, int region) const {
        const ColorSolution& best = solutions.front();
        const Raster ours = sprite_.drawn(best.dyes()), layer = sprite_.region(region, best.regions);
        const auto is_rival = [&](const ColorSolution& other) {
            if (other.loss > 1.06 * best.loss) return false;  // JPEG's biases can make the truth lose by that much
            const Raster theirs = sprite_.drawn(other.dyes());
            Mean<> squares;
            for (std::size_t i = 0; i < layer.size(); ++i) squares.add(energy(ours[i] - theirs[i]), layer[i].a);
            return squares.value() > square(4 * one_code);
        };
        if (std::any_of(solutions.begin() + 1, solutions.end(), is_rival)) return true;
        if (best.model != DyeModel::color) return false;
        // Only a light texture's few dark texels show the saturation, and JPEG pales those. So try about a sixth more.
        const std::size_t outward = ColorSolution::red_of(region);
        return is_rival(ColorSolver(sprite_, scene).rendered(best.moved(outward, 0.12)));
    }

    enum class Verdict { sound, hidden, unexplained };

    Verdict judge(const Solutions& solutions, const Evidence& evidence, int index) const {
        const RegionEvidence region(evidence, index);
        if (region.is_covered()) return Verdict::hidden;
        if (!region.follows_model()) return Verdict::unexplained;
        return region.is_certain() && !has_rival(solutions, evidence.scene, index) ? Verdict::sound : Verdict::hidden;
    }

    DyeFit describe(const Solutions& solutions, const Evidence& evidence, bool is_present) const {
        const ColorSolution& solution = evidence.solution;
        DyeFit fit;
        fit.model = solution.model;
        fit.placement = then(inverse(sprite_.in_texture()), then(solution.place, evidence.scene.in_picture));
        fit.background = mean_background(evidence.scene);
        fit.error = static_cast<double>(evidence.error / one_code);
        fit.outlier_share = static_cast<double>(evidence.outlier_share);
        fit.explained = fit.found = is_present && fit.outlier_share <= 0.5;  // or what fits is the lesser part

        bool all_are_seen = true;
        for (int i = 0; i < solution.regions; ++i) {
            fit.regions[i] = mask_.marks(i, solution.regions) ? DyeFit::Region::seen : DyeFit::Region::unused;
            const Verdict verdict =
                fit.found && fit.regions[i] == DyeFit::Region::seen ? judge(solutions, evidence, i) : Verdict::sound;
            if (verdict == Verdict::hidden) fit.regions[i] = DyeFit::Region::hidden;
            fit.explained = fit.explained && verdict != Verdict::unexplained;
            all_are_seen = all_are_seen && verdict != Verdict::hidden;
            fit.dyes.push_back(
                {fit.regions[i] == DyeFit::Region::unused ? Color(1, 1, 1) : tidy_color(evidence, i), fit.model});
        }
        fit.trustworthy = fit.explained && all_are_seen;
        return fit;
    }

    /// A keystone that exceeds 1 by no more than its uncertainty, with that of rounding or resampling, is an ordinary
    /// colour.
    static Color tidy_color(const Evidence& evidence, int region) {
        const double limit = 1 + (evidence.scene.is_copy ? 0.5 : 3.0) / 255 + 2 * evidence.solution.doubts[region];
        const auto tidy = [limit](double channel) { return channel < limit ? smaller(channel, 1.0) : channel; };
        const Color color = evidence.solution.color(region);
        return {tidy(color.r), tidy(color.g), tidy(color.b)};
    }

    static Color mean_background(const Scene& scene) {
        Mean<Quad> mean;
        for (const Quad& p : scene.background.pixels) mean.add(p, 1 / (p.a + square(one_code)));
        return clamped({static_cast<double>(mean.value().r), static_cast<double>(mean.value().g),
                        static_cast<double>(mean.value().b)});
    }

    const Sprite& sprite_;
    const MaskUse& mask_;
    const DyeFitOptions& options_;
    int regions_;
};

}  // namespace COLORMATRIX_DETAIL
