#include "formats/graphml/read_graphml.hpp"

#include <deque>

#include "base/text.hpp"
#include "formats/text/xml_stream.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kDeepestGraph = 100;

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
  std::deque<std::string> values;  // per field, for the element that is open

  std::size_t add_field(std::string_view name, const FieldMeaning& meaning) {
    values.emplace_back();
    return record.add_field(name, meaning);
  }

  void declare(std::string_view name, bool applies) {
    FieldMeaning meaning = meaning_of(name);
    ++meaning.rank;  // an element's own attributes come first
    // Only the graph and an edge's own attribute say whether it is directed.
    if (meaning.meaning == Meaning::directed) meaning = {Meaning::ignored};
    fields.push_back(applies ? std::optional(add_field(name, meaning)) : std::nullopt);
  }

  void set(std::size_t field, std::string_view text) {
    if (record.fields()[field].value.empty()) record.set(field, values[field] = text);
  }
};

class GraphReader final : public XmlHandler {
 public:
  explicit GraphReader(NetworkBuilder& builder)
      : builder_(builder),
        nodes_{builder.record(RecordKind::node)},
        edges_{builder.record(RecordKind::road)} {
    nodes_.add_field("id", {Meaning::id});
    edges_.add_field("source", {Meaning::from});
    edges_.add_field("target", {Meaning::to});
    edges_.add_field("edgedefault", {Meaning::directed});
    edges_.add_field("edge id", {Meaning::id, 1});
  }

  void open(std::string_view name, XmlAttributes attributes, const Where& where) override {
    const Tag tag = tag_of(name);
    if (open_.empty() && name != "graphml") {
      fail("{}: this XML is {}, not GraphML; convert it to GraphML, GeoJSON or CSV", where.text(),
           quote(name));
    }
    if (open_.size() > 3 * kDeepestGraph || directed_.size() > kDeepestGraph) {
      fail("{}: the elements are nested more than {} deep, which is the limit", where.text(), kDeepestGraph);
    }
    if (name == "hyperedge") fail("{}: a hyperedge is no road; replace it with edges", where.text());
    if (tag == Tag::graph || tag == Tag::node || tag == Tag::edge) finish_element();
    open_.push_back(tag);
    if (tag == Tag::data) key_ = key_ids_.find(attributes["key"]);
    if (tag == Tag::key) add_key(attributes);
    if (tag == Tag::graph) open_graph(attributes);
    if (tag == Tag::node) start(nodes_, where).set(0, attributes["id"]);
    if (tag == Tag::edge) start_edge(attributes, where);
  }

  void close(std::string_view text) override {
    const Tag tag = open_.back();
    open_.pop_back();
    if (tag == Tag::data && key_) take_data(*key_, trim(text));
    if (tag == Tag::fallback && key_) take_default(*key_, trim(text));
    if (tag == Tag::node || tag == Tag::edge) finish_element();
    if (tag == Tag::graph) directed_.pop_back();
  }

 private:
  enum class Tag { data, edge, node, graph, key, fallback, other };

  // What stands inside a value, such as a drawing program's own elements, is no part of the graph.
  [[nodiscard]] Tag tag_of(std::string_view name) const {
    constexpr std::string_view kNames[] = {"data", "edge", "node", "graph", "key", "default"};
    if (open_.size() > 1 && (open_.back() == Tag::data || open_.back() == Tag::other)) return Tag::other;
    const auto tag = static_cast<Tag>(std::ranges::find(kNames, name) - std::begin(kNames));
    return directed_.empty() && (tag == Tag::node || tag == Tag::edge) ? Tag::other : tag;
  }

  void add_key(XmlAttributes key) {
    const auto [number, is_new] = key_ids_.add(key["id"]);
    key_ = is_new ? std::optional(number) : std::nullopt;
    if (!is_new) return;
    const std::string& name =
        key_names_.emplace_back(key["attr.name"].empty() ? key["id"] : key["attr.name"]);
    const bool for_all = key["for"].empty() || key["for"] == "all";
    nodes_.declare(name, for_all || key["for"] == "node");
    edges_.declare(name, for_all || key["for"] == "edge");
    if (name == "osmid") edge_ids_count_ = false;
    if (name == "speed_kph") builder_.facts().units.emplace("travel_time", "s");
  }

  void take_default(std::size_t key, std::string_view text) {
    for (Table* table : {&nodes_, &edges_}) {
      if (const auto field = table->fields[key]) table->defaults.emplace_back(*field, text);
    }
  }

  void open_graph(XmlAttributes graph) {
    const std::string_view stated = graph["edgedefault"];
    directed_.push_back(stated.empty() && !directed_.empty() ? directed_.back() : stated != "undirected");
    if (!std::exchange(builder_.facts().direction_binds, true)) builder_.facts().directed = directed_.back();
  }

  Table& start(Table& table, const Where& where) {
    table.record.start(where);
    return *(current_ = &table);
  }

  void start_edge(XmlAttributes edge, const Where& where) {
    start(edges_, where).set(0, edge["source"]);
    edges_.set(1, edge["target"]);
    edges_.set(2, edge["directed"]);
    if (directed_.back() != builder_.facts().directed) edges_.set(2, directed_.back() ? "true" : "false");
    // NetworkX numbers the edges between each two nodes from 0, which names no road.
    if (edge_ids_count_ && edge["id"] == "0" && std::exchange(has_edge_zero_, true)) {
      edge_ids_count_ = false;
      builder_.forget_road_ids();
    }
    if (edge_ids_count_) edges_.set(3, edge["id"]);
  }

  void take_data(std::size_t key, std::string_view text) {
    if (open_.back() == Tag::graph) {
      if (key_names_[key] == "crs") builder_.facts().info.crs = text;
      if (key_names_[key] == "name") builder_.facts().info.name = text;
    } else if (const auto field = current_ != nullptr ? current_->fields[key] : std::nullopt) {
      text.starts_with("['") || text.starts_with("[\"") ? current_->set(*field, unlisted(text))
                                                        : current_->set(*field, text);
    }
  }

  void finish_element() {
    if (current_ == nullptr) return;
    for (const auto& [field, text] : current_->defaults) current_->set(field, text);
    builder_.add(std::exchange(current_, nullptr)->record);
  }

  NetworkBuilder& builder_;
  Table nodes_;
  Table edges_;
  Table* current_ = nullptr;
  std::vector<Tag> open_;
  std::vector<bool> directed_;  // per open graph
  Interner key_ids_;
  std::vector<std::string> key_names_;
  std::optional<std::size_t> key_;  // of the last key or value that was opened
  bool edge_ids_count_ = true;
  bool has_edge_zero_ = false;
};

}  // namespace

void read_graphml(Input& input, NetworkBuilder& builder) {
  GraphReader reader(builder);
  stream_xml(input, reader);
}

}  // namespace roadstar::formats
