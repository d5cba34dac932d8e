#include "base/string_index.hpp"

#include <xxhash.h>

#include <bit>

namespace roadstar {
namespace {

// A slot holds a text's hash above its row plus one; zero is an empty slot.
std::uint32_t hash_of(std::string_view text) {
  return static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()));
}
std::uint64_t slot_for(std::uint32_t hash, std::size_t row) { return std::uint64_t{hash} << 32 | (row + 1); }

std::optional<std::uint32_t> row_in(std::uint64_t slot) {
  if (slot == 0) return std::nullopt;
  return static_cast<std::uint32_t>(slot) - 1;
}

// The position of the text's slot, or of the empty one where it belongs.
template <class Slots, class Texts>
std::size_t probe(const Slots& slots, const Texts& texts, std::string_view text, std::uint32_t hash) {
  const std::size_t mask = slots.size() - 1;
  std::size_t at = hash & mask;
  while (slots[at] != 0 && (slots[at] >> 32 != hash || texts[*row_in(slots[at])] != text))
    at = (at + 1) & mask;
  return at;
}

void place(std::vector<std::uint64_t>& slots, std::uint64_t slot) {
  std::size_t at = slot >> 32;
  while (slots[at & (slots.size() - 1)] != 0) ++at;
  slots[at & (slots.size() - 1)] = slot;
}

}  // namespace

StringIndex StringIndex::of(const Strings& texts) {
  std::vector<std::uint64_t> slots(std::bit_ceil(texts.size() * 4 / 3 + 2));
  for (std::size_t row = 0; row < texts.size(); ++row) {
    if (!texts[row].empty()) place(slots, slot_for(hash_of(texts[row]), row));
  }
  return {std::move(slots)};
}

std::optional<std::uint32_t> StringIndex::find(const Strings& texts, std::string_view text) const {
  return row_in(slots[probe(slots, texts, text, hash_of(text))]);
}

std::pair<std::uint32_t, bool> Interner::add(std::string_view text) {
  const std::uint32_t hash = hash_of(text);
  std::uint64_t& slot = slots_[probe(slots_, texts_, text, hash)];
  if (slot != 0) return {*row_in(slot), false};
  const auto number = static_cast<std::uint32_t>(size());
  slot = slot_for(hash, number);
  texts_.push_back(text);
  if (size() * 4 > slots_.size() * 3) {
    for (const std::uint64_t old : std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
      if (old != 0) place(slots_, old);
    }
  }
  return {number, true};
}

std::optional<std::uint32_t> Interner::find(std::string_view text) const {
  return row_in(slots_[probe(slots_, texts_, text, hash_of(text))]);
}

StringsBuilder Interner::take() && {
  slots_ = std::vector<std::uint64_t>();
  return std::move(texts_);
}

}  // namespace roadstar
