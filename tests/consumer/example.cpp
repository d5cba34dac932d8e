#include <iostream>
#include <roadstar.hpp>

int main() {
  const auto atlas = roadstar::Atlas::open({.maps = {"romania"}});
  roadstar::Router router(atlas);
  const roadstar::Route route = router.route("Arad", "Bucharest");
  for (const auto& town : waypoints(route)) std::cout << town.name << '\n';
  std::cout << route.metric->text_with_unit(route.cost) << '\n';
}
