// Every kind of call, with every instruction set, on a thread with a stack of 64 KB. It is built unoptimised, and a
// call that needs more stack crashes.
#include <pthread.h>

#include <colormatrix/colormatrix.hpp>
#include <vector>

#include "support/instruction_sets.hpp"

namespace cm = colormatrix;

namespace {

constexpr cm::Chain clamping = *cm::parse("contrast(2) protanopia() brightness(900) contrast(900) sepia()");
constexpr cm::Chain stages = *cm::parse("in_hsl(sepia()) swap(#000 #fff) gradient_map(#000, #f00)");

/// Wide enough for direct, staged and ragged parts.
constexpr int width = 1601, height = 2;

template <class Source, class Target, class Mode>
void make_every_call(Mode mode) {
    std::vector<Source> source(width * height);
    std::vector<cm::Rgba8> mask(width * height, {200, 100, 50, 255});
    std::vector<Target> target(width * height);
    std::memset(static_cast<void*>(source.data()), 0x30, source.size() * sizeof(Source));
    const cm::ImageView<const Source> from(source.data(), width, height);
    const cm::ImageView<Target> to(target.data(), width, height);
    const auto use = [&](const auto& recoloring) {
        for (const auto& view : {from, from.mirrored()}) {
            cm::apply(recoloring, view, to, mode).or_abort();
            cm::draw_over(recoloring, view, to, 0, 0, cm::Blend::multiply, mode).or_abort();
        }
    };
    for (const auto& matrix :
         {cm::opacity(0.5), cm::invert(), cm::grayscale(), cm::hue_rotate(77), cm::sepia() * 999.7})
        use(matrix);
    use(clamping);
    use(stages);
    const cm::ImageView<const cm::Rgba8> marks(mask.data(), width, height);
    for (const cm::DyeModel model : {cm::DyeModel::keystone, cm::DyeModel::shaded}) {
        const cm::Dye dye(cm::rgb(0x3366cc), model);
        use(cm::masked({dye, dye, dye}, marks));
    }
}

[[gnu::noinline]] void parse_a_line() {
    if (!cm::parse("color = filter(type='color', color=list(rgb(1,2,3)))")) std::abort();
}

void* work(void* /*nothing*/) {
    for (const cm::InstructionSet set : support::instruction_sets()) {
        cm::cap_instruction_set(set);
        parse_a_line();
        make_every_call<cm::Rgba8, cm::Rgba8>(cm::straight);
        make_every_call<cm::Rgba8, cm::Bgra8>(cm::premultiplied);
        make_every_call<cm::Rgb8, cm::Rgb8>(cm::straight);
        make_every_call<cm::RgbaF16, cm::Rgba16>(cm::from_premultiplied);
    }
    return nullptr;
}

}  // namespace

int main() {
    pthread_attr_t attributes;
    pthread_t thread{};
    // The guard is so large that no frame can step over it.
    const bool ran = pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, 64 << 10) == 0 &&
                     pthread_attr_setguardsize(&attributes, 4 << 20) == 0 &&
                     pthread_create(&thread, &attributes, work, nullptr) == 0 && pthread_join(thread, nullptr) == 0;
    return ran ? 0 : 1;
}
