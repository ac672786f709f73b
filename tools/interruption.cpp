#include "interruption.hpp"

#include <atomic>
#include <csignal>

#include "system/system.hpp"

namespace tool {
namespace {

std::atomic<int> delays{0};
std::atomic<int> waiting_signal{0};  ///< negative once signals are ignored

void end_by_signal(int signal) {
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

void on_signal(int signal) {
    static_cast<void>(std::signal(signal, on_signal));  // Windows forgets a handler once it has run
    if (int none = 0; waiting_signal.compare_exchange_strong(none, signal) && delays == 0) end_by_signal(signal);
}

}  // namespace

void catch_ending_signals() {
    for (const int signal : system::ending_signals()) {
        if (std::signal(signal, on_signal) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
    }
}

bool is_interrupted() { return waiting_signal > 0; }

bool ignore_signals_from_now() {
    int none = 0;
    return waiting_signal.compare_exchange_strong(none, -1);
}

SignalDelay::SignalDelay(void (*tidy)()) : tidy_(tidy) { ++delays; }

SignalDelay::~SignalDelay() {
    if (--delays > 0 || !is_interrupted()) return;
    tidy_();
    end_by_signal(waiting_signal);
}

}  // namespace tool
