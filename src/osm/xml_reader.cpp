#include <fcntl.h>

#include <charconv>
#include <osmium/io/bzip2_compression.hpp>

#include "base/expansion.hpp"
#include "formats/text/xml_stream.hpp"
#include "osm/elements.hpp"

namespace roadstar::osm {
namespace {

using formats::Where;
using formats::XmlAttributes;

// libosmium's own XML reader is of no use: it passes over what editors have deleted, and Overpass's remarks.
class ElementReader final : public formats::XmlHandler {
 public:
  ElementReader(const std::string& path, const Handlers& handlers) : path_(path), handlers_(handlers) {}

  void open(std::string_view tag, XmlAttributes attributes, const Where& where) override {
    ++depth_;
    if (depth_ == 3 && wanted_) return add_part(tag, attributes, where);
    if (depth_ == 1 && tag != "osm") {
      fail(
          "{}: starts with <{}>, and a map starts with <osm>; apply a file of changes with `osmium "
          "apply-changes`",
          where.text(), printable(tag));
    }
    if (depth_ != 2) return;
    if (tag == "action") refuse_history(where.text());
    in_remark_ = tag == "remark";
    if (const auto type = type_named(tag)) begin(*type, attributes, where);
  }

  void close(std::string_view text) override {
    if (depth_-- != 2) return;
    if (in_remark_) check_remark(path_, text);
    if (std::exchange(wanted_, false)) pass_on();
  }

  // In a file that is not sorted, the versions of a way may lie far apart.
  void check_versions() {
    std::ranges::sort(way_versions_);
    const auto differ = [](const auto& a, const auto& b) {
      return a.first == b.first && a.second != b.second;
    };
    if (std::ranges::adjacent_find(way_versions_, differ) != way_versions_.end())
      refuse_history(printable(path_));
  }

 private:
  template <class Number>
  static Number number(XmlAttributes attributes, std::string_view name, const Where& where) {
    const std::string_view text = attributes[name];
    Number value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end())
      fail("{}: `{}` is {}, and must be a number; correct the file there", where.text(), name, quote(text));
    return value;
  }

  static Coordinate position(XmlAttributes attributes, const Where& where) {
    if (attributes["lat"].empty()) return {};
    return Coordinate::of(
        {number<double>(attributes, "lon", where), number<double>(attributes, "lat", where)});
  }

  void begin(ElementType type, XmlAttributes attributes, const Where& where) {
    const auto id = number<OsmId>(attributes, "id", where);
    const int version = attributes["version"].empty() ? 0 : number<int>(attributes, "version", where);
    if (type == type_ && id == id_ && version != version_ && version > 0 && version_ > 0)
      refuse_history(where.text());
    if (type == ElementType::way && version > 0) way_versions_.emplace_back(id, version);
    std::tie(type_, id_, version_) = std::tie(type, id, version);
    wanted_ = (type == ElementType::node ? handlers_.nodes_wanted : handlers_.ways_wanted) &&
              attributes["action"] != "delete" && attributes["visible"] != "false";
    if (wanted_ && type == ElementType::node) position_ = position(attributes, where);
  }

  void add_part(std::string_view tag, XmlAttributes attributes, const Where& where) {
    if (tag == "nd") {
      nodes_.push_back(number<OsmId>(attributes, "ref", where));
      if (const Coordinate at = position(attributes, where); at.known())
        positions_.emplace_back(nodes_.back(), at);
    } else if (tag == "tag") {
      tag_texts_.push_back(attributes["k"]);
      tag_texts_.push_back(attributes["v"]);
    } else if (const auto type = tag == "member" ? type_named(attributes["type"]) : std::nullopt) {
      members_.push_back({*type, number<OsmId>(attributes, "ref", where)});
      roles_.push_back(attributes["role"]);
    }
  }

  void pass_on() {
    tags_.assign(tag_texts_);
    for (std::size_t i = 0; i < members_.size(); ++i) members_[i].role = roles_[i];
    if (type_ == ElementType::node && position_.known()) handlers_.node(id_, position_, tags_);
    if (type_ == ElementType::way) handlers_.way(id_, nodes_, tags_);
    if (type_ == ElementType::relation) handlers_.relation(members_, tags_);
    for (const auto& [node, at] : positions_) handlers_.node(node, at, {});
    const auto clear = [](auto&... lists) { (lists.clear(), ...); };
    clear(nodes_, positions_, members_, tag_texts_.ends, tag_texts_.characters, roles_.ends,
          roles_.characters);
  }

  const std::string& path_;
  const Handlers& handlers_;
  int depth_ = 0;
  bool in_remark_ = false;
  std::vector<std::pair<OsmId, int>> way_versions_;

  bool wanted_ = false;  // the element that is open, to which the rest belongs
  ElementType type_ = ElementType::node;
  OsmId id_ = 0;
  int version_ = 0;
  Coordinate position_;
  std::vector<OsmId> nodes_;
  std::vector<std::pair<OsmId, Coordinate>> positions_;
  std::vector<Member> members_;
  StringsBuilder roles_;
  StringsBuilder tag_texts_;
  Tags tags_;
};

class Bunzipper {
 public:
  Bunzipper(const std::string& path, const Handlers& handlers)
      : path_(path), handlers_(handlers), descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {}

  std::size_t read(std::span<char> room) {
    if (taken_ == text_.size()) unpack();
    const std::size_t size = text_.copy(room.data(), room.size(), taken_);
    taken_ += size;
    return size;
  }

 private:
  void unpack() {
    handlers_.progress(-1);
    try {
      if (!decompressor_) decompressor_.emplace(descriptor_).set_offset_ptr(&packed_);
      text_ = decompressor_->read();
    } catch (const std::runtime_error& error) {
      fail("{}: cannot be unpacked ({}); check that it is whole", printable(path_), printable(error.what()));
    }
    taken_ = 0;
    unpacked_ += text_.size();
    if (expands_too_far(packed_, unpacked_))
      fail("{}: expands more than {} times, which is the limit", printable(path_), kMostExpansion);
  }

  const std::string& path_;
  const Handlers& handlers_;
  int descriptor_;
  std::atomic<std::size_t> packed_ = 0;
  std::optional<osmium::io::Bzip2Decompressor> decompressor_;
  std::string text_;
  std::size_t taken_ = 0;
  std::size_t unpacked_ = 0;
};

}  // namespace

void read_xml(const std::string& path, const Handlers& handlers) {
  const Messages messages{
      .progress = [&](std::string_view /*job*/, double done) { handlers.progress(done); }};
  formats::Input input(path,
                       lowercase(path).ends_with(".bz2")
                           ? std::bind_front(&Bunzipper::read, std::make_shared<Bunzipper>(path, handlers))
                           : formats::file_source(path, messages));
  ElementReader reader(path, handlers);
  formats::stream_xml(input, reader);
  reader.check_versions();
}

}  // namespace roadstar::osm
