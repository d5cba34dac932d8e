#include <cstdio>

#include "compiled/compiled_map.hpp"
#include "formats/read_network.hpp"

// Usage: compile_builtin_map MAP.json OUTPUT.roadstar
int main(int count, char** arguments) try {
  using namespace roadstar;
  if (count != 3) return 2;
  OutputFile file(arguments[2]);
  compiled::save(compiled::CompiledMap(RoadMap(formats::read_network({arguments[1]}, {}, {}))), file);
  file.commit();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
