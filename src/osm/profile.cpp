#include "osm/profile.hpp"

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/embed.hpp"

ROADSTAR_EMBED(car_profile, "car.json")
ROADSTAR_EMBED(bike_profile, "bike.json")
ROADSTAR_EMBED(foot_profile, "foot.json")

namespace roadstar::osm {
namespace {

using nlohmann::json;

constexpr Choice<Access> kAccesses[] = {
    {"open", Access::open}, {"ends_only", Access::ends_only}, {"closed", Access::closed}};

// A value of the profile, which knows its place for the sake of errors.
class Field {
 public:
  Field(const json& value, std::string place) : value_(value), place_(std::move(place)) {}

  void expect(bool holds, std::string_view what) const {
    if (holds) return;
    fail("{} is {}, and must be {}", printable(place_),
         value_.is_structured() ? fmt::format("an {}", value_.type_name()) : quote(value_.dump()), what);
  }

  template <class Visit>
  void for_each_member(Visit visit) const {
    expect(value_.is_object(), "an object in { }");
    for (const auto& member : value_.items()) {
      visit(member.key(), Field(member.value(), place_ + ": " + member.key()));
    }
  }

  template <class Value, std::size_t N>
  Value choose_member(const Choice<Value> (&choices)[N], std::string_view name) const {
    try {
      return choose(choices, name, "field");
    } catch (const InputError& error) {
      fail("{}: {}", printable(place_), error.marked());
    }
  }

  [[nodiscard]] bool flag() const {
    expect(value_.is_boolean(), "true or false");
    return value_.get<bool>();
  }

  [[nodiscard]] double number(double lowest, double highest) const {
    expect(value_.is_number() && value_ >= lowest && value_ <= highest,
           fmt::format("a number from {} to {}", lowest, highest));
    return value_.get<double>();
  }
  [[nodiscard]] double speed() const { return number(0.1, 1000); }
  [[nodiscard]] double delay() const { return number(0, 86400); }
  [[nodiscard]] double size() const { return number(0, 1000); }

  [[nodiscard]] std::vector<std::string> words() const {
    expect(value_.is_array() && std::ranges::all_of(value_, &json::is_string), "a list of texts in [ ]");
    return value_.get<std::vector<std::string>>();
  }

  using Reading = double (Field::*)() const;

  [[nodiscard]] Table<double> table(Reading read) const {
    Table<double> table;
    for_each_member([&](const std::string& name, const Field& field) { table[name] = (field.*read)(); });
    return table;
  }

  [[nodiscard]] TagTable tag_table(Reading read) const {
    TagTable table;
    for_each_member([&](const std::string& key, const Field& values) {
      Table<double>& row = table.keys.emplace_back(key, Table<double>()).second;
      values.for_each_member([&](const std::string& value, const Field& field) {
        row[value] = field.value_ == "closed" ? TagTable::kClosed : (field.*read)();
      });
    });
    return table;
  }

  [[nodiscard]] TagTable tag_set() const {
    TagTable table;
    for_each_member([&](const std::string& key, const Field& values) {
      Table<double>& row = table.keys.emplace_back(key, Table<double>()).second;
      for (const std::string& value : values.words()) row[value] = 0;
    });
    return table;
  }

 private:
  const json& value_;
  std::string place_;
};

void read_access(Profile& profile, const Field& field) {
  field.for_each_member([&](const std::string& name, const Field& values) {
    const Access access = field.choose_member(kAccesses, name);
    for (const std::string& value : values.words()) profile.access[value] = access;
  });
}

constexpr Choice<void (*)(Profile&, const Field&)> kFields[] = {
    {"modes", [](Profile& p, const Field& f) { p.modes = f.words(); }},
    {"access", read_access},
    {"speeds", [](Profile& p, const Field& f) { p.speeds = f.table(&Field::speed); }},
    {"speeds_if_open", [](Profile& p, const Field& f) { p.speeds_if_open = f.table(&Field::speed); }},
    {"speeds_if_signed", [](Profile& p, const Field& f) { p.speeds_if_signed = f.table(&Field::speed); }},
    {"top_speed", [](Profile& p, const Field& f) { p.top_speed = f.speed(); }},
    {"drives_at_limit", [](Profile& p, const Field& f) { p.drives_at_limit = f.flag(); }},
    {"limit_share_near_junctions",
     [](Profile& p, const Field& f) { p.limit_share_near_junctions = f.number(0.1, 1); }},
    {"zone_limits", [](Profile& p, const Field& f) { p.zone_limits = f.table(&Field::speed); }},
    {"speed_caps", [](Profile& p, const Field& f) { p.speed_caps = f.tag_table(&Field::speed); }},
    {"size", [](Profile& p, const Field& f) { p.size = f.table(&Field::size); }},
    {"oneway_keys", [](Profile& p, const Field& f) { p.oneway_keys = f.words(); }},
    {"oneway_implied", [](Profile& p, const Field& f) { p.oneway_implied = f.tag_set(); }},
    {"oneway_exempt", [](Profile& p, const Field& f) { p.oneway_exempt = f.tag_set(); }},
    {"ferry_speeds", [](Profile& p, const Field& f) { p.ferry_speeds = f.table(&Field::speed); }},
    {"ferry_other_modes", [](Profile& p, const Field& f) { p.ferry_other_modes = f.words(); }},
    {"node_delays", [](Profile& p, const Field& f) { p.node_delays = f.tag_table(&Field::delay); }},
    {"restriction_keys", [](Profile& p, const Field& f) { p.restriction_keys = f.words(); }},
    {"turns_round_anywhere", [](Profile& p, const Field& f) { p.turns_round_anywhere = f.flag(); }},
    {"turn_delay", [](Profile& p, const Field& f) { p.turn_delay = f.delay(); }},
    {"u_turn_delay", [](Profile& p, const Field& f) { p.u_turn_delay = f.delay(); }},
};

json document_of(const std::string& name) {
  std::string names;
  const Choice<std::string_view> all[] = {
      {"car", car_profile()}, {"bike", bike_profile()}, {"foot", foot_profile()}};
  for (const auto& [built_in, text] : all) {
    if (lowercase(name) == built_in) return json::parse(text);
    append_listed(names, built_in);
  }
  std::ifstream file(name, std::ios::binary);
  if (!file || std::filesystem::is_directory(name)) {
    fail("unknown profile {}; choose from {}, or give the path of a profile file", quote(name), names);
  }
  try {
    return json::parse(file, nullptr, true, true);
  } catch (const json::exception& error) {
    fail("{}: {}; a profile is JSON, so start from a copy of car.json", printable(name),
         printable(error.what()));
  }
}

}  // namespace

std::optional<double> Profile::size_under(std::string_view key) const {
  const auto own = look_up(size, key);
  return own ? own : look_up(size, find_choice(kKindredLimits, key).value_or(""));
}

Profile Profile::load(const std::string& name) {
  const json document = document_of(name);
  const Field root(document, name);
  Profile profile{.name = name};
  root.for_each_member(
      [&](const std::string& key, const Field& field) { root.choose_member(kFields, key)(profile, field); });
  if (profile.speeds.empty() || profile.access.empty()) {
    fail(R"({}: a profile needs "speeds" and "access"; start from a copy of car.json)", printable(name));
  }
  return profile;
}

}  // namespace roadstar::osm
