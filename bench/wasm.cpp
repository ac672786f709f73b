// Times the library beside plain loops in the same program, for a platform that has no peer library. scripts/bench-wasm
// builds it with -O3 -msimd128, and runs it under Node.
#include <algorithm>
#include <chrono>
#include <colormatrix/apply.hpp>
#include <colormatrix/builders.hpp>
#include <colormatrix/css.hpp>
#include <cstdio>
#include <cstring>
#include <vector>

#include "matrices.hpp"
#include "support/pixels.hpp"

namespace cm = colormatrix;

namespace {

using Word = std::uint32_t;
constexpr int side = 256, count = side * side;

/// Each byte times its factor over 255, exactly, in 16 bits.
[[gnu::noinline]] void tint_loop(const cm::ColorMatrix<float>& matrix, const Word* source, Word* target) {
    const auto* __restrict const in = reinterpret_cast<const std::uint8_t*>(source);
    auto* __restrict const out = reinterpret_cast<std::uint8_t*>(target);
    std::uint16_t factors[4 * side];
    for (int i = 0; i < 4 * side; ++i) factors[i] = static_cast<std::uint16_t>(std::lround(matrix[i % 4 * 5] * 255));
    for (int row = 0; row < 4 * count; row += 4 * side) {
        for (int i = 0; i < 4 * side; ++i) {
            const auto product = static_cast<std::uint16_t>(in[row + i] * factors[i] + 128);
            out[row + i] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(product + (product >> 8U)) >> 8U);
        }
    }
}

/// In 8192ths, on whole words. With three channels, alpha is copied.
template <int Channels>
[[gnu::noinline]] void matrix_loop(const cm::ColorMatrix<float>& matrix, const Word* __restrict in,
                                   Word* __restrict out) {
    int m[20];
    for (int i = 0; i < 20; ++i) m[i] = static_cast<int>(std::lround(matrix[i] * (i < 16 ? 8192.0F : 255 * 8192.0F)));
    for (int i = 0; i < count; ++i) {
        Word pixel = Channels == 3 ? in[i] & 0xff000000U : 0;
        for (int to = 0; to < Channels; ++to) {
            int sum = m[16 + to] + 4096;
            for (int from = 0; from < Channels; ++from)
                sum += static_cast<int>(in[i] >> (8 * from) & 255U) * m[4 * from + to];
            pixel |= static_cast<Word>(std::min(std::max(sum >> 13, 0), 255)) << (8 * to);
        }
        out[i] = pixel;
    }
}

/// In Gpixel/s.
template <class Work>
double speed_of(const Work& work) {
    constexpr int runs = 200;
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < runs; ++i) work();
    return runs * count / std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

template <class Loop>
void print_row(const char* work, const cm::ColorMatrix<float>& matrix, Loop loop) {
    const std::vector<cm::Rgba8> noise = support::Random(1).pixels<cm::Rgba8>(count);
    std::vector<Word> source(count), target(count);
    std::memcpy(source.data(), noise.data(), sizeof(Word) * count);
    const cm::ImageView<cm::Rgba8> from(source.data(), side, side), to(target.data(), side, side);
    std::vector<double> ours, plain;
    for (int round = 0; round < 15; ++round) {
        ours.push_back(speed_of([&] { cm::apply(matrix, from, to).or_abort(); }));
        plain.push_back(speed_of([&] { loop(matrix, source.data(), target.data()); }));
    }
    const auto median = [](std::vector<double> speeds) {
        std::sort(speeds.begin(), speeds.end());
        return speeds[speeds.size() / 2];
    };
    std::printf("| %s | %.2f | %.2f | %.2fx |\n", work, median(ours), median(plain), median(ours) / median(plain));
}

}  // namespace

int main() {
    std::printf("| Work | %s | Plain loop | Ratio |\n|---|--:|--:|--:|\n", cm::name(cm::active_instruction_set()));
    print_row("tint", cm::multiply(cm::rgb(0x3366cc)), tint_loop);
    print_row("hue_rotate", cm::hue_rotate(77), matrix_loop<3>);
    print_row("red_to_color", cm::red_to_color(cm::rgb(0x3366cc)), matrix_loop<3>);
    print_row("sepia", cm::sepia(), matrix_loop<3>);
    print_row("full 5x4 matrix", bench::full_matrix, matrix_loop<4>);
}
