#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/text/meanings.hpp"

namespace roadstar::formats {

// The numbers of one field of the roads. A road without one has NaN.
class NumberColumn {
 public:
  // A column that is not `needed` is dropped as soon as a road has no number in it.
  NumberColumn(std::string field_name, FieldMeaning field_meaning, std::size_t field_position, bool needed)
      : name(std::move(field_name)),
        meaning(std::move(field_meaning)),
        position(field_position),
        needed_(needed) {}

  // Roads come in increasing order. `decimal_commas` says that the file's dialect has them.
  void set(std::size_t road, std::string_view text, bool decimal_commas);
  // Decides what 1,234 meant, from the column's other numbers.
  void finish(std::size_t road_count);

  [[nodiscard]] bool has_numbers() const { return numbers_ > 0 && !dropped_; }
  // The numbers that it took, even if it was dropped later.
  [[nodiscard]] std::size_t count() const { return numbers_; }

  std::string name;
  FieldMeaning meaning;
  std::size_t position;
  std::vector<double> values;
  std::vector<bool> in_metres_a_second;  // up to the last speed that came with a unit of its own

  // The first value that is not a number, or not clearly one.
  struct Flaw {
    std::size_t road;
    std::string text;
    std::string_view remedy;
  };
  std::optional<Flaw> flaw;

 private:
  double parse(std::size_t road, std::string_view text, bool decimal_commas);
  double parse_with_unit(std::size_t road, std::string_view text);
  void drop();

  bool needed_;
  bool dropped_ = false;
  std::size_t numbers_ = 0;
  bool has_bare_ = false;  // numbers without a unit
  bool unit_from_value_ = false;
  bool large_wholes_ = false;  // beside which 1.200 is likely to be 1200
  bool sure_points_ = false;
  bool sure_commas_ = false;
  std::vector<std::uint32_t> doubtful_points_;
  std::vector<std::uint32_t> doubtful_commas_;
  std::optional<Flaw> doubt_;
};

}  // namespace roadstar::formats
