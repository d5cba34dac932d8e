#include <filesystem>
#include <osmium/io/pbf_input.hpp>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "osm/elements.hpp"

namespace roadstar::osm {
namespace {

// Hands libosmium's objects on in our own terms, so that no other file needs its headers.
class Translator {
 public:
  explicit Translator(const Handlers& handlers) : handlers_(handlers) {}

  void pass_on(const osmium::OSMObject& object) {
    if (!object.visible()) return;
    tags_.clear();
    for (const osmium::Tag& tag : object.tags()) tags_.add(tag.key(), tag.value());
    if (object.type() == osmium::item_type::node) {
      pass_node(object.id(), static_cast<const osmium::Node&>(object).location(), tags_);
    } else if (object.type() == osmium::item_type::way) {
      pass_way(static_cast<const osmium::Way&>(object));
    } else {
      pass_relation(static_cast<const osmium::Relation&>(object));
    }
  }

 private:
  void pass_node(OsmId id, osmium::Location location, const Tags& tags) const {
    if (location.valid()) handlers_.node(id, {location.x(), location.y()}, tags);
  }

  void pass_way(const osmium::Way& way) {
    nodes_.clear();
    for (const osmium::NodeRef& node : way.nodes()) nodes_.push_back(node.ref());
    handlers_.way(way.id(), nodes_, tags_);
    // Some files keep the positions in the ways.
    for (const osmium::NodeRef& node : way.nodes()) pass_node(node.ref(), node.location(), {});
  }

  void pass_relation(const osmium::Relation& relation) {
    members_.clear();
    for (const osmium::RelationMember& member : relation.members()) {
      members_.push_back({static_cast<ElementType>(osmium::item_type_to_nwr_index(member.type())),
                          member.ref(), member.role()});
    }
    handlers_.relation(members_, tags_);
  }

  const Handlers& handlers_;
  Tags tags_;
  std::vector<OsmId> nodes_;
  std::vector<Member> members_;
};

// Turns libosmium's errors into advice, and leaves those of the handlers alone.
template <class Read>
auto explained(const std::string& path, Read read) {
  try {
    return read();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    fail(
        "{}: cannot be read as OpenStreetMap data ({}); check that it is whole and that its name fits its "
        "format",
        printable(path), printable(error.what()));
  }
}

}  // namespace

void read_pbf(const std::string& path, unsigned threads, const Handlers& handlers) {
  namespace bits = osmium::osm_entity_bits;
  const auto kinds = (handlers.nodes_wanted ? bits::node : bits::nothing) |
                     (handlers.ways_wanted ? bits::way | bits::relation : bits::nothing);
  // libosmium would download a name that looks like an address; an absolute path never does.
  const osmium::io::File file(std::filesystem::absolute(path).string(), "pbf");
  osmium::thread::Pool pool(static_cast<int>(thread_count(threads)));
  const auto reader = explained(path, [&] {
    return std::make_unique<osmium::io::Reader>(file, kinds, pool, osmium::io::read_meta::no);
  });
  if (explained(path, [&] { return reader->header().has_multiple_object_versions(); }))
    refuse_history(printable(path));
  Translator translator(handlers);
  const auto size = static_cast<double>(reader->file_size());
  while (const osmium::memory::Buffer buffer = explained(path, [&] { return reader->read(); })) {
    for (const auto& object : buffer.select<osmium::OSMObject>()) translator.pass_on(object);
    handlers.progress(size > 0 ? static_cast<double>(reader->offset()) / size : -1);
  }
  explained(path, [&] { reader->close(); });
}

}  // namespace roadstar::osm
