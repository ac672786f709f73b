// Splits a large image over threads by row ranges, as a job system would. One prepared matrix serves them all.
#include <algorithm>
#include <colormatrix/apply.hpp>
#include <colormatrix/css.hpp>
#include <cstdio>
#include <thread>
#include <vector>

namespace cm = colormatrix;

int main() {
    constexpr int side = 4096;
    std::vector<cm::Rgba8> pixels(std::size_t{side} * side, {200, 100, 50, 255});
    const cm::ImageView<cm::Rgba8> image(pixels.data(), side, side);
    const auto sepia = cm::prepare<cm::Rgba8>(cm::sepia());

    const int jobs = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    const int rows_per_job = (side + jobs - 1) / jobs;
    std::vector<std::thread> workers;
    for (int first_row = 0; first_row < side; first_row += rows_per_job) {
        workers.emplace_back([&, first_row] { cm::apply(sepia, image.rows(first_row, rows_per_job)).or_abort(); });
    }
    for (std::thread& worker : workers) worker.join();

    const auto done =
        std::count_if(pixels.begin(), pixels.end(), [](cm::Rgba8 p) { return p.r == 165 && p.g == 147 && p.b == 114; });
    std::printf("%d threads turned %td of %zu pixels sepia\n", jobs, done, pixels.size());
    return static_cast<std::size_t>(done) == pixels.size() ? 0 : 1;
}
