#include "osm/rules.hpp"

#include <algorithm>

#include "map/road_class.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::osm {
namespace {

constexpr double kKilometresPerHour = 1 / 3.6;

bool is_yes(std::string_view value) { return value == "yes" || value == "true" || value == "1"; }
bool is_no(std::string_view value) { return value == "no" || value == "false" || value == "0"; }

bool charges_toll(const Tags& tags, std::span<const std::string> modes) {
  if (std::ranges::any_of(tags, [](const Tags::Tag& tag) { return tag.key.starts_with("toll:"); })) {
    for (const std::string& mode : modes) {
      if (const std::string_view toll = tags["toll:" + mode]; !toll.empty()) return is_yes(toll);
    }
  }
  return is_yes(tags["toll"]);
}

}  // namespace

Rules::Rules(const Profile& profile) : profile_(profile) {
  const auto add = [&](const std::string& key) {
    access_keys_.push_back({key, {key + ":forward", key + ":backward"}});
  };
  std::ranges::for_each(profile.modes, add);
  add("access");
}

std::optional<Access> Rules::access_named(std::string_view values) const {
  std::optional<Access> best;
  for_each_item(values, [&](std::string_view value) {
    if (const auto access = look_up(profile_.access, value)) best = std::min(*access, best.value_or(*access));
  });
  return best;
}

std::optional<Rules::Sign> Rules::sign(const Tags& tags, bool backward) const {
  for (const AccessKey& key : access_keys_) {
    auto access = access_named(tags[key.directed[backward]]);
    if (!access) access = access_named(tags[key.plain]);
    if (access) return Sign{*access, &key != &access_keys_.back()};
  }
  return std::nullopt;
}

bool Rules::too_small(const Tags& tags) const {
  return std::ranges::any_of(profile_.size, [&](const auto& size) {
    const std::string_view limit = tags[size.first];
    return !limit.empty() && size_limit(limit).value_or(size.second) < size.second;
  });
}

std::uint16_t Rules::directions(const Tags& tags) const {
  for (const std::string& key : profile_.oneway_keys) {
    const std::string_view value = tags[key];
    if (is_no(value) || value == "alternating") return Road::kTwoWay;
    const bool against = value == "-1" || value == "reverse";
    if (!against && !is_yes(value)) continue;
    if (key == "oneway" && profile_.oneway_exempt.matches(tags)) return Road::kTwoWay;
    return against ? Road::kBackward : Road::kForward;
  }
  return profile_.oneway_implied.matches(tags) ? Road::kForward : Road::kTwoWay;
}

std::optional<Rules::Pace> Rules::ferry_pace(const Tags& tags, std::optional<Sign> sign) const {
  const bool for_others = std::ranges::any_of(profile_.ferry_other_modes, [&](const std::string& mode) {
    return access_named(tags[mode]) == Access::open;
  });
  if (for_others && !(sign && sign->names_mode)) return std::nullopt;
  return Pace{*look_up(profile_.ferry_speeds, tags["route"])};
}

std::optional<Rules::Pace> Rules::road_pace(const Tags& tags, std::optional<Sign> sign, bool backward) const {
  const std::string_view highway = tags["highway"];
  std::optional<double> speed;
  if (sign && sign->access == Access::open && sign->names_mode)
    speed = look_up(profile_.speeds_if_signed, highway);
  if (sign && !speed && (sign->access == Access::open || sign->names_mode)) {
    speed = look_up(profile_.speeds_if_open, highway);
  }
  // A limit says little about the pace on a track or in a pedestrian zone.
  const bool reaches_limit = profile_.drives_at_limit && !speed;
  if (!speed) speed = look_up(profile_.speeds, highway);
  if (!speed) return std::nullopt;
  for (const std::string_view key : {backward ? "maxspeed:backward" : "maxspeed:forward", "maxspeed",
                                     "maxspeed:type", "source:maxspeed", "zone:maxspeed"}) {
    if (const auto limit = speed_limit(tags[key], profile_.zone_limits)) {
      return reaches_limit ? Pace{*limit, *limit * profile_.limit_share_near_junctions}
                           : Pace{std::min(*speed, *limit)};
    }
  }
  return Pace{*speed};
}

std::optional<WayUse> Rules::way(const Tags& tags) const {
  const bool ferry = look_up(profile_.ferry_speeds, tags["route"]).has_value();
  if ((!ferry && tags["highway"].empty()) || too_small(tags)) return std::nullopt;
  double cap = profile_.top_speed;
  profile_.speed_caps.for_each_match(tags, [&](double speed) { cap = std::min(cap, speed); });
  if (cap == TagTable::kClosed) return std::nullopt;

  WayUse use{.access = {Access::closed, Access::closed}};
  const std::uint16_t allowed = directions(tags);
  for (const bool backward : {false, true}) {
    const std::uint16_t direction = backward ? Road::kBackward : Road::kForward;
    if ((allowed & direction) == 0) continue;
    const auto posted = sign(tags, backward);
    const auto pace = ferry ? ferry_pace(tags, posted) : road_pace(tags, posted, backward);
    if (!pace || (posted && posted->access == Access::closed)) continue;
    use.flags |= direction;
    use.access[backward] = posted ? posted->access : Access::open;
    use.speed[backward] = static_cast<float>(std::min(pace->free, cap) * kKilometresPerHour);
    use.speed_near_junctions[backward] =
        static_cast<float>(std::min(pace->near_junctions, cap) * kKilometresPerHour);
  }
  if (use.flags == 0) return std::nullopt;

  const RoadClass kind = RoadClass::of(tags["highway"], tags["junction"]);
  use.flags |= kind.flags;
  use.importance = kind.importance;
  if (charges_toll(tags, profile_.modes)) use.flags |= Road::kToll;
  if (ferry) {
    use.flags |= Road::kFerry;
    use.duration = static_cast<float>(duration(tags["duration"]).value_or(0));
  }
  return use;
}

NodeUse Rules::node(const Tags& tags) const {
  const std::string_view highway = tags["highway"];
  NodeUse use{.barrier = !tags["barrier"].empty(),
              .turning_place =
                  highway == "turning_circle" || highway == "turning_loop" || highway == "mini_roundabout"};
  profile_.node_delays.for_each_match(tags, [&](double delay) {
    if (delay == TagTable::kClosed) use.access = Access::closed;
    use.delay += static_cast<float>(std::max(delay, 0.0));
  });
  if (const auto posted = sign(tags, false)) use.access = posted->access;
  if (too_small(tags)) use.access = Access::closed;
  return use;
}

std::optional<RestrictionKind> Rules::restriction(const Tags& tags) const {
  const std::string_view type = tags["type"];
  if (!type.starts_with("restriction")) return std::nullopt;
  bool exempt = false;
  for_each_item(tags["except"], [&](std::string_view mode) {
    exempt = exempt || std::ranges::find(profile_.modes, mode) != profile_.modes.end();
  });
  if (exempt) return std::nullopt;

  // An older spelling names the mode in the type: type=restriction:hgv with restriction=no_left_turn.
  const bool typed = type != "restriction";
  for (const std::string& key : profile_.restriction_keys) {
    std::string_view value = typed && key == "restriction" ? "" : tags[key];
    if (value.empty() && type == key) value = tags["restriction"];
    if (value.empty()) continue;
    const bool only = value.starts_with("only_");
    if ((!only && !value.starts_with("no_")) || value.ends_with("_on_red")) return std::nullopt;
    return RestrictionKind{only, value.ends_with("u_turn")};
  }
  return std::nullopt;
}

}  // namespace roadstar::osm
