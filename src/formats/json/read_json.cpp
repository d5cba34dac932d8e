#include "formats/json/read_json.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/json/records.hpp"
#include "formats/text/json_stream.hpp"

namespace roadstar::formats {
namespace {

constexpr std::string_view kWrappers = "graph data network map adjacency adjacency_list adj";
constexpr std::string_view kRoadLists =
    "roads edges links arcs connections routes segments distances features";
constexpr std::string_view kNodeLists =
    "towns nodes cities vertices places locations points stations junctions positions coordinates coords";
// More unknown members than this are towns, not remarks on the map.
constexpr std::size_t kMostRemarks = 200;
constexpr std::size_t kSmallDocument = 1 << 16;

// "existing_roads" is a list of roads too.
bool is_list_of(std::string_view key, std::string_view words) {
  return is_one_of(lowercase(key.substr(key.rfind('_') + 1)), words);
}

// Finds the roads and nodes in a document, whatever its layout.
class Document final : public JsonHandler {
 public:
  Document(Input& input, NetworkBuilder& builder)
      : file_(input.name()),
        builder_(builder),
        records_(builder, file_),
        roads_before_(builder.road_count()) {
    // A small document may be a single feature, or the first of many with one on each line.
    const std::string_view start = input.peek(kSmallDocument);
    const std::string_view first_line = trim(start.substr(0, start.find('\n')));
    roots_whole_ = start.size() < kSmallDocument ||
                   (first_line.size() < kSmallDocument - 2 && first_line.ends_with('}'));
  }

  bool enter(std::string_view key, JsonKind kind) override {
    if (sections_.empty())
      return !roots_whole_ && open(kind == JsonKind::array ? Role::list : Role::members, key);
    if (sections_.back().role != Role::members) return false;
    if (kind == JsonKind::array) {
      return (is_list_of(key, kRoadLists) || is_list_of(key, kNodeLists)) && open(Role::list, key);
    }
    if (is_list_of(key, kNodeLists)) return open(Role::towns, key);
    return (is_one_of(key, kWrappers) || is_list_of(key, kRoadLists)) && open(Role::members, key);
  }

  void take(Json value) override {
    if (sections_.empty()) return take_root(value);
    if (sections_.back().role == Role::list) return take_element(value, sections_.back());
    if (sections_.back().role == Role::towns) return records_.add_town(value, true);
    take_member(value);
  }

  void leave() override {
    if (adjacency_ && sections_.size() == 1) add_adjacency();
    if (builder_.road_count() == roads_before_) add_unknown_as_towns();
    sections_.pop_back();
  }

  void finish() {
    Facts& facts = builder_.facts();
    const bool has_roads = builder_.road_count() > roads_before_;
    if (has_towns_ && !has_roads && roads_before_ == 0 && !builder_.facts().may_lack_roads)
      facts.own_format = true;
    if (!has_roads && !builder_.options().layer.empty() && !skipped_.empty()) {
      fail("{}: there is no list of roads called {}; choose from {}", printable(file_),
           quote(builder_.options().layer), skipped_);
    }
    if (!skipped_.empty()) builder_.remark("left out " + skipped_);
    if (has_roads || has_road_list_ || has_towns_ || builder_.facts().may_lack_roads || roads_before_ > 0)
      return;
    fail(
        "{}: found no roads; list them under \"roads\", \"edges\", \"links\" or \"features\". The members "
        "are {}",
        printable(file_), keys_.empty() ? "none" : keys_);
  }

 private:
  enum class Role { members, list, towns };
  enum class Holds { unknown, roads, nodes, nothing };
  struct Section {
    Role role;
    std::string key;
    Holds holds = Holds::unknown;
    std::size_t count = 0;
    std::vector<JsonPiece> unknown;  // members that are towns, unless the roads are elsewhere
  };

  bool open(Role role, std::string_view key) {
    if (role != Role::members) records_.start_list();
    has_road_list_ |= role == Role::list && is_one_of(key, "roads edges links");
    has_towns_ |= key == "towns";
    note_key(key);
    sections_.push_back({role, std::string(key)});
    return true;
  }

  void note_key(std::string_view key) {
    if (sections_.size() == 1 && keys_.size() < 200 && !keys_.ends_with(quote(key)))
      append_listed(keys_, quote(key));
  }

  void replay(Json value, Role role) {
    open(role, value.key());
    for (const Json child : value) {
      if (child.is_scalar() ||
          !enter(child.key(), child.is(JsonKind::array) ? JsonKind::array : JsonKind::object)) {
        take(child);
        continue;
      }
      const Role child_role = sections_.back().role;
      sections_.pop_back();
      replay(child, child_role);
    }
    leave();
  }

  void take_root(Json value) {
    if (roots_.count > 0) return take_element(value, roots_);
    const bool flat =
        !value.empty() && value.is(JsonKind::object) && value.begin().is_scalar() && !value.find("roads");
    if (is_feature(value) || (flat && records_.is_road(value))) return take_element(value, roots_);
    replay(value, value.is(JsonKind::array) ? Role::list : Role::members);
  }

  void take_member(Json member) {
    if (take_fact(member, file_, builder_.facts())) return note_key(member.key());
    // NetworkX's has a list of neighbours for each node, which may come before the nodes do.
    if (member.key() == "adjacency" && member.is(JsonKind::array) && !member.empty() &&
        member.begin().is(JsonKind::array) && !records_.is_road(member.begin())) {
      adjacency_ = member.copy();
      return;
    }
    Section& section = sections_.back();
    if (is_keyed_road(member, section)) return records_.add_road(member, 0);
    if (section.count > kMostRemarks) return records_.add_town(member, false);
    if (is_list_of_records(member)) return replay(member, Role::list);
    if (member.is(JsonKind::object) && holds_lists(member)) return replay(member, Role::members);
    note_key(member.key());
    section.unknown.push_back(member.copy());
    if (++section.count > kMostRemarks) add_unknown_as_towns();
  }

  // As in "edges": {"e1": {"from": ...}}.
  bool is_keyed_road(Json member, Section& section) {
    if (section.holds == Holds::unknown) {
      const bool of_names =
          member.is(JsonKind::object) && !member.empty() &&
          (member.begin().is(JsonKind::string) || member.find("from") || member.find("source"));
      section.holds = of_names && is_list_of(section.key, kRoadLists) && records_.is_road(member)
                          ? Holds::roads
                          : Holds::nodes;
    }
    return section.holds == Holds::roads;
  }

  // And not of one town's neighbours.
  bool is_list_of_records(Json list) {
    if (!list.is(JsonKind::array) || list.empty() || !list.begin().is(JsonKind::object)) return false;
    for (const Json member : list.begin()) {
      const Meaning meaning = meaning_of(member.key()).meaning;
      if (meaning >= Meaning::lat && meaning <= Meaning::position) return true;
    }
    return is_feature(list.begin()) || records_.is_road(list.begin());
  }

  bool holds_lists(Json object) {
    for (const Json member : object) {
      if (is_list_of_records(member)) return true;
    }
    return false;
  }

  void add_adjacency() {
    std::size_t position = 0;
    for (const Json neighbours : Json(*adjacency_)) {
      const std::string node(builder_.listed_id(position++));
      if (node.empty()) {
        fail("{}: \"adjacency\" has more lists than \"nodes\" has nodes; give each node one",
             Where{file_, neighbours.line()}.text());
      }
      records_.add_neighbours(node, neighbours);
    }
    adjacency_.reset();
  }

  void add_unknown_as_towns() {
    for (const JsonPiece& piece : sections_.back().unknown) {
      const Json member(piece);
      // Empty members are also how programs write that they have nothing to say.
      if (!member.empty() || !member.key().ends_with("_default")) records_.add_town(member, false);
    }
    sections_.back().unknown.clear();
  }

  void take_element(Json value, Section& list) {
    ++list.count;
    if (is_feature(value)) return records_.add_feature(value, list.count);
    if (list.holds == Holds::unknown) list.holds = classify(value, list.key);
    if (list.holds == Holds::roads) records_.add_road(value, list.count);
    if (list.holds != Holds::nodes) return;
    const bool has_id = records_.add_node(value, list.count, list.key != "towns");
    builder_.facts().nodes_by_position |= !has_id && list.key != "towns";
  }

  Holds classify(Json first, const std::string& key) {
    Facts& facts = builder_.facts();
    const bool only_hope = key.empty() && !facts.may_lack_roads && !neighbours_of(first);
    if (is_list_of(key, kNodeLists) ||
        !(is_list_of(key, kRoadLists) || only_hope || records_.is_road(first))) {
      facts.lists_towns |= key == "towns";
      return Holds::nodes;
    }
    if (!is_wanted(first, key)) {
      append_listed(skipped_, quote(key));
      return Holds::nothing;
    }
    if (key == "distances" && first.is_point()) {
      fail("{}: a matrix in JSON is not read; save it as CSV, with the towns along its top and its side",
           Where{file_, first.line()}.text());
    }
    road_list_ = key;
    facts.own_format |= key == "roads" && (first.find("from") || first.find("to"));
    return Holds::roads;
  }

  // Of several lists of roads, one may be planned roads or queries, so we do not just add them up.
  bool is_wanted(Json first, const std::string& key) {
    const ReadOptions& options = builder_.options();
    if (!options.layer.empty() && !key.empty()) {
      return std::ranges::count(split(options.layer, ','), key) > 0;
    }
    if (!road_list_) return true;
    if (is_one_of(*road_list_, "roads edges links")) return false;
    if (!options.cost.empty() && !records_.has_field(first, options.cost)) return false;
    fail("{0}: both {1} and {2} are lists of roads; choose with " OPTION(
             "layer={3}") ", or take both with " OPTION("layer={3},{4}"),
         printable(file_), quote(*road_list_), quote(key), printable(*road_list_), printable(key));
  }

  std::string_view file_;
  NetworkBuilder& builder_;
  JsonRecords records_;
  std::size_t roads_before_;
  bool roots_whole_ = false;
  std::vector<Section> sections_;
  Section roots_{Role::list};
  std::optional<JsonPiece> adjacency_;
  std::optional<std::string> road_list_;
  bool has_road_list_ = false;
  bool has_towns_ = false;
  std::string keys_;
  std::string skipped_;
};

}  // namespace

void read_json(Input& input, NetworkBuilder& builder) {
  Document document(input, builder);
  stream_json(input, document);
  document.finish();
}

}  // namespace roadstar::formats
