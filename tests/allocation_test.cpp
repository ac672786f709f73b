// Its own program, as it replaces operator new.
#include <colormatrix/colormatrix.hpp>
#include <cstdio>
#include <cstdlib>

namespace cm = colormatrix;

namespace {
int allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main(int argc, char** /*argv*/) {
    static cm::Rgba8 pixels[2][300];
    const cm::ImageView<cm::Rgba8> a(pixels[0], 100, 3), b(pixels[1], 100, 3);
    const int before = allocations;
    const auto chain = cm::parse(argc > 1 ? "" : "contrast(2) protanopia()");
    const bool worked = chain && cm::apply(*chain, a, b) && cm::draw_over(cm::sepia(), a, b, 1, 1, cm::premultiplied) &&
                        cm::dye(cm::Dye({1, 0, 0}, cm::DyeModel::color), b, a);
    const int used = allocations - before;
    const bool counter_works = cm::to_byond(cm::sepia()).size() > 20 && allocations > before;
    std::printf("parsing and recolouring made %d allocations\n", used);
    return worked && counter_works && used == 0 ? 0 : 1;
}
