#include "hierarchy/matrix.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <unordered_map>
#include <variant>

#include "hierarchy/upward_search.hpp"

namespace roadstar::hierarchy {
namespace {

// For each rank that a target's upward search reached: those targets, and the lengths to them.
template <class Length>
class Buckets {
 public:
  Buckets(UpwardSearch<Length>& upward, std::span<const std::vector<Anchor>> targets) {
    struct Visit {
      Length length;
      std::uint32_t bucket;
      std::uint32_t column;
    };
    std::vector<Visit> visits;
    for (std::uint32_t column = 0; column < targets.size(); ++column) {
      upward.run(targets[column]);
      for (const Rank rank : upward.lengths().reached()) {
        const auto next = static_cast<std::uint32_t>(bucket_of_.size());
        visits.push_back({upward.lengths()[rank], bucket_of_.try_emplace(rank, next).first->second, column});
      }
    }
    first_.resize(bucket_of_.size() + 2);
    for (const Visit& visit : visits) ++first_[visit.bucket + 2];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    columns_.resize(visits.size());
    lengths_.resize(visits.size());
    for (const Visit& visit : visits) {
      const std::size_t entry = first_[visit.bucket + 1]++;
      columns_[entry] = visit.column;
      lengths_[entry] = visit.length;
    }
  }

  void fill_row(const Distances<Length>& from_source, std::span<Length> row) const {
    std::ranges::fill(row, kFar<Length>);
    for (const Rank rank : from_source.reached()) {
      const auto found = bucket_of_.find(rank);
      if (found == bucket_of_.end()) continue;
      const Length start = from_source[rank];
      const std::size_t end = first_[found->second + 1];
      for (std::size_t entry = first_[found->second]; entry < end; ++entry) {
        Length& cell = row[columns_[entry]];
        cell = std::min(cell, start + lengths_[entry]);
      }
    }
  }

 private:
  std::unordered_map<Rank, std::uint32_t> bucket_of_;
  std::vector<std::size_t> first_;
  std::vector<std::uint32_t> columns_;
  std::vector<Length> lengths_;
};

template <class Length>
struct UpwardSearches {
  explicit UpwardSearches(const Hierarchy& hierarchy)
      : forward(hierarchy, Direction::kForward), backward(hierarchy, Direction::kBackward) {}

  void fill_row(std::span<const Anchor> sources, const Buckets<Length>& buckets, std::span<Length> row) {
    forward.run(sources);
    forward.cross_core();
    buckets.fill_row(forward.lengths(), row);
  }

  UpwardSearch<Length> forward;
  UpwardSearch<Length> backward;
};

}  // namespace

struct Targets::Columns {
  std::size_t count;
  std::variant<Buckets<Cost>, Buckets<CostPair>> buckets;
};

struct Matrix::Workspace {
  explicit Workspace(const Hierarchy& hierarchy) : single(hierarchy) {
    if (hierarchy.has_second != 0) paired.emplace(hierarchy);
  }

  UpwardSearches<Cost> single;
  std::optional<UpwardSearches<CostPair>> paired;
  std::vector<CostPair> paired_row;
};

Matrix::Matrix(const Hierarchy& hierarchy) : workspace_(std::make_unique<Workspace>(hierarchy)) {}
Matrix::Matrix(Matrix&&) noexcept = default;
Matrix& Matrix::operator=(Matrix&&) noexcept = default;
Matrix::~Matrix() = default;

Targets Matrix::prepare(std::span<const std::vector<Anchor>> targets, bool with_seconds) {
  using Columns = Targets::Columns;
  Targets prepared;
  prepared.columns_ = std::make_shared<const Columns>(
      with_seconds ? Columns{targets.size(), Buckets(workspace_->paired.value().backward, targets)}
                   : Columns{targets.size(), Buckets(workspace_->single.backward, targets)});
  return prepared;
}

void Matrix::fill_row(std::span<const Anchor> sources, const Targets& targets, std::span<Cost> costs,
                      std::span<Cost> seconds) {
  const auto& [count, buckets] = *targets.columns_;
  const auto* single = std::get_if<Buckets<Cost>>(&buckets);
  if (costs.size() != count || seconds.size() != (single != nullptr ? 0 : count)) {
    throw std::invalid_argument("a matrix row needs one cell for each prepared target");
  }
  if (single != nullptr) return workspace_->single.fill_row(sources, *single, costs);
  std::vector<CostPair>& row = workspace_->paired_row;
  row.resize(count);
  workspace_->paired.value().fill_row(sources, std::get<Buckets<CostPair>>(buckets), row);
  for (std::size_t column = 0; column < count; ++column) {
    costs[column] = cost_of(row[column]);
    seconds[column] = second_of(row[column]);
  }
}

}  // namespace roadstar::hierarchy
