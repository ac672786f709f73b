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

/// A pixel type, as a value. All but `format` comes from the struct's members, not from the library.
struct PixelKind {
    const cm::Format* format;
    std::size_t size;
    double top;
    bool has_alpha, is_grey, is_padded;
    reference::Rgba (*to_real)(const unsigned char*);
    void (*from_real)(const reference::Rgba&, unsigned char*);
};

template <class Pixel>
PixelKind kind_of() {
    return {&cm::pixel_format<Pixel>,
            sizeof(Pixel),
            top<Pixel>,
            has_alpha<Pixel>,
            is_grey<Pixel>,
            is_padded<Pixel>,
            [](const unsigned char* bytes) {
                Pixel pixel;
                std::memcpy(&pixel, bytes, sizeof pixel);
                return to_real(pixel);
            },
            [](const reference::Rgba& real, unsigned char* bytes) {
                const auto pixel = from_real<Pixel>(real);
                std::memcpy(bytes, &pixel, sizeof pixel);
            }};
}

struct Inputs {
    reference::Rgba source, mask, target;
};

struct RawTrial {
    PixelKind source, mask, target;
    std::function<cm::Result<void>(const RawView& source, const RawView& mask, const RawView& target)> work;
    std::function<reference::Rgba(const Inputs&)> truth;
    double tolerance = 0;  ///< in codes; for floats, relative to full or to any larger value
    bool source_is_premultiplied = false, target_is_premultiplied = false;

    /// Checks accuracy, that all instruction sets give the same bytes, and that nothing else is touched.
    void run(Random& random, int width) const;
};

/// For a source and a target of one format.
template <class Pixel, class MaskPixel = cm::Rgba8>
struct Trial {
    struct Views {
        cm::ImageView<const Pixel> source;
        cm::ImageView<const MaskPixel> mask;
        cm::ImageView<Pixel> target;
    };

    std::function<cm::Result<void>(const Views&)> work;
    std::function<reference::Rgba(const Inputs&)> truth;
    double tolerance = 0;
    bool premultiplied = false;

    void run(Random& random, int width) const {
        const auto typed = [this](const RawView& source, const RawView& mask, const RawView& target) {
            return work({source.as<const Pixel>(), mask.as<const MaskPixel>(), target.as<Pixel>()});
        };
        RawTrial{kind_of<Pixel>(), kind_of<MaskPixel>(), kind_of<Pixel>(), typed, truth,
                 tolerance,        premultiplied,        premultiplied}
            .run(random, width);
    }
};

/// The manual's promise for one matrix on stored values. Floats are held to their rounding times the matrix's gain.
template <class Pixel>
double promised_tolerance(double gain = 1) {
    return top<Pixel> == 255 ? 0.6 : top<Pixel> == 65535 ? 1 : 2e-6 * gain;
}

}  // namespace support
