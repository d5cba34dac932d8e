#include <algorithm>
#include <vector>

#include "base/parallel.hpp"
#include "hierarchy/contraction.hpp"
#include "hierarchy/distances.hpp"
#include "hierarchy/links.hpp"
#include "hierarchy/overlay.hpp"

namespace roadstar::hierarchy {
namespace {

// A rank's label is the union of its upper neighbours' labels, less each hub that is as near by way
// of a higher one.
template <class Length>
class Labelling {
 public:
  Labelling(Hierarchy& hierarchy, std::size_t bytes, unsigned threads)
      : hierarchy_(hierarchy), directions_(stored_directions(hierarchy.symmetric != 0)), room_(bytes) {
    const std::size_t links = bytes / (sizeof(std::uint32_t) * words_per_link(1, kIsPair<Length>));
    for (const Direction direction : directions_) {
      sides_.push_back({{hierarchy.side(direction).edges, hierarchy}, LinkWriter<Length>(links)});
    }
    const std::size_t ranks = hierarchy.ranks.size();
    for (unsigned i = 0; i < threads; ++i)
      workers_.push_back({Distances<Length>(ranks), Zeroed<std::uint8_t>(ranks)});
  }

  void run(const std::function<void(double)>& progress) {
    Rank done{};
    while (done < hierarchy_.ranks.size() && bytes() < room_) {
      const Rank end = end_of_batch(done);
      label_batch(done, end);
      done = end;
      progress(std::min(1.0, static_cast<double>(bytes()) / static_cast<double>(room_)));
    }
    hierarchy_.labelled = done;
    store(sides_.front(), hierarchy_.forward);
    if (sides_.size() > 1) store(sides_.back(), hierarchy_.backward);
  }

 private:
  struct Hub {
    Length length;
    Rank rank;
    std::uint8_t step;
  };
  struct GrowingSide {
    LinkReader<Length> edges;
    LinkWriter<Length> labels;
    std::vector<std::uint8_t> steps;
  };
  struct alignas(64) Worker {
    Distances<Length> lengths;
    Zeroed<std::uint8_t> steps;
  };

  static void store(GrowingSide& grown, Side& side) {
    side.labels = std::move(grown.labels).finish();
    side.steps = std::move(grown.steps);
  }

  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = 0;
    for (const GrowingSide& side : sides_) sum += side.labels.bytes() + side.steps.size();
    return sum;
  }

  [[nodiscard]] bool leads_only_above(Rank rank, Rank limit) const {
    bool above = true;
    for (const GrowingSide& side : sides_)
      side.edges.for_each(rank, [&](Rank head, Length) { above &= head < limit; });
    return above;
  }

  // A batch depends only on the ranks before it.
  [[nodiscard]] Rank end_of_batch(Rank begin) const {
    constexpr std::uint32_t kLargestBatch = 1024;
    const std::size_t limit = std::min<std::size_t>(hierarchy_.ranks.size(), begin + kLargestBatch);
    Rank end{begin + 1};
    while (end < limit && leads_only_above(end, begin)) ++end;
    return end;
  }

  void label_batch(Rank begin, Rank end) {
    const std::size_t sides = sides_.size();
    batch_.resize(std::max(batch_.size(), (end - begin) * sides));
    const auto threads = static_cast<unsigned>(workers_.size());
    parallel_chunks((end - begin) * sides, 16, threads, [&](unsigned worker, std::size_t i) {
      gather(workers_[worker], sides_[i % sides], static_cast<Rank>(begin + i / sides));
      prune(workers_[worker], sides_[(i + 1) % sides].labels.reader(), batch_[i]);
    });
    for (std::size_t i = 0; i < (end - begin) * sides; ++i) {
      GrowingSide& side = sides_[i % sides];
      for (const Hub& hub : batch_[i]) {
        side.labels.add(hub.rank, hub.length);
        side.steps.push_back(hub.step);
      }
      side.labels.end_rank();
    }
  }

  static void gather(Worker& worker, const GrowingSide& side, Rank rank) {
    const LinkReader<Length> labels = side.labels.reader();
    worker.lengths.clear();
    std::uint8_t step = 0;
    const auto offer = [&](Rank hub, Length length) {
      worker.steps[hub] = length < worker.lengths[hub] ? step : worker.steps[hub];
      worker.lengths.offer(hub, length);
    };
    side.edges.for_each(rank, [&](Rank head, Length) { labels.prefetch(head); });
    side.edges.for_each(rank, [&](Rank head, Length edge) {
      offer(head, edge);
      labels.for_each(head, [&](Rank hub, Length rest) { offer(hub, edge + rest); });
      ++step;
    });
  }

  static void prune(const Worker& worker, const LinkReader<Length>& opposite_labels,
                    std::vector<Hub>& label) {
    label.clear();
    for (const Rank hub : worker.lengths.reached()) {
      const Length length = worker.lengths[hub];
      if (shortest_through_hubs(worker.lengths, opposite_labels, hub) > length &&
          cost_of(length) < kCostLimit) {
        label.push_back({length, hub, worker.steps[hub]});
      }
    }
  }

  Hierarchy& hierarchy_;
  std::span<const Direction> directions_;
  std::size_t room_;
  std::vector<GrowingSide> sides_;
  std::vector<Worker> workers_;
  std::vector<std::vector<Hub>> batch_;
};

}  // namespace

template <class Length>
void add_labels(Hierarchy& hierarchy, std::size_t bytes, unsigned threads,
                const std::function<void(double)>& progress) {
  Labelling<Length>(hierarchy, hierarchy.core == 0 ? bytes : 0, threads).run(progress);
}

template void add_labels<Cost>(Hierarchy&, std::size_t, unsigned, const std::function<void(double)>&);
template void add_labels<CostPair>(Hierarchy&, std::size_t, unsigned, const std::function<void(double)>&);

}  // namespace roadstar::hierarchy
