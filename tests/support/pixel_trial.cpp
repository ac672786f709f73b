#include "pixel_trial.hpp"

namespace support {
namespace {

/// Noise, with stretches that take the kernels' short cuts. Equal channels let large weights cancel.
Bytes noise(Random& random, const PixelKind& kind, int count, bool premultiplied) {
    enum Stretch { clear, opaque, noisy };
    Bytes bytes(static_cast<std::size_t>(count) * kind.size);
    int stretch = noisy;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        if (random.between(0, 39) == 0) stretch = random.between(clear, noisy + 1);
        reference::Rgba p = random.rgba(kind.top, kind.has_alpha && stretch != opaque, premultiplied);
        if (i % 2 == 0) p[1] = p[0];
        kind.from_real(stretch == clear ? reference::Rgba{} : p, &bytes[i * kind.size]);
    }
    return bytes;
}

double distance(const PixelKind& kind, const reference::Rgba& got, const reference::Rgba& wanted) {
    double largest = 0;
    for (std::size_t i = 0; i < (kind.has_alpha ? 4 : 3); ++i) {
        const double difference = std::abs(got[i] - wanted[i]) * kind.top / std::max(1.0, std::abs(wanted[i]));
        largest = difference >= 0 ? std::max(largest, difference) : std::numeric_limits<double>::max();
    }
    return largest;
}

std::string text_of(const reference::Rgba& p) {
    return "(" + std::to_string(p[0]) + " " + std::to_string(p[1]) + " " + std::to_string(p[2]) + " " +
           std::to_string(p[3]) + ")";
}

}  // namespace

void RawTrial::run(Random& random, int width) const {
    const int height = random.between(1, 3), count = width * height;
    const auto layout = [&] {
        return Layout{width,
                      height,
                      random.between(0, 2) == 0 ? random.between(1, 9) : 0,
                      random.between(0, 3) == 0,
                      random.between(0, 3) != 0,
                      random.between(0, 5) == 0};
    };
    const bool in_place = random.between(0, 3) == 0 && source.format == target.format &&
                          source_is_premultiplied == target_is_premultiplied;
    GuardedImage from(layout(), source.size), weights(layout(), mask.size), to(layout(), target.size);
    const Bytes sprite = noise(random, source, count, source_is_premultiplied),
                marks = noise(random, mask, count, false);
    const Bytes backdrop = in_place ? sprite : noise(random, target, count, target_is_premultiplied);
    from.put(sprite);
    weights.put(marks);

    Bytes first_result;
    static const std::vector<cm::InstructionSet> sets = instruction_sets();
    for (const cm::InstructionSet set : sets) {
        INFO(cm::name(set) << ", " << width << "x" << height << (in_place ? ", in place" : ""));
        to.put(backdrop);
        cm::cap_instruction_set(set);
        const bool succeeded = static_cast<bool>(work(in_place ? to.view : from.view, weights.view, to.view));
        const Bytes result = to.take();
        if (first_result.empty()) first_result = result;
        const bool agrees = result == first_result;
        REQUIRE(succeeded);
        REQUIRE(to.guards_intact());
        REQUIRE(agrees);
    }
    cm::cap_instruction_set(cm::InstructionSet::avx512);
    REQUIRE((from.take() == sprite && weights.take() == marks));

    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        const Inputs in{source.to_real(&sprite[i * source.size]), mask.to_real(&marks[i * mask.size]),
                        target.to_real(&backdrop[i * target.size])};
        const reference::Rgba got = target.to_real(&first_result[i * target.size]), wanted = truth(in);
        if (const double error = distance(target, got, wanted); !(error <= tolerance)) {
            FAIL("source " << text_of(in.source) << ", mask " << text_of(in.mask) << " and target "
                           << text_of(in.target) << " gave " << text_of(got) << ", not " << text_of(wanted)
                           << ": an error of " << error);
        }
    }
}

}  // namespace support
