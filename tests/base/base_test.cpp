#include <doctest/doctest.h>

#include <map>
#include <numeric>
#include <random>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/output_file.hpp"
#include "base/parallel.hpp"
#include "base/string_index.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {
namespace {

std::string random_text(std::mt19937& random, std::size_t most, std::string_view letters) {
  std::string text(random() % (most + 1), ' ');
  for (char& c : text) c = letters[random() % letters.size()];
  return text;
}

// By the full table.
int plain_distance(const std::string& a, const std::string& b) {
  std::vector table(a.size() + 1, std::vector<int>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      int& cell = table[i][j] = static_cast<int>(i + j);
      if (i == 0 || j == 0) continue;
      cell = std::min(
          {table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cell = std::min(cell, table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

TEST_CASE("the edit distance is that of the full table, up to its limit") {
  std::mt19937 random(1);
  for (int i = 0; i < 3000; ++i) {
    const std::string a = random_text(random, 7, "abc");
    const std::string b = random_text(random, 7, "abc");
    CHECK(std::min(edit_distance(code_points(a), code_points(b), 2), 3) == std::min(plain_distance(a, b), 3));
  }
}

TEST_CASE("any bytes become printable, and folding twice changes nothing") {
  std::mt19937 random(2);
  for (int i = 0; i < 2000; ++i) {
    const std::string text = random_text(random, 8, "aZ -.\x01\x02\x1b\n\xc3\xa9\x9b\xff");
    CHECK(std::ranges::none_of(printable(text), [](unsigned char c) { return c < ' '; }));
    CHECK(spell(quote(text), as_keyword) == quote(text));
    CHECK(fold(fold(text)) == fold(text));
  }
  CHECK(fold("  Saint-Étienne ") == "saint etienne");
  CHECK(display_width("東京") == 4);
}

TEST_CASE("numbers and units are read whole or not at all") {
  CHECK(parse_number(" 1.5e3 ") == 1500);
  for (const char* text : {"", "1 2", "1,5", "12km"}) CHECK(!parse_number(text));
  CHECK(unit_named("Miles")->size == doctest::Approx(1609.344));
  CHECK(unit_named("min")->quantity == Quantity::time);
  CHECK(!unit_named("parsecs"));
}

TEST_CASE("an error carries its options, for each front end to spell") {
  const InputError error("raise " OPTION("snap_radius") ", or use " OPTION("columns=from=A"));
  CHECK(std::string(error.what()) == "raise `snap_radius`, or use `columns` from=A");
  CHECK(error.options() == std::vector<std::string>{"snap_radius", "columns"});
  CHECK(error.message([](std::string_view id, std::string_view value) {
    return fmt::format("<{}|{}>", id, value);
  }) == "raise <snap_radius|>, or use <columns|from=A>");
}

TEST_CASE("an interner and a string index agree with a map") {
  std::mt19937 random(3);
  Interner interner;
  std::map<std::string, std::uint32_t> known;
  for (int i = 0; i < 3000; ++i) {
    const std::string text = 'x' + random_text(random, 6, "abcd");
    const auto [entry, is_new] = known.emplace(text, known.size());
    CHECK(interner.add(text) == std::pair(entry->second, is_new));
  }
  const Strings texts = std::move(interner).take().finish();
  const StringIndex rows = StringIndex::of(texts);
  for (const auto& [text, row] : known) CHECK(rows.find(texts, text) == row);
  CHECK(!rows.find(texts, "y"));
}

TEST_CASE("threads do each item once, derive a lazy value once, and pass an exception on") {
  std::vector<int> done(1000);
  std::atomic<int> made = 0;
  const Lazy<int> lazy;
  parallel_for(done.size(), 4,
               [&](unsigned /*worker*/, std::size_t i) { done[i] += lazy.get([&] { return ++made; }); });
  CHECK(std::ranges::count(done, 1) == 1000);
  CHECK_THROWS_AS(side_by_side(2, [] {}, [] { fail("no"); }), InputError);
}

TEST_CASE("a file changes only when it is committed") {
  const Scratch scratch;
  const std::string path = scratch.write("result", "old");
  OutputFile(path).write("half");
  CHECK(content_of(path) == "old");
  OutputFile file(path);
  file.write("new");
  file.commit();
  CHECK(content_of(path) == "new");
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

}  // namespace

}  // namespace roadstar::test
