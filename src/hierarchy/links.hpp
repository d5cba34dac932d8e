#pragma once

#include <bit>
#include <cstring>
#include <vector>

#include "hierarchy/hierarchy.hpp"
#include "hierarchy/length.hpp"

namespace roadstar::hierarchy {

static_assert(std::endian::native == std::endian::little, "a wide cost is stored low word first");

constexpr std::size_t words_per_link(std::size_t cost_words, bool has_second) {
  return 1 + cost_words * (has_second ? 2 : 1);
}

// Reads Links. With Length = Cost it skips any second costs.
template <class Length>
class LinkReader {
 public:
  LinkReader(const std::uint32_t* first, const std::uint32_t* words, std::uint32_t cost_words,
             bool has_second)
      : first_(first),
        words_(words),
        stride_(words_per_link(cost_words, has_second)),
        wide_(cost_words == 2) {}
  LinkReader(const Links& links, const Hierarchy& owner)
      : LinkReader(links.first.data(), links.words.data(), links.cost_words, owner.has_second != 0) {}

  [[nodiscard]] std::uint32_t begin(Rank rank) const { return first_[rank]; }
  [[nodiscard]] std::uint32_t end(Rank rank) const { return first_[rank + 1]; }
  [[nodiscard]] std::uint32_t size(Rank rank) const { return end(rank) - begin(rank); }
  [[nodiscard]] Rank head(std::uint32_t link) const { return Rank{*at(link)}; }
  [[nodiscard]] Length length(std::uint32_t link) const {
    return wide_ ? decode<Cost>(at(link)) : decode<std::uint32_t>(at(link));
  }

  // The link from `rank` to `to`, or kNone.
  [[nodiscard]] std::uint32_t find(Rank rank, Rank to) const {
    for (std::uint32_t link = begin(rank); link < end(rank); ++link) {
      if (head(link) == to) return link;
    }
    return kNone;
  }

  // Calls visit(head, length) for each link of `rank`.
  template <class Visit>
  [[gnu::always_inline]] void for_each(Rank rank, Visit visit) const {
    const std::size_t stride = stride_;
    const std::uint32_t* link = at(begin(rank));
    const std::uint32_t* const last = at(end(rank));
    if (wide_) {
      for (; link != last; link += stride) visit(Rank{*link}, decode<Cost>(link));
    } else {
      for (; link != last; link += stride) visit(Rank{*link}, decode<std::uint32_t>(link));
    }
  }

  // Starts loading the links of `rank`, so that waits for memory overlap.
  void prefetch(Rank rank) const {
    constexpr std::size_t kWordsPerLine = 16;
    const std::size_t last = end(rank) * stride_;
    for (std::size_t word = begin(rank) * stride_; word < last; word += kWordsPerLine) {
      __builtin_prefetch(words_ + word);
    }
  }

 private:
  [[nodiscard]] const std::uint32_t* at(std::uint32_t link) const { return words_ + link * stride_; }

  template <class Stored>
  static Length decode(const std::uint32_t* link) {
    Stored cost = 0;
    Stored second = 0;
    std::memcpy(&cost, link + 1, sizeof cost);
    if constexpr (kIsPair<Length>)
      std::memcpy(&second, link + (std::same_as<Stored, Cost> ? 3 : 2), sizeof second);
    return make_length<Length>(cost, second);
  }

  const std::uint32_t* first_;
  const std::uint32_t* words_;
  std::size_t stride_;
  bool wide_;
};

// Writes Links rank by rank, with narrow costs until one does not fit.
template <class Length>
class LinkWriter {
 public:
  explicit LinkWriter(std::size_t expected_links) : expected_links_(expected_links) { reserve(); }

  void add(Rank head, Length length) {
    if (cost_words_ == 1 && ((cost_of(length) | second_of(length)) >> 32) != 0) widen();
    append(head, length);
    ++size_;
  }
  void end_rank() { first_.push_back(size_); }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(std::uint32_t); }
  // Valid until the next change.
  [[nodiscard]] LinkReader<Length> reader() const {
    return {first_.data(), words_.data(), cost_words_, kIsPair<Length>};
  }
  [[nodiscard]] Links finish() && { return {std::move(first_), std::move(words_), cost_words_}; }

 private:
  void reserve() { words_.reserve(expected_links_ * words_per_link(cost_words_, kIsPair<Length>)); }

  void append(Rank head, Length length) {
    words_.push_back(head);
    append_cost(cost_of(length));
    if constexpr (kIsPair<Length>) append_cost(second_of(length));
  }

  void append_cost(Cost cost) {
    words_.push_back(static_cast<std::uint32_t>(cost));
    if (cost_words_ == 2) words_.push_back(static_cast<std::uint32_t>(cost >> 32));
  }

  void widen() {
    const std::vector<std::uint32_t> narrow = std::exchange(words_, {});
    const LinkReader<Length> old(first_.data(), narrow.data(), 1, kIsPair<Length>);
    cost_words_ = 2;
    reserve();
    for (std::uint32_t link = 0; link < size_; ++link) append(old.head(link), old.length(link));
  }

  std::size_t expected_links_;
  std::vector<std::uint32_t> first_{0};
  std::vector<std::uint32_t> words_;
  std::uint32_t size_ = 0;
  std::uint32_t cost_words_ = 1;
};

}  // namespace roadstar::hierarchy
