// Prints one hash of what every kind of kernel writes. All instruction sets must agree here, and .ci/portability checks
// that all compilers, flags and platforms print the same.
#include <colormatrix/colormatrix.hpp>
#include <cstdio>

#include "support/instruction_sets.hpp"
#include "support/matrices.hpp"

namespace cm = colormatrix;

namespace {

class Fingerprint {
public:
    /// Runs `work(matrix, source, mask, target)` on many matrices and widths.
    template <class Pixel, class MaskPixel = cm::Rgba8, class Target = Pixel, class Work>
    void add(const Work& work) {
        for (int n = 0; n < 84; ++n) {
            const int width = 3 * n / 2;
            const auto matrix = n % 11 < 2 ? tint_or_grey(n / 3) : support::nth_matrix(random_, n);
            const auto source = random_.pixels<Pixel>(3 * width, n % 5 != 0);
            const auto mask = random_.pixels<MaskPixel>(3 * width);
            auto target = random_.pixels<Target>(3 * width, true);
            const cm::Result<void> result = work(matrix, cm::ImageView<const Pixel>(source.data(), width, 3),
                                                 cm::ImageView<const MaskPixel>(mask.data(), width, 3),
                                                 cm::ImageView<Target>(target.data(), width, 3).flipped());
            if (!result) std::abort();
            const auto* const bytes = reinterpret_cast<const unsigned char*>(target.data());
            for (std::size_t i = 0; i < target.size() * sizeof(Target); ++i)
                hash = (hash ^ bytes[i]) * 1099511628211ULL;
        }
    }

    template <class Pixel, class Target = Pixel, class Mode>
    void add_apply(Mode mode) {
        add<Pixel, cm::Rgba8, Target>([mode](const auto& matrix, auto source, auto, auto target) {
            return cm::apply(matrix, source, target, mode);
        });
    }

    template <class Pixel, class Target = Pixel, class Mode>
    void add_draw_over(Mode mode) {
        add<Pixel, cm::Rgba8, Target>([this, mode](const auto& matrix, auto source, auto, auto target) {
            const auto blend = static_cast<cm::Blend>(random_.between(0, 4));
            return cm::draw_over(matrix, random_.between(0, 3) == 0 ? source.mirrored() : source, target, 0, 0, blend,
                                 mode);
        });
    }

    template <class Pixel, class MaskPixel, class Mode>
    void add_dye(Mode mode) {
        add<Pixel, MaskPixel>([&](const auto& matrix, auto source, auto mask, auto target) {
            cm::Dyes dyes;
            const bool only_keystones = random_.between(0, 1) == 0;
            for (int i = random_.between(1, sizeof(MaskPixel)); i > 0; --i) {
                const auto p = random_.pixel<cm::Rgba8>();
                const int kind = only_keystones ? 0 : random_.between(0, 3);
                dyes.push_back(kind == 3 ? cm::Dye(matrix)
                                         : cm::Dye(cm::rgb(p.r, p.g, p.b), static_cast<cm::DyeModel>(kind)));
            }
            return random_.between(0, 1) == 0 ? cm::dye(dyes, source, mask, target, mode)
                                              : cm::draw_over(cm::masked(dyes, mask), source, target, 0, 0, mode);
        });
    }

    unsigned long long hash = 14695981039346656037ULL;

private:
    cm::ColorMatrix<double> tint_or_grey(int n) {
        const double step = n % 2 == 0 ? 0x1p-8 : 0x1p-20;
        const double r = random_.between(0, 255) * step, g = random_.between(0, 255) * 0x1p-8, b = n * 0x1p-5;
        return n % 3 == 0 ? cm::ColorMatrix<double>(r / 4, r / 4, r / 4, g / 2, g / 2, g / 2, b / 4, b / 4, b / 4)
                          : cm::multiply<double>({r, g, b, 1 - r});
    }

    support::Random random_{1};
};

unsigned long long fingerprint() {
    Fingerprint print;
    print.add_apply<cm::Rgba8>(cm::straight);
    print.add_apply<cm::Argb8>(cm::straight);
    print.add_apply<cm::Bgr8>(cm::straight);
    print.add_apply<cm::Rgba16>(cm::straight);
    print.add_apply<cm::RgbaF32>(cm::clamp_floats);
    print.add_apply<cm::Bgra8>(cm::premultiplied);
    print.add_apply<cm::Rgba8>(cm::linear_light);
    print.add_apply<cm::Rgba8, cm::Bgra8>(cm::to_premultiplied);
    print.add_apply<cm::GreyAlpha8, cm::Bgrx8>(cm::straight);
    print.add_apply<cm::RgbaF16>(cm::from_premultiplied);
    print.add_draw_over<cm::Rgba8, cm::Bgrx8>(cm::straight);
    print.add_draw_over<cm::Rgba8>(cm::straight);
    print.add_draw_over<cm::Abgr8>(cm::premultiplied);
    print.add_dye<cm::Rgba8, cm::Rgba8>(cm::straight);
    print.add_dye<cm::Bgra8, cm::Grey8>(cm::premultiplied);
    print.add<cm::Rgba8>([](const auto& matrix, auto source, auto, auto target) {
        return cm::apply(cm::parse("grayscale(.3) sepia(.6) hue-rotate(200deg) protanopia()")->then(matrix), source,
                         target);
    });
    print.add<cm::Rgba8>([](const auto& matrix, auto source, auto, auto target) {
        const cm::Chain chains[] = {cm::in_hsl(matrix), cm::shift_hue(77).then(cm::in_hsv(matrix)), cm::shift_hue(200),
                                    *cm::parse("gradient_map(#100030, #c20 30%, #ffa)"),
                                    *cm::parse("contrast(9) swap(#000 #f80, #fff transparent)")};
        return cm::apply(chains[source.width() % 5], source, target);
    });
    return print.hash;
}

}  // namespace

int main() {
    const unsigned long long hash = fingerprint();
    for (const cm::InstructionSet set : support::instruction_sets()) {
        cm::cap_instruction_set(set);
        const bool agrees = fingerprint() == hash;
        static_cast<void>(std::fprintf(stderr, "%s%s; ", cm::name(set), agrees ? "" : " DISAGREES"));
        if (!agrees) return 1;
    }
    std::printf("%016llx\n", hash);
}
