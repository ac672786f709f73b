// Times every contest and prints the table of docs/performance.md.
//
//     colormatrix_bench [--benchmark_filter=REGEX] [SHEET_OF_FRAMES.png] [CHART.svg]
#include <benchmark/benchmark.h>

#include <colormatrix/instruction_set.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <regex>

#include "frames.hpp"
#include "report.hpp"

namespace bench {
namespace {

/// The runners of a contest take turns, so that a noisy spell hits them alike. Each one's median round counts.
constexpr int rounds = 7;
constexpr double seconds_per_round = 0.02;

std::vector<cm::InstructionSet> vector_sets() {
    std::vector<cm::InstructionSet> sets;
    for (auto set = cm::cap_instruction_set(cm::InstructionSet::avx512); set != cm::InstructionSet::plain;) {
        sets.push_back(set);
        set = cm::cap_instruction_set(static_cast<cm::InstructionSet>(static_cast<int>(set) - 1));
    }
    // What most players have comes first.
    std::stable_partition(sets.begin(), sets.end(),
                          [](cm::InstructionSet set) { return set == cm::InstructionSet::avx2; });
    return sets.empty() ? std::vector{cm::InstructionSet::plain} : sets;
}

class Timings : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) nanoseconds[run.report_label].push_back(run.GetAdjustedRealTime());
    }

    std::map<std::string, std::vector<double>> nanoseconds;
};

/// Gives false if the filter leaves the contest out.
bool hold(const Contest& contest, const std::vector<cm::InstructionSet>& sets, Outcome& outcome) {
    const std::string stem = contest.work + "/" + std::to_string(contest.size.width) + "/";
    if (!std::regex_search(stem, std::regex(benchmark::GetBenchmarkFilter()))) return false;
    Arena arena;
    const auto enter = [&](const std::string& runner, cm::InstructionSet set, std::function<void()> Arena::*work) {
        const std::string name = stem + runner;
        benchmark::RegisterBenchmark(name.c_str(), [&arena, &contest, runner, set, work](benchmark::State& state) {
            if (!arena.ours) arena = contest.make_arena();
            cm::cap_instruction_set(set);
            state.SetLabel(runner);
            while (state.KeepRunning()) (arena.*work)();
        })->MinTime(seconds_per_round);
    };
    benchmark::ClearRegisteredBenchmarks();
    for (int round = 0; round < rounds; ++round) {
        for (const cm::InstructionSet set : sets) {
            enter(cm::name(set), set, &Arena::ours);
            if (contest.peer_follows_cap()) enter(std::string("peer ") + cm::name(set), set, &Arena::peer);
        }
        if (!contest.peer_follows_cap()) enter("peer", sets.front(), &Arena::peer);
        enter("memcpy", sets.front(), &Arena::copy);
    }
    Timings timings;
    benchmark::RunSpecifiedBenchmarks(&timings, ".");

    outcome.contest = &contest;
    for (const cm::InstructionSet set : sets) outcome.instruction_sets.emplace_back(cm::name(set));
    for (auto& [runner, times] : timings.nanoseconds) {
        std::sort(times.begin(), times.end());
        outcome.speeds[runner] = arena.pixels / times[times.size() / 2];
    }
    if (contest.peer_follows_cap()) outcome.speeds["peer"] = outcome.peer_speed(outcome.instruction_sets.front());
    outcome.our_error = arena.our_error();
    outcome.peer_error = arena.peer_error();
    return true;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    std::string chart_path;
    for (const std::string& path : std::vector<std::string>(argv + 1, argv + argc)) {
        std::filesystem::path(path).extension() == ".svg" ? void(chart_path = path) : bench::use_sheet(path);
    }
    bench::Contests contests;
#if defined(HAVE_LIBYUV)
    bench::add_libyuv_contests(contests);
#endif
#if defined(HAVE_PIXMAN)
    bench::add_pixman_contests(contests);
#endif
#if defined(HAVE_SDL3)
    bench::add_sdl3_contests(contests);
#endif
#if defined(HAVE_OPENCV)
    bench::add_opencv_contests(contests);
#endif
    bench::add_plain_loop_contests(contests);
    bench::add_stage_contests(contests);

    const auto sets = bench::vector_sets();
    std::vector<bench::Outcome> outcomes;
    for (const bench::Contest& contest : contests.all()) {
        if (bench::Outcome outcome; bench::hold(contest, sets, outcome)) outcomes.push_back(outcome);
    }
    if (outcomes.empty()) return 1;
    bench::write_table(std::cout, outcomes);
    if (!chart_path.empty()) {
        std::ofstream chart(chart_path);
        bench::write_chart(chart, outcomes);
    }
}
