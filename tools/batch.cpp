#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>
#include <vector>

#include "failure.hpp"
#include "terminal.hpp"

namespace tool {
namespace {

class Progress {
public:
    explicit Progress(std::size_t total) : total_(total) {}

    void finish_job(const char* error) {
        const std::lock_guard lock(mutex_);
        ++done_;
        std::string text = visible_ ? "\r\033[K" : "";
        if (error != nullptr) {
            ++failed_;
            text += std::string("colormatrix: ") + error + '\n';
        }
        if (visible_ && done_ < total_) text += std::to_string(done_) + " of " + std::to_string(total_);
        std::cerr << text;
    }

    std::size_t failed() const { return failed_; }

private:
    std::mutex mutex_;
    std::size_t total_, done_ = 0, failed_ = 0;
    bool visible_ = is_terminal(stderr);
};

}  // namespace

void run_batch(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job) {
    if (count == 1) return job(0);
    Progress progress(count);
    std::atomic<std::size_t> next{0};
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                job(index);
                progress.finish_job(nullptr);
            } catch (const std::exception& error) {
                progress.finish_job(error.what());
            }
        }
    };
    const std::size_t workers =
        std::min<std::size_t>(count, threads > 0 ? threads : std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    // Allowing `deferred` lets the batch go on with fewer threads if the system will not give more.
    for (std::size_t i = 1; i < workers; ++i) {
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& helper : helpers) helper.get();
    if (progress.failed() > 0) {
        throw Failure(std::to_string(progress.failed()) + " of " + std::to_string(count) + " files failed");
    }
}

}  // namespace tool
