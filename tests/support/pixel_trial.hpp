// Holds one pixel function against the reference, on every instruction set.
#pragma once

#include <functional>

#include "catch.hpp"
#include "guarded_image.hpp"
#include "instruction_sets.hpp"
#include "matrices.hpp"
#include "printing.hpp"

namespace support {

/// Trial `n` has that width, so a loop up to this meets every kind of row end on every vector size.
constexpr int widest = 130;

template <class Pixel, class MaskPixel = cm::Rgba8>
struct Trial {
    struct Views {
        cm::ImageView<const Pixel> source;
        cm::ImageView<const MaskPixel> mask;
        cm::ImageView<Pixel> target;
    };
    struct Inputs {
        reference::Rgba source, mask, target;
    };

    std::function<cm::Result<void>(const Views&)> work;
    std::function<reference::Rgba(const Inputs&)> truth;
    double tolerance = 0;  ///< in codes
    bool premultiplied = false;

    /// Checks accuracy, that all instruction sets give the same bytes, and that nothing else is touched.
    void run(Random& random, int width) const {
        const int height = random.between(1, 3);
        const auto layout = [&] {
            return Layout{width, height, random.between(0, 2) == 0 ? random.between(1, 9) : 0,
                          random.between(0, 3) == 0, random.between(0, 3) != 0};
        };
        const bool in_place = random.between(0, 3) == 0;
        const Layout source_layout = layout(), mask_layout = layout(), target_layout = layout();
        std::vector<Pixel> source = random.pixels<Pixel>(width * height, premultiplied);
        std::vector<MaskPixel> mask = random.pixels<MaskPixel>(width * height);
        // Equal channels let large weights cancel, and a blank stretch of mask takes the kernels' short cut.
        for (std::size_t i = 0; i < source.size(); i += 2) source[i].g = source[i].r;
        if (width % 2 == 0) std::fill_n(mask.begin(), mask.size() / 2, MaskPixel{});
        const std::vector<Pixel> backdrop = in_place ? source : random.pixels<Pixel>(width * height, premultiplied);

        std::vector<Pixel> first_result;
        for (const cm::InstructionSet set : instruction_sets()) {
            INFO(cm::name(set) << ", " << width << "x" << height << (in_place ? ", in place" : ""));
            GuardedImage<Pixel> from(source_layout, source), to(target_layout, backdrop);
            const GuardedImage<MaskPixel> weights(mask_layout, mask);
            cm::cap_instruction_set(set);
            const bool succeeded = static_cast<bool>(work({in_place ? to.view : from.view, weights.view, to.view}));
            cm::cap_instruction_set(cm::InstructionSet::avx512);
            const std::vector<Pixel> result = to.take();
            if (first_result.empty()) first_result = result;
            REQUIRE(succeeded);
            REQUIRE(to.guards_intact());
            REQUIRE(same_bytes(from.take(), source));
            REQUIRE(same_bytes(result, first_result));
        }
        double worst = 0;
        for (std::size_t i = 0; i < source.size(); ++i) {
            worst = std::max(
                worst, distance(first_result[i], truth({to_real(source[i]), to_real(mask[i]), to_real(backdrop[i])})));
        }
        REQUIRE(worst <= tolerance);
    }

    static bool same_bytes(const std::vector<Pixel>& a, const std::vector<Pixel>& b) {
        return a.empty() || std::memcmp(static_cast<const void*>(a.data()), b.data(), a.size() * sizeof(Pixel)) == 0;
    }
};

/// The manual's promise for one matrix on stored values. Floats are held to their rounding times the matrix's gain.
template <class Pixel>
double promised_tolerance(double gain = 1) {
    return top<Pixel> == 255 ? 0.6 : top<Pixel> == 65535 ? 1 : 2e-6 * gain;
}

}  // namespace support
