#include "formats/graphml.hpp"

#include <expat.h>

#include <exception>
#include <memory>

#include "base/text.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kDeepest = 100;
constexpr std::size_t kLongestText = 16 << 20;

std::string_view attribute(const char** attributes, std::string_view name) {
  for (; *attributes != nullptr; attributes += 2) {
    if (name == attributes[0]) return attributes[1];
  }
  return {};
}

// Merged OSMnx edges hold Python lists, such as ['Elm', 'Oak'].
void unlist(std::string& text) {
  if (!text.starts_with("['") && !text.starts_with("[\"")) return;
  std::string plain;
  for (std::size_t at = 1; at < text.size() && (text[at] == '\'' || text[at] == '"');) {
    const std::size_t close = text.find(text[at], at + 1);
    if (close == std::string::npos) return;
    append_listed(plain, std::string_view(text).substr(at + 1, close - at - 1));
    at = close + 3;
  }
  text = std::move(plain);
}

// A node's or an edge's record, and the texts that it looks at.
struct Element {
  Record record;
  std::vector<std::string> texts;  // per field
  std::vector<std::pair<std::size_t, std::string>> defaults;

  std::size_t add_field(std::string_view name, const FieldMeaning& meaning) {
    texts.emplace_back();
    return record.add_field(name, meaning);
  }

  void start(const Where& where) {
    record.start(where);
    for (std::string& text : texts) text.clear();
  }

  Record& finished() {
    for (std::size_t field = 0; field < texts.size(); ++field) {
      if (texts[field].empty()) continue;
      unlist(texts[field]);
      record.set(field, trim(texts[field]));
    }
    for (const auto& [field, text] : defaults) record.set(field, trim(text));
    return record;
  }
};

class GraphReader {
 public:
  GraphReader(Input& input, NetworkBuilder& builder)
      : input_(input),
        builder_(builder),
        node_{builder.record(RecordKind::node)},
        edge_{builder.record(RecordKind::road)},
        parser_(XML_ParserCreate(input.recoded() ? "UTF-8" : nullptr), XML_ParserFree) {
    node_.add_field("id", {Meaning::id});
    edge_.add_field("source", {Meaning::from});
    edge_.add_field("target", {Meaning::to});
    edge_.add_field("directed", {Meaning::directed});
    edge_.add_field("edge id", {Meaning::id, 1});
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), guarded<&GraphReader::open>, guarded<&GraphReader::close>);
    XML_SetCharacterDataHandler(parser_.get(), guarded<&GraphReader::add_text>);
  }

  void read() {
    for (bool more = true; more;) {
      const std::string_view text = input_.ahead();
      parse(text, false);
      input_.skip(text.size());
      more = input_.extend();
    }
    parse("", true);
  }

 private:
  struct Key {
    std::string name;
    std::optional<std::size_t> node_field, edge_field;
  };

  // Exceptions must not pass through the C library.
  template <auto Handle, class... Arguments>
  static void guarded(void* data, Arguments... arguments) {
    auto& self = *static_cast<GraphReader*>(data);
    try {
      if (!self.error_) (self.*Handle)(arguments...);
    } catch (...) {
      self.error_ = std::current_exception();
      XML_StopParser(self.parser_.get(), XML_FALSE);
    }
  }

  void parse(std::string_view text, bool last) {
    if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), last ? 1 : 0) == XML_STATUS_OK) return;
    if (error_) std::rethrow_exception(error_);
    const XML_Error code = XML_GetErrorCode(parser_.get());
    const bool may_be_encoding = code == XML_ERROR_INVALID_TOKEN || code == XML_ERROR_UNKNOWN_ENCODING;
    fail("{}: broken XML: {}; correct the file there{}", where().text(), XML_ErrorString(code),
         may_be_encoding ? ", or name its --encoding if that is not UTF-8" : "");
  }

  [[nodiscard]] Where where() const { return {input_.name(), XML_GetCurrentLineNumber(parser_.get())}; }

  void open(const char* tag, const char** attributes) {
    const std::string_view name = tag;
    if (++depth_ > kDeepest) fail("{}: the XML is nested more than {} deep, which is the limit", where().text(), kDeepest);
    if (name == "data") return open_data(attribute(attributes, "key"));
    if (name == "edge") return open_edge(attributes);
    if (name == "node") {
      // A node may hold a graph of its own, whose nodes we take as they come.
      if (current_ == &node_) builder_.add(node_.finished());
      (current_ = &node_)->start(where());
      node_.texts[0] = attribute(attributes, "id");
    } else if (name == "key") {
      add_key(attributes);
    } else if (name == "default") {
      spare_.clear();
      text_ = &spare_;
    } else if (name == "graph" && !builder_.facts().direction_binds) {
      builder_.facts().directed = attribute(attributes, "edgedefault") != "undirected";
      builder_.facts().direction_binds = true;
    } else if (depth_ == 1 && name != "graphml") {
      fail("{}: this XML is {}, not GraphML; convert it to GraphML, GeoJSON or CSV", where().text(), quote(name));
    }
  }

  void add_key(const char** attributes) {
    const std::string_view id = attribute(attributes, "id");
    const std::string_view domain = attribute(attributes, "for");
    const std::string_view name = attribute(attributes, "attr.name");
    if (current_ != nullptr || !key_ids_.add(id).second) return;
    Key& key = keys_.emplace_back(Key{std::string(name.empty() ? id : name)});
    FieldMeaning meaning = meaning_of(key.name);
    ++meaning.rank;
    const bool for_all = domain.empty() || domain == "all";
    if (for_all || domain == "node") key.node_field = node_.add_field(key.name, meaning);
    if (for_all || domain == "edge") key.edge_field = edge_.add_field(key.name, meaning);
    if (key.name == "osmid") from_osmnx_ = true;
    if (key.name == "speed_kph") builder_.facts().units.emplace("travel_time", "s");
  }

  void open_edge(const char** attributes) {
    (current_ = &edge_)->start(where());
    edge_.texts[0] = attribute(attributes, "source");
    edge_.texts[1] = attribute(attributes, "target");
    edge_.texts[2] = attribute(attributes, "directed");
    // NetworkX numbers the edges between each two nodes from 0, which names no road.
    const std::string_view id = attribute(attributes, "id");
    if (id == "0" && ++zero_ids_ == 2) builder_.forget_road_ids();
    if (!from_osmnx_ && zero_ids_ < 2) edge_.texts[3] = id;
  }

  void open_data(std::string_view id) {
    const auto number = key_ids_.find(id);
    if (!number) return;
    const Key& key = keys_[*number];
    const auto field = current_ == &node_ ? key.node_field : key.edge_field;
    if (current_ != nullptr && field) text_ = &current_->texts[*field];
    if (current_ == nullptr && key.name == "crs") text_ = &builder_.facts().info.crs;
    if (current_ == nullptr && key.name == "name") text_ = &builder_.facts().info.name;
  }

  void add_text(const char* text, int size) {
    if (text_ == nullptr) return;
    if (text_->size() > kLongestText) fail("{}: a value is longer than {} MB, which is the limit", where().text(), kLongestText >> 20);
    text_->append(text, static_cast<std::size_t>(size));
  }

  void close(const char* tag) {
    const std::string_view name = tag;
    --depth_;
    text_ = nullptr;
    if (current_ != nullptr && (name == "node" || name == "edge")) {
      builder_.add(std::exchange(current_, nullptr)->finished());
    } else if (name == "default" && !keys_.empty()) {
      if (keys_.back().node_field) node_.defaults.emplace_back(*keys_.back().node_field, spare_);
      if (keys_.back().edge_field) edge_.defaults.emplace_back(*keys_.back().edge_field, spare_);
    }
  }

  Input& input_;
  NetworkBuilder& builder_;
  Element node_;
  Element edge_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::exception_ptr error_;
  Interner key_ids_;
  std::vector<Key> keys_;
  Element* current_ = nullptr;
  std::string* text_ = nullptr;  // where character data goes
  std::string spare_;
  std::size_t depth_ = 0;
  std::size_t zero_ids_ = 0;
  bool from_osmnx_ = false;
};

}  // namespace

void read_graphml(Input& input, NetworkBuilder& builder) { GraphReader(input, builder).read(); }

}  // namespace roadstar::formats
