// Many independent jobs on all cores, within the memory that there is.
#pragma once

#include <cstdint>
#include <functional>

namespace tool {

/// Waits until a job may take that many bytes, which are then its own until it ends. Call it once at most.
using Reserve = std::function<void(std::uint64_t)>;

/// Runs `job` for each index below `count`, on `threads` threads (0 for one a core), with progress on a terminal. A job
/// that throws is reported and does not stop the others. At the end the batch throws, and adds `consequence`.
void run_batch(std::size_t count, unsigned threads, const std::function<void(std::size_t, const Reserve&)>& job,
               const char* consequence = "");

}  // namespace tool
