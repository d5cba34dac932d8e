#include "base/text.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/mapping/vertex_table.hpp"

namespace roadstar::formats {

void loosen_nodes(Draft& draft) {
  for (Place& place : draft.network.places) {
    if (place.node != NodeId::none) place.point = draft.point(std::exchange(place.node, NodeId::none));
  }
  std::erase_if(draft.network.places, [](const Place& place) { return !place.point.known(); });
}

void attach_places(Draft& draft, Network& network) {
  VertexTable vertices(network.points.size(), network.info.surface,
                       [&](std::uint32_t node) { return network.points[node]; });
  for (std::uint32_t node = 0; node < network.points.size(); ++node) {
    if (network.points[node].known()) vertices.add(node);
  }
  std::vector<NodeId> by_id(draft.ids.size(), NodeId::none);
  for (std::uint32_t node = 0; !by_id.empty() && !network.ids_are_made_up && node < network.node_count();
       ++node) {
    if (const auto number = draft.ids.find(network.node_ids[node])) by_id[*number] = NodeId{node};
  }
  const std::size_t before = network.places.size();
  for (Place& place : draft.network.places) {
    if (place.node != NodeId::none) place.point = draft.point(place.node);
    if (place.point.known() && !network.points.empty()) {
      place.node = NodeId{vertices.find(place.point).value_or(index(NodeId::none))};
      network.places.push_back(std::move(place));
    } else if (place.node != NodeId::none && by_id[index(place.node)] != NodeId::none) {
      place.node = by_id[index(place.node)];
      network.places.push_back(std::move(place));
    }
  }
  const std::size_t added = network.places.size() - before;
  if (added == 0) {
    fail("{}: no place in it fits the map; each needs a name, and a position or the id of a node",
         printable(draft.options.places));
  }
  const std::size_t left_out = draft.network.places.size() - added;
  draft.messages.note(
      fmt::format("read {} places{}", added,
                  left_out == 0 ? "" : fmt::format("; left out {} with no position", left_out)));
}

}  // namespace roadstar::formats
