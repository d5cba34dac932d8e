#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace roadstar {

// The number of threads that `requested` stands for; 0 means every core that this process may use.
unsigned thread_count(unsigned requested);

// Calls job(worker, item) for each item below `count`, with worker below thread_count(threads).
// Items start in increasing order. The first exception stops the rest and is thrown again here.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(unsigned worker, std::size_t item)>& job);

// Like parallel_for, for items too small to hand out one by one. A thread takes at least `least`.
template <class Job>
void parallel_chunks(std::size_t count, std::size_t least, unsigned threads, const Job& job) {
  constexpr std::size_t kChunksPerThread = 32;
  const std::size_t size = std::max(least, count / (thread_count(threads) * kChunksPerThread));
  parallel_for((count + size - 1) / size, threads, [&](unsigned worker, std::size_t chunk) {
    const std::size_t end = std::min(count, (chunk + 1) * size);
    for (std::size_t item = chunk * size; item < end; ++item) job(worker, item);
  });
}

// Runs a few different jobs at once.
template <class... Jobs>
void side_by_side(unsigned threads, const Jobs&... jobs) {
  const std::function<void()> all[] = {std::cref(jobs)...};
  parallel_for(sizeof...(jobs), threads, [&](unsigned /*worker*/, std::size_t job) { all[job](); });
}

}  // namespace roadstar
