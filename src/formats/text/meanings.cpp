#include "formats/text/meanings.hpp"

#include <cctype>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "base/units.hpp"
#include "base/words.hpp"

namespace roadstar::formats {
namespace {

using enum Meaning;
using Words = std::span<const std::string>;

// Spellings are in lower case without punctuation, the most trusted first.
constexpr std::pair<Meaning, std::string_view> kSpellings[] = {
    {id, "id"},
    {source_id, "osmid gid fid objectid pkuid"},
    {name, "name label title nom nombre nome"},
    {node_id,
     "nodeid node vertexid vertex cityid townid placeid locationid stationid stopid junctionid "
     "intersectionid intersection pointid point"},
    {town,
     "town city place location station stop townname cityname placename locationname nodename "
     "stationname stopname"},
    {aliases, "aliases alias alternatenames altname"},
    {preferred_for, "preferredfor"},
    {region, "region state province admin1"},
    {country, "country countrycode"},
    {population, "population pop"},
    {lat, "lat latitude"},
    {lon, "lon lng long longitude"},
    {x, "x xcoord coordx xcoordinate posx pointx easting"},
    {y, "y ycoord coordy ycoordinate posy pointy northing"},
    {position, "position coords coord coordinates pos latlon latlng"},
    {off_road, "offroad"},
    {through, "through"},
    {neighbours, "neighbours neighbors connections edges links roads adjacent adj routes"},
    {road_id, "roadid linkid edgeid segmentid arcid wayid"},
    {part_of, "partof"},
    {street, "street streetname roadname road fullname stname linkname routename"},
    {ref, "ref roadnumber"},
    {geometry, "geometry wkt geom thegeom geometrywkt wktgeom wkbgeometry geomway geog wkb shape"},
    {geometry_id, "geometryid"},
    {tags, "othertags alltags tags"},
    {level, "level layer zlevel zlev"},
    {from_level,
     "fromlevel fzlev fromzlev frzlev fzlevel felev fromelev startlevel startgradeseparation refzlevel "
     "nodelevelf"},
    {to_level, "tolevel tzlev tozlev tzlevel telev toelev endlevel endgradeseparation nrefzlevel nodelevelt"},
    {bridge, "bridge isbridge"},
    {tunnel, "tunnel istunnel"},
    {banned_turns, "prohibitedtransitions"},
    {restrictions, "accessrestrictions"},
    {closed, "closed isclosed blocked isblocked roadclosed impassable"},
    {uses, "alloweduses modes"},
    {is_road, "roadflg"},
    {other_line, "waterway railway aerialway barrier manmade power boundary natural landuse building"},
    {subtype, "subtype route"},
    {oneway, "oneway isoneway"},
    {two_way, "twoway bidirectional istwoway isbidirectional bothways undirected"},
    {directed, "directed isdirected"},
    {direction,
     "direction dir dirtravel directionality trafdir traveldir trafficdir trafficflow sens "
     "sensdecirculation"},
    {type, "type"},
    {highway, "highway fclass roadclass roadtype facilitytype"},
    {junction, "junction"},
    {toll, "toll istoll"},
    {ferry, "ferry isferry"},
    {motorway, "motorway"},
    {cost, "cost weight impedance travelcost edgeweight edgecost"},
    {length,
     "length distance dist len roadlength edgelength linklength segmentlength roaddistance drivingdistance "
     "mileage distancia distanz entfernung"},
    {time, "time traveltime duration freeflowtime fftt drivetime drivingtime"},
    {value, "value w"},
    {speed, "speed freespeed avgspeed averagespeed speedlimit maxspeed"},
    {ignored, "key index unnamed0 lanes reversed dirflag linktype z zcoord zorder"},
};

// The fields of a road's ends are one of these words, alone or beside a field of a node: "from_lat".
// From the digit on, they are too short to mean anything alone.
constexpr std::string_view kFromWords = "source from u src origin start tail init begin orig 1 a f o i";
constexpr std::string_view kToWords =
    "target to v dst destination dest end head term tgt neighbor neighbour 2 b t d j";

// Words that make a cost's field that of one direction.
constexpr std::string_view kForwardWords = "ab fwd forward";
constexpr std::string_view kBackwardWords = "reverse rev ba tf bwd back backward";

struct SpeedUnit {
  std::string_view symbol;
  double size;
  std::string_view spellings;
};
constexpr SpeedUnit kSpeedUnits[] = {
    {"km/h", 1 / 3.6, "kph kmh kmph kmhr kmperhour kilometersperhour kilometresperhour kilometerperhour"},
    {"mph", 0.44704, "mph mih mihr milesperhour mileperhour mileshour"},
    {"m/s", 1, "mps ms msec meterspersecond metrespersecond meterpersecond"},
    {"ft/s", 0.3048, "fps fts ftsec feetpersecond footpersecond"},
    {"knots", 1852.0 / 3600, "knots knot kn"}};

const SpeedUnit* speed_unit_spelled(std::string_view key) {
  const auto* found = std::ranges::find_if(
      kSpeedUnits, [&](const SpeedUnit& unit) { return is_one_of(key, unit.spellings); });
  return found == std::end(kSpeedUnits) ? nullptr : found;
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  unsigned char before = ' ';
  for (const unsigned char c : name) {
    const auto in_word = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter >= 0x80; };
    const bool starts = !in_word(before) || (std::isupper(c) != 0 && std::islower(before) != 0);
    if (in_word(c) && starts) words.emplace_back();
    if (in_word(c)) words.back() += static_cast<char>(std::tolower(c));
    before = c;
  }
  return words;
}

std::string joined(Words words) {
  std::string key;
  for (const std::string& word : words) key += word;
  return key;
}

FieldMeaning spelled(std::string_view key) {
  for (const auto& [meaning, spellings] : kSpellings) {
    if (const auto rank = position_in(key, spellings)) return {meaning, *rank};
  }
  return {};
}

FieldMeaning end_field(std::string_view rest, bool is_to, std::size_t rank) {
  const Meaning meaning = spelled(rest).meaning;
  if (meaning >= lat && meaning <= y) {
    const int offset = static_cast<int>(meaning) - static_cast<int>(lat);
    return {static_cast<Meaning>(static_cast<int>(is_to ? to_lat : from_lat) + offset), rank};
  }
  const bool by_id = meaning == id || meaning == source_id || meaning == node_id || meaning == junction;
  if (!by_id && meaning != name && meaning != town) return {};
  return {is_to ? to : from, rank + (by_id ? 100 : 200)};
}

FieldMeaning of_road_end(std::string_view key, bool one_word) {
  for (const bool is_to : {false, true}) {
    const std::string_view words = is_to ? kToWords : kFromWords;
    const std::size_t weak = words.find(is_to ? '2' : '1');
    if (const auto rank = position_in(key, words); rank && *rank < weak) return {is_to ? to : from, *rank};
    for (const std::string_view word : split(words, ' ')) {
      const auto rank = static_cast<std::size_t>(word.data() - words.data());
      // "by" and "flat" are no coordinates.
      if (one_word && word.size() == 1 && !is_digit(word[0]) && !key.ends_with("node")) continue;
      FieldMeaning found;
      if (key.starts_with(word)) found = end_field(key.substr(word.size()), is_to, rank);
      if (!found.known() && key.ends_with(word)) {
        found = end_field(key.substr(0, key.size() - word.size()), is_to, rank);
      }
      if (found.known()) return found;
    }
  }
  return {};
}

// Tries each ending of the name as a unit: "distance_km", "speed (km/h)", or just "minutes".
FieldMeaning with_unit(Words words) {
  for (std::size_t cut = 0; cut < words.size(); ++cut) {
    const std::string ending = joined(words.subspan(cut));
    std::string stem = joined(words.first(cut));
    if (cut > 1 && words[cut - 1] == "in") stem.resize(stem.size() - 2);
    FieldMeaning found = spelled(stem);
    const SpeedUnit* of_speed = speed_unit_spelled(ending);
    if (of_speed != nullptr && (found.meaning == speed || (cut == 0 && ending.size() > 2)))
      return {speed, found.rank, std::string(of_speed->symbol)};
    if (is_one_of(ending, "deg degrees dd") && (found.meaning == lat || found.meaning == lon)) return found;
    const auto unit = unit_named(ending);
    if (!unit || (cut == 0 && ending.size() == 1)) continue;
    if (cut == 0) found = {unit->quantity == Quantity::length ? length : time, 100};
    if (found.meaning == x || found.meaning == y) return found;
    if (found.meaning < cost || found.meaning == speed) found = {};
    found.unit = unit->symbol;
    return found;
  }
  return {};
}

// For names such as "stop_lat" and "traffic_direction", which one word gives away.
FieldMeaning by_one_word(Words words) {
  constexpr std::size_t kLeastTrusted = 300;
  const auto has = [&](std::string_view any) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, any); });
  };
  if (words.size() < 2) return {};
  if (words.back() == "id") return {ignored};
  if (const Meaning last = spelled(words.back()).meaning;
      last == lat || (last == lon && words.back() != "long"))
    return {last, kLeastTrusted};
  if (has("bicycle bike foot bus psv taxi moped mofa hgv conditional cycleway")) return {};
  if (joined(words).find("oneway") != std::string::npos) return {oneway, kLeastTrusted};
  return has("direction dir") ? FieldMeaning{direction, kLeastTrusted} : FieldMeaning{};
}

FieldMeaning meaning_of_words(Words words) {
  const std::string key = joined(words);
  FieldMeaning found = spelled(key);
  if (!found.known()) found = of_road_end(key, words.size() == 1);
  if (!found.known()) found = with_unit(words);
  if (!found.known() && found.unit.empty()) found = by_one_word(words);
  return found;
}

}  // namespace

FieldMeaning meaning_of(std::string_view field_name) {
  constexpr std::size_t kLongestName = 80;
  if (field_name.size() > kLongestName) return {};
  auto words = words_of(field_name);
  if (!words.empty() && is_one_of(words[0], "reversecost rcost revcost")) {
    words[0] = "cost";
    words.insert(words.begin(), "reverse");
  }
  // Only in front is "ft" sure to mean "from-to", and not feet.
  const auto mark = std::ranges::find_if(words, [&](const std::string& word) {
    return is_one_of(word, kBackwardWords) || is_one_of(word, kForwardWords) ||
           (word == "ft" && &word == words.data());
  });
  const bool marked = words.size() > 1 && mark != words.end() && !spelled(joined(words)).known();
  const bool reverse = marked && is_one_of(*mark, kBackwardWords);
  if (marked) words.erase(mark);
  FieldMeaning found = meaning_of_words(words);
  if (marked && !may_be_cost(found.meaning)) return {found.meaning == ignored ? ignored : other};
  found.reverse = reverse;
  found.forward = marked && !reverse;
  found.stem = joined(words);
  return found;
}

std::optional<double> speed_unit_size(std::string_view unit) {
  const SpeedUnit* found = speed_unit_spelled(joined(words_of(unit)));
  return found == nullptr ? std::nullopt : std::optional(found->size);
}

bool is_spelling_of(Meaning meaning, std::string_view key) {
  const auto* entry = std::ranges::find(kSpellings, meaning, &std::pair<Meaning, std::string_view>::first);
  return is_one_of(lowercase(key), entry->second);
}

}  // namespace roadstar::formats
