#pragma once

#include <cstddef>
#include <functional>

namespace roadstar {

// The number of threads that `requested` stands for; 0 means every core that this process may use.
unsigned thread_count(unsigned requested);

// Calls job(worker, item) for each item below `count`, with worker below thread_count(threads).
// Items start in increasing order. The first exception stops the rest and is thrown again here.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(unsigned worker, std::size_t item)>& job);

}  // namespace roadstar
