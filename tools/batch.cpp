#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "failure.hpp"
#include "interruption.hpp"
#include "report.hpp"
#include "system/system.hpp"

namespace tool {
namespace {

/// A job that needs more than all of it runs alone.
class MemoryBudget {
public:
    explicit MemoryBudget(std::uint64_t size) : size_(size) {}

    void take(std::uint64_t bytes) {
        std::unique_lock lock(mutex_);
        returned_.wait(lock, [&] { return taken_ == 0 || taken_ + bytes <= size_; });
        taken_ += bytes;
    }

    void give_back(std::uint64_t bytes) {
        const std::lock_guard lock(mutex_);
        taken_ -= bytes;
        returned_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable returned_;
    std::uint64_t size_, taken_ = 0;
};

}  // namespace

void run_batch(std::size_t count, unsigned threads, const std::function<void(std::size_t, const Reserve&)>& job,
               const char* consequence) {
    if (count == 1) return job(0, [](std::uint64_t /*bytes*/) {});
    // Half is for images. The rest leaves room for each thread's stack, and for whatever else runs.
    const std::uint64_t half_of_memory = system::usable_memory() / 2;
    constexpr std::uint64_t room_for_a_thread = 64 << 20;
    MemoryBudget budget(half_of_memory);

    std::atomic<std::size_t> next{0}, done{0}, failed{0};
    const auto work = [&] {
        for (std::size_t index = next++; index < count && !is_interrupted(); index = next++) {
            std::uint64_t reserved = 0;
            try {
                job(index, [&](std::uint64_t bytes) { budget.take(reserved = bytes); });
            } catch (const std::exception& error) {
                ++failed;
                if (!is_interrupted()) report(error.what());
            }
            budget.give_back(reserved);
            show_progress(std::to_string(++done) + " of " + std::to_string(count));
        }
    };
    const auto workers = std::min<std::uint64_t>(
        {count, threads > 0 ? threads : std::thread::hardware_concurrency(), half_of_memory / room_for_a_thread});
    std::vector<std::future<void>> helpers;
    // Allowing `deferred` lets the batch go on with fewer threads if the system will not give more.
    for (std::uint64_t i = 1; i < workers; ++i) {
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& helper : helpers) helper.get();
    show_progress("");
    if (failed > 0)
        throw Failure(std::to_string(failed) + " of " + std::to_string(count) + " files failed" + consequence);
}

}  // namespace tool
