// Many independent jobs on all cores.
#pragma once

#include <cstddef>
#include <functional>

namespace tool {

/// Runs `job` for each index below `count`, on `threads` threads (0 for one a core), with progress on a terminal. A job
/// that throws is reported and does not stop the others; at the end, the batch throws.
void run_batch(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

}  // namespace tool
