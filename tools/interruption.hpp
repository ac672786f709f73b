// Lets Ctrl-C and its kin end the tool only while it has nothing on disk to tidy.
#pragma once

namespace tool {

/// Call once, before any thread starts.
void catch_ending_signals();

/// Whether a signal is waiting, in which case work should stop.
bool is_interrupted();

/// For when the work is done, and to end by a signal would say that it was not. Gives false if one came first.
bool ignore_signals_from_now();

/// While one of these exists, signals wait. When the last one goes, `tidy` runs and the signal ends the process.
class SignalDelay {
public:
    explicit SignalDelay(void (*tidy)());
    SignalDelay(const SignalDelay&) = delete;
    SignalDelay& operator=(const SignalDelay&) = delete;
    ~SignalDelay();

private:
    void (*tidy_)();
};

}  // namespace tool
