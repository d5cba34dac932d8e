#include "osm/rules.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "osm/tag_values.hpp"
#include "osm/way_kinds.hpp"

namespace roadstar::osm {
namespace {

Access open_if(bool open) { return open ? Access::open : Access::closed; }

// What a one-way value says of one direction. "alternating" says nothing.
std::optional<Access> by_oneway(std::string_view value, bool backward) {
  if (is_yes(value) || value == "forward") return open_if(!backward);
  if (is_no(value) || value == "opposite") return Access::open;
  if (is_one_of(value, "-1 reverse backward")) return open_if(backward);
  return value == "reversible" ? std::optional(Access::closed) : std::nullopt;
}

// Whether `holds` is true of every lane in a value such as "3.5|4".
template <class Holds>
bool all_lanes(std::string_view value, Holds holds) {
  return std::ranges::all_of(split(value, '|'), holds, trim);
}

bool has_contraflow(const Tags& tags, const TagTable& exempt, bool backward) {
  constexpr std::string_view kOneway = ":oneway";
  bool found = false;
  exempt.for_each_match(tags, [&](std::string_view key, double /*number*/) {
    // A lane's own one-way rule goes by the way's drawing, and not by the traffic beside it.
    found = found || !key.ends_with(kOneway) ||
            (by_oneway(tags[key], backward) == Access::open &&
             !is_one_of(tags[key.substr(0, key.size() - kOneway.size())], "no none separate"));
  });
  return found;
}

bool goes_with_escalator(const Tags& tags, bool backward) {
  const std::string_view conveying = tags["conveying"];
  if (conveying.empty() || is_no(conveying) || conveying == "reversible") return true;
  return by_oneway(is_yes(conveying) ? tags["oneway"] : conveying, backward) != Access::closed;
}

// For a class that the profile does not list.
double crawling_speed(const Profile& profile) {
  return look_up(profile.speeds, "living_street")
      .value_or(std::ranges::min(profile.speeds | std::views::values));
}

}  // namespace

Rules::Rules(const Profile& profile, std::chrono::sys_days date)
    : profile_(profile), date_(date), reader_(profile) {}

template <class Visit>
void Rules::for_each_clause(const Sign& sign, Visit visit) const {
  if (!sign.conditional) return visit(Clause{sign.tag.value, Holds::always});
  std::ranges::for_each(clauses_of(sign.tag.value, profile_, date_), visit);
}

// The most specific sign decides. One that may or may not hold counts only if it is stricter.
template <class Meaning>
Rules::Verdict Rules::decide(std::span<const Sign> signs, bool backward, Access unsigned_access,
                             Meaning meaning) const {
  Verdict verdict{unsigned_access};
  for (const Sign& sign : signs) {
    if (!sign.faces(backward)) continue;
    for_each_clause(sign, [&](const Clause& clause) {
      const std::optional<Access> access = meaning(sign, clause.value);
      if (!access) return;
      if (clause.holds == Holds::always || (clause.holds == Holds::perhaps && *access > verdict.access)) {
        verdict = {*access, &sign};
      } else if (clause.holds == Holds::at_ends && *access != Access::closed &&
                 verdict.access == Access::closed) {
        verdict = {Access::ends_only, &sign};
      }
    });
  }
  return verdict;
}

Access Rules::access_named(std::string_view values) const {
  Access best = Access::closed;
  for_each_item(values, [&](std::string_view value) {
    auto access = look_up(profile_.access, value);
    if (!access) access = look_up(profile_.access, lowercase(value));
    best = std::min(best, access.value_or(open_if(profile_.is(value))));
  });
  return best;
}

// opens(sign, value) tells whether a permission is enough for a way that is usually closed.
template <class Opens>
Rules::Verdict Rules::access(std::span<const Sign> signs, bool backward, Access usual, Opens opens) const {
  return decide(about(signs, Subject::access), backward, usual,
                [&](const Sign& sign, std::string_view value) -> std::optional<Access> {
                  if (sign.subject == Subject::reserved) {
                    const bool reserved =
                        all_lanes(value, [](std::string_view lane) { return lane == "designated"; });
                    return reserved ? std::optional(Access::closed) : std::nullopt;
                  }
                  return usual == Access::open || opens(sign, value) ? access_named(value) : Access::closed;
                });
}

Rules::Verdict Rules::road_access(std::span<const Sign> signs, std::string_view kind, bool backward) const {
  return access(signs, backward, open_if(profile_.speeds.contains(kind)),
                [&](const Sign& sign, std::string_view value) {
                  if (profile_.speeds_if_open.contains(kind)) return true;
                  if (sign.names_mode || profile_.is(value))
                    return profile_.speeds_if_signed.contains(kind) ||
                           is_passable(kind, profile_.has_motor());
                  // In a pedestrian zone, these can only mean vehicles.
                  return kind == "pedestrian" && is_one_of(value, "destination delivery");
                });
}

Rules::Verdict Rules::ferry_access(const Tags& tags, std::span<const Sign> signs, std::string_view kind,
                                   bool backward) const {
  // A car train is for cars, whoever else it takes.
  const bool for_others =
      kind == "ferry" && std::ranges::any_of(profile_.ferry_other_modes, [&](const auto& mode) {
        return access_named(tags[mode]) == Access::open;
      });
  return access(signs, backward, open_if(profile_.ferry_speeds.contains(kind) && !for_others),
                [&](const Sign& sign, std::string_view /*value*/) {
                  return sign.names_mode && !profile_.ferry_speeds.empty();
                });
}

Access Rules::by_size(std::span<const Sign> signs, bool backward) const {
  const auto fits = [](const Sign& sign, std::string_view value) {
    return open_if(
        !all_lanes(value, [&](auto lane) { return size_limit(lane).value_or(sign.size) < sign.size; }));
  };
  Access strictest = Access::open;
  for (auto rest = about(signs, Subject::size); !rest.empty();) {
    const std::size_t count = std::ranges::count(rest, rest.front().matter, &Sign::matter);
    strictest = std::max(strictest, decide(rest.first(count), backward, Access::open, fits).access);
    rest = rest.subspan(count);
  }
  return strictest;
}

bool Rules::goes_with_traffic(const Tags& tags, std::span<const Sign> signs, const Verdict& posted,
                              bool backward) const {
  const Verdict oneway = decide(
      about(signs, Subject::oneway), backward, open_if(!backward || !profile_.oneway_implied.matches(tags)),
      [&](const Sign& /*sign*/, std::string_view value) { return by_oneway(value, backward); });
  if (oneway.access != Access::closed) return goes_with_escalator(tags, backward);
  if (oneway.names_mode()) return false;
  return (posted.names_mode() && posted.by->directions != Road::kTwoWay) ||
         (oneway.by != nullptr && has_contraflow(tags, profile_.oneway_exempt, backward));
}

std::optional<double> Rules::limit(const Tags& tags, std::span<const Sign> signs, bool backward) const {
  std::optional<double> limit;
  const auto posted = about(signs, Subject::speed);
  const auto take_implied = [&] {
    for (const std::string_view key : {"maxspeed:type", "source:maxspeed", "zone:maxspeed", "zone:traffic"}) {
      if (!limit && !tags[key].empty()) limit = speed_limit(tags[key], profile_.zone_limits);
    }
  };
  for (const Sign& sign : posted) {
    if (!sign.faces(backward)) continue;
    if (sign.conditional) take_implied();
    for_each_clause(sign, [&](const Clause& clause) {
      const auto stated = speed_limit(clause.value, profile_.zone_limits);
      if (stated && (clause.holds == Holds::always || (clause.holds == Holds::perhaps && stated < limit)))
        limit = stated;
    });
  }
  take_implied();
  return limit;
}

Rules::Pace Rules::road_pace(std::string_view kind, const Verdict& posted,
                             std::optional<double> limit) const {
  auto speed = posted.by != nullptr && (posted.names_mode() || !profile_.speeds.contains(kind))
                   ? look_up(profile_.speeds_if_signed, kind)
                   : std::nullopt;
  if (posted.by != nullptr && !speed) speed = look_up(profile_.speeds_if_open, kind);
  // A limit says little about the pace on a track or in a pedestrian zone.
  const auto usual = speed ? std::nullopt : look_up(profile_.speeds, kind);
  if (limit && usual && profile_.drives_at_limit)
    return {*limit, *limit * profile_.limit_share_near_junctions};
  if (!speed) speed = usual ? *usual : crawling_speed(profile_);
  return {std::min(*speed, limit.value_or(*speed))};
}

double Rules::speed_cap(const Tags& tags, const Verdict& posted) const {
  double cap = profile_.top_speed;
  profile_.speed_caps.for_each_match(tags, [&](std::string_view key, double speed) {
    // These close a road by law and not by nature, so a sign can open it.
    const bool lifted =
        speed == TagTable::kClosed && ((posted.names_mode() && is_one_of(key, "motorroad service")) ||
                                       (key == "oneway" && !tags["oneway:conditional"].empty()));
    if (!lifted) cap = std::min(cap, speed);
  });
  return cap;
}

std::optional<WayUse> Rules::way(const Tags& tags) const {
  const WayKind kind = WayKind::of(tags, profile_);
  if (kind.name.empty()) return std::nullopt;
  const Signs read = reader_.read(tags);
  const std::span<const Sign> signs(read.data(), read.size());
  WayUse use{.access = {Access::closed, Access::closed}};
  for (const bool backward : {false, true}) {
    const Verdict posted =
        kind.ferry ? ferry_access(tags, signs, kind.name, backward) : road_access(signs, kind.name, backward);
    if (posted.access == Access::closed || !goes_with_traffic(tags, signs, posted, backward)) continue;
    const Access access = std::max(posted.access, by_size(signs, backward));
    const double cap = speed_cap(tags, posted);
    if (access == Access::closed || cap == TagTable::kClosed) continue;

    const auto stated = kind.ferry ? std::nullopt : limit(tags, signs, backward);
    const Pace pace =
        kind.ferry
            ? Pace{look_up(profile_.ferry_speeds, kind.name).value_or(profile_.ferry_speeds.begin()->second)}
            : road_pace(kind.name, posted, stated);
    use.flags |= Road::direction(backward);
    use.access[backward] = access;
    use.speed[backward] = static_cast<float>(std::min(pace.free, cap) * kKilometresPerHour);
    use.speed_near_junctions[backward] =
        static_cast<float>(std::min(pace.near_junctions, cap) * kKilometresPerHour);
    use.states_limit = use.states_limit || stated || kind.ferry;
  }
  if (use.flags == 0) return std::nullopt;

  const RoadClass road = road_class_of(tags, kind, profile_);
  use.flags |= road.flags;
  use.importance = road.importance;
  use.states_side = is_one_of(tags["driving_side"], "left right");
  use.timed = std::ranges::any_of(signs, &Sign::conditional);
  if (kind.ferry) use.duration = static_cast<float>(duration(tags["duration"]).value_or(0));
  return use;
}

NodeUse Rules::node(const Tags& tags) const {
  const std::string_view highway = tags["highway"];
  const std::string_view barrier = tags["barrier"];
  NodeUse use{.barrier = !barrier.empty(),
              .turning_place = is_one_of(highway, "turning_circle turning_loop mini_roundabout"),
              .crossing = is_crossing(tags)};
  profile_.node_delays.for_each_match(tags, [&](std::string_view /*key*/, double delay) {
    if (delay == TagTable::kClosed) use.access = Access::closed;
    use.delay += static_cast<float>(std::max(delay, 0.0));
  });
  if (barrier == "kerb" && profile_.has_motor() && is_one_of(tags["kerb"], "raised regular normal"))
    use.access = Access::closed;
  if (is_amenity(tags)) return use;

  Signs read = reader_.read(tags);
  // The width of anything but a barrier is not that of the way through it.
  if (!use.barrier)
    read.erase(
        std::remove_if(read.begin(), read.end(), [](const Sign& sign) { return sign.tag.key == "width"; }),
        read.end());
  const std::span<const Sign> signs(read.data(), read.size());
  const Verdict posted =
      access(signs, false, use.access, [](const Sign& /*sign*/, std::string_view /*value*/) { return true; });
  use.access = std::max(posted.access, by_size(signs, false));
  use.crossing = use.crossing && use.access != Access::open;
  use.timed = std::ranges::any_of(signs, &Sign::conditional);
  return use;
}

std::vector<std::string> Rules::timed_rules(const Tags& tags, bool backward) const {
  std::vector<std::string> rules;
  for (const Sign& sign : reader_.read(tags)) {
    if (!sign.conditional || !sign.faces(backward)) continue;
    const auto clauses = clauses_of(sign.tag.value, profile_, date_);
    const bool binds_smaller =
        sign.subject != Subject::size || std::ranges::any_of(clauses, [&](const Clause& clause) {
          return size_limit(clause.value).value_or(sign.size) < sign.size;
        });
    if (binds_smaller &&
        std::ranges::any_of(clauses, [](const Clause& clause) { return clause.holds != Holds::never; }))
      rules.push_back(fmt::format("{}={}", sign.tag.key, sign.tag.value));
  }
  return rules;
}

}  // namespace roadstar::osm
