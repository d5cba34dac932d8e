#include <array>
#include <charconv>
#include <span>
#include <utility>

#include "base/choice.hpp"
#include "base/words.hpp"
#include "osm/conditional.hpp"

namespace roadstar::osm {
namespace {

constexpr int kDay = 24 * 60;
constexpr int kHoliday = 7;

constexpr std::string_view kMonths[] = {"january",   "february", "march",    "april",
                                        "may",       "june",     "july",     "august",
                                        "september", "october",  "november", "december"};
constexpr std::string_view kWeekdays[] = {"sunday",   "monday", "tuesday", "wednesday",
                                          "thursday", "friday", "saturday"};
// As the specification has them for a place that is not known.
constexpr Choice<int> kSunTimes[] = {{"dawn", 330}, {"sunrise", 360}, {"sunset", 1080}, {"dusk", 1110}};

// A rule's verdict on the moment's day, and on the day before, whose hours may run past midnight.
using Days = std::array<bool, 2>;

bool in_cycle(int first, int last, int value) {
  return first <= last ? first <= value && value <= last : value >= first || value <= last;
}

// Zero stands for a part that is not given.
struct Date {
  int year = 0, month = 0, day = 0;

  [[nodiscard]] int number() const { return (year * 100 + month) * 100 + day; }
};

bool in_dates(Date first, Date last, std::chrono::year_month_day day) {
  if (last.month == 0 && last.year == 0) last.month = first.month;
  if (last.month == 0) last.month = 12;
  if (last.day == 0) last.day = 31;
  if (last.year == 0 && first.year > 0) {
    last.year = first.year;
    if (last.number() < first.number()) ++last.year;
  }
  if (first.year == 0 && last.year > 0) first.year = last.year - (first.month > last.month ? 1 : 0);
  const Date date{first.year > 0 ? int{day.year()} : 0, static_cast<int>(unsigned{day.month()}),
                  static_cast<int>(unsigned{day.day()})};
  return in_cycle(first.number(), last.number(), date.number());
}

// Judges the hours as it parses them.
class Judge {
 public:
  Judge(std::string_view hours, const Moment& moment) : rest_(trim(hours)), moment_(moment) {}

  std::optional<bool> verdict() && {
    rule(false);
    while (sound_ && !rest_.empty()) {
      const bool adds = take(",");
      if (!adds && !take(";") && !take("||")) return std::nullopt;
      if (!rest_.empty()) rule(adds);
    }
    return sound_ ? std::optional(open_ || open_since_yesterday_) : std::nullopt;
  }

 private:
  void skip(std::size_t size) { rest_ = trim(rest_.substr(size)); }

  bool take(std::string_view mark) {
    if (!rest_.starts_with(mark)) return false;
    skip(mark.size());
    return true;
  }

  bool take_dash() { return take("-") || take("–"); }

  [[nodiscard]] std::string_view word() const {
    return rest_.substr(0, rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  }
  [[nodiscard]] std::string_view digits() const {
    return rest_.substr(0, rest_.find_first_not_of("0123456789"));
  }

  int take_number() {
    int number = 0;
    const std::string_view text = digits();
    if (std::from_chars(text.begin(), text.end(), number).ec != std::errc() || text.size() > 4)
      sound_ = false;
    skip(text.size());
    return sound_ ? number : 0;
  }

  std::optional<int> take_name(std::span<const std::string_view> names, std::size_t shortest) {
    const std::string_view start = word();
    const auto found = std::ranges::find_if(names, [&](auto name) { return name.starts_with(start); });
    if (start.size() < shortest || found == names.end()) return std::nullopt;
    skip(start.size());
    return static_cast<int>(found - names.begin());
  }

  // Takes items with commas between them. A comma before anything else starts a new rule.
  template <class TakeItem>
  std::optional<Days> take_list(TakeItem take_item) {
    std::optional<Days> any = take_item();
    for (std::string_view before = rest_; any && take(","); before = rest_) {
      const std::optional<Days> next = take_item();
      if (!next) {
        rest_ = before;
        break;
      }
      any = {(*any)[0] || (*next)[0], (*any)[1] || (*next)[1]};
    }
    return any;
  }

  std::optional<Date> take_date(bool ends_range) {
    Date date;
    if (digits().size() == 4 && (rest_.starts_with("19") || rest_.starts_with("20"))) {
      const bool is_iso = rest_.size() >= 10 && rest_[4] == '-' && rest_[7] == '-';
      date.year = take_number();
      if (is_iso && take("-")) {
        date.month = take_number();
        take("-");
        date.day = take_number();
        return date;
      }
    }
    if (const auto month = take_name(kMonths, 3)) date.month = *month + 1;
    const std::string_view after = rest_.substr(digits().size());
    const bool is_time = after.size() > 1 && after[0] == ':' && is_digit(after[1]);
    if ((date.month > 0 || ends_range) && !digits().empty() && !is_time) date.day = take_number();
    return date.number() > 0 ? std::optional(date) : std::nullopt;
  }

  std::optional<Days> take_dates() {
    const auto first = take_date(false);
    if (!first) return std::nullopt;
    const auto last = take_dash() ? take_date(true) : first->year > 0 && take("+") ? Date{9999} : first;
    if (!last) sound_ = false;
    const auto holds = [&](int ago) {
      return last && in_dates(*first, *last, moment_.date - std::chrono::days(ago));
    };
    return Days{holds(0), holds(1)};
  }

  std::optional<Days> take_weekdays() {
    const auto take_day = [&] { return take("ph") || take("sh") ? kHoliday : take_name(kWeekdays, 2); };
    const auto first = take_day();
    if (!first) return std::nullopt;
    const auto last = take_dash() ? take_day() : first;
    if (!last) sound_ = false;
    // "Sa[1]" is the first in a month, and the moment may be that one.
    if (take("[")) skip(std::min(rest_.find(']'), rest_.size() - 1) + 1);
    const auto holds = [&](int ago) {
      return last && in_cycle(*first, *last,
                              static_cast<int>((moment_.weekday - std::chrono::days(ago)).c_encoding()));
    };
    return Days{holds(0), holds(1)};
  }

  std::optional<int> take_time() {
    if (const auto sun = find_choice(kSunTimes, word())) {
      skip(word().size());
      return sun;
    }
    if (digits().empty() || digits().size() > 2) return std::nullopt;
    const int hour = take_number();
    const int minute = take(":") || take(".") ? take_number() : 0;
    if (take(":")) take_number();
    if (hour > 48 || minute > 59) sound_ = false;
    return hour * 60 + minute;
  }

  std::optional<Days> take_times() {
    if (take("24/7") || take("24h") || take("24 h")) return Days{true, false};
    const auto first = take_time();
    if (!first) return std::nullopt;
    const auto last = take("+") ? kDay : take_dash() ? take_time() : std::nullopt;
    if (!last) sound_ = false;
    const int end = last > first ? *last : last.value_or(0) + kDay;
    return Days{*first <= moment_.minute && moment_.minute < end, moment_.minute + kDay < end};
  }

  void rule(bool adds) {
    const std::string_view start = rest_;
    const Days dates = take_list([&] { return take_dates(); }).value_or(Days{true, true});
    take(":");
    const Days weekdays = take_list([&] { return take_weekdays(); }).value_or(Days{true, true});
    take(":");
    const std::string_view days_text = trim(start.substr(0, start.size() - rest_.size()));
    const Days times = take_list([&] { return take_times(); }).value_or(Days{true, false});
    if (rest_.size() == start.size()) sound_ = false;
    const bool off = take("off") || take("closed");
    take("open");
    if (take("\"")) skip(std::min(rest_.find('"'), rest_.size() - 1) + 1);

    const bool today = dates[0] && weekdays[0];
    // A later rule replaces the earlier ones on its days. But mappers who repeat the days mean to add hours.
    const bool replaces = !adds && days_text != std::exchange(last_days_text_, days_text);
    if (off) {
      if (today && times[0]) open_ = open_since_yesterday_ = false;
    } else {
      if (today) open_ = times[0] || (open_ && !replaces);
      if (dates[1] && weekdays[1] && times[1]) open_since_yesterday_ = true;
    }
  }

  std::string_view rest_;
  const Moment& moment_;
  std::string_view last_days_text_;
  bool sound_ = true;
  bool open_ = false;
  bool open_since_yesterday_ = false;
};

}  // namespace

std::optional<bool> covers(std::string_view hours, const Moment& moment) {
  const std::string text = lowercase(hours);
  return Judge(text, moment).verdict();
}

}  // namespace roadstar::osm
