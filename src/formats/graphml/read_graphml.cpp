#include "formats/graphml/read_graphml.hpp"

#include <deque>

#include "base/text.hpp"
#include "formats/graphml/batches.hpp"

namespace roadstar::formats {
namespace {

constexpr int kDeepestGraph = 100;

// Merged OSMnx edges hold Python lists, such as ['Elm', 'Oak'].
std::string unlisted(std::string_view list) {
  std::string plain;
  for (std::size_t at = 1; at < list.size() && (list[at] == '\'' || list[at] == '"');) {
    const std::size_t close = list.find(list[at], at + 1);
    if (close == std::string_view::npos) return std::string(list);
    append_listed(plain, list.substr(at + 1, close - at - 1));
    at = close + 3;
  }
  return plain;
}

// The nodes or the edges, and the fields that keys declare for them.
struct Table {
  Record record;
  std::vector<std::optional<std::size_t>> fields;  // per key
  std::vector<std::pair<std::size_t, std::string>> defaults;

  void declare(const std::string& name, bool applies, std::string_view fallback) {
    FieldMeaning meaning = meaning_of(name);
    ++meaning.rank;  // an element's own attributes come first
    fields.push_back(applies ? std::optional(record.add_field(name, meaning)) : std::nullopt);
    if (applies && !fallback.empty()) defaults.emplace_back(*fields.back(), fallback);
  }
};

class GraphReader {
 public:
  GraphReader(Input& input, NetworkBuilder& builder)
      : batches_(input),
        builder_(builder),
        nodes_{builder.record(RecordKind::node)},
        edges_{builder.record(RecordKind::road)} {
    nodes_.record.add_field("id", {Meaning::id});
    edges_.record.add_field("source", {Meaning::from});
    edges_.record.add_field("target", {Meaning::to});
    edges_.record.add_field("directed", {Meaning::directed});
    edges_.record.add_field("edge id", {Meaning::id, 1});
  }

  void read() {
    while (const pugi::xml_node root = batches_.next()) {
      for (const pugi::xml_node key : root.children("key")) add_key(key);
      for (const pugi::xml_node graph : root.children("graph")) read_graph(graph, 0);
    }
  }

 private:
  void add_key(pugi::xml_node key) {
    const char* id = key.attribute("id").value();
    if (!key_ids_.add(id).second) return;
    const std::string& name = key_names_.emplace_back(key.attribute("attr.name").as_string(id));
    const std::string_view domain = key.attribute("for").as_string("all");
    nodes_.declare(name, domain == "all" || domain == "node", trim(key.child_value("default")));
    edges_.declare(name, domain == "all" || domain == "edge", trim(key.child_value("default")));
    if (name == "osmid") edge_ids_count_ = false;
    if (name == "speed_kph") builder_.facts().units.emplace("travel_time", "s");
  }

  void read_graph(pugi::xml_node graph, int depth) {
    Facts& facts = builder_.facts();
    if (depth > kDeepestGraph) {
      fail("{}: graphs are nested more than {} deep, which is the limit", batches_.where(graph).text(),
           kDeepestGraph);
    }
    if (!std::exchange(facts.direction_binds, true)) {
      facts.directed = std::string_view(graph.attribute("edgedefault").value()) != "undirected";
    }
    for (const pugi::xml_node element : graph) {
      const std::string_view tag = element.name();
      if (tag == "edge") {
        add_edge(element);
      } else if (tag == "node") {
        start(nodes_, element).set(0, element.attribute("id").value());
        finish(nodes_, element);
        if (const pugi::xml_node inner = element.child("graph")) read_graph(inner, depth + 1);
      } else if (const auto key = key_ids_.find(element.attribute("key").value())) {
        if (key_names_[*key] == "crs") facts.info.crs = trim(element.child_value());
        if (key_names_[*key] == "name") facts.info.name = trim(element.child_value());
      }
    }
  }

  void add_edge(pugi::xml_node edge) {
    Record& record = start(edges_, edge);
    record.set(0, edge.attribute("source").value());
    record.set(1, edge.attribute("target").value());
    record.set(2, edge.attribute("directed").value());
    // NetworkX numbers the edges between each two nodes from 0, which names no road.
    const std::string_view id = edge_ids_count_ ? edge.attribute("id").value() : "";
    if (id == "0" && std::exchange(has_edge_zero_, true)) {
      edge_ids_count_ = false;
      builder_.forget_road_ids();
    }
    if (edge_ids_count_) record.set(3, id);
    finish(edges_, edge);
  }

  Record& start(Table& table, pugi::xml_node element) {
    table.record.start(batches_.where(element));
    return table.record;
  }

  void finish(Table& table, pugi::xml_node element) {
    for (const pugi::xml_node data : element) {
      const auto key = key_ids_.find(data.attribute("key").value());
      if (!key || !table.fields[*key]) continue;
      std::string_view text = trim(data.child_value());
      if (text.starts_with("['") || text.starts_with("[\"")) text = lists_.emplace_back(unlisted(text));
      table.record.set(*table.fields[*key], text);
    }
    for (const auto& [field, text] : table.defaults) table.record.set(field, text);
    builder_.add(table.record);
    if (!lists_.empty()) lists_.clear();
  }

  GraphBatches batches_;
  NetworkBuilder& builder_;
  Table nodes_;
  Table edges_;
  Interner key_ids_;
  std::vector<std::string> key_names_;
  std::deque<std::string> lists_;
  bool edge_ids_count_ = true;
  bool has_edge_zero_ = false;
};

}  // namespace

void read_graphml(Input& input, NetworkBuilder& builder) { GraphReader(input, builder).read(); }

}  // namespace roadstar::formats
