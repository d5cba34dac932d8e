#include "user_map.hpp"

namespace roadstar::test {
namespace {

// Converts the map, and checks that each query gets the very same answer from the result.
void check_round_trip(const UserMap& map, const Words& extensions, const std::vector<Words>& queries) {
  for (const std::string& extension : extensions) {
    const std::string path = map.scratch.path("converted" + extension);
    REQUIRE(map.run({"build", "--output", path}).status == 0);
    for (const Words& query : queries) {
      INFO(extension, ": ", query[0], " to ", query[1]);
      const Words options(query.begin() + 2, query.end());
      const Finished before = map.route(query[0], query[1], options);
      CHECK(before.status <= 1);
      CHECK(UserMap::at({path}).route(query[0], query[1], options).out == before.out);
    }
  }
}

}  // namespace

TEST_CASE("a converted town map keeps its names, countries and estimates") {
  check_round_trip(
      UserMap::at({"romania"}), {".json", ".geojson"},
      {{"Arad", "București"}, {"Iasi, Romania", "Lugoj"}, {"Arad", "Bucharest", "--algorithm", "greedy"}});
}

TEST_CASE("a converted table keeps every cost and direction") {
  const UserMap map(
      "r.csv",
      "id,source,target,cost,reverse_cost,minutes,toll,x1,y1,x2,y2\n"
      "a,1,2,4,-1,3,0,0,0,3,4\nb,2,3,-1,5,2,1,3,4,3,8\nc,1,3,20,25,9,0,0,0,3,8\nd,2,4,-1,-1,1,0,3,4,9,9\n");
  check_round_trip(map, {".json", ".geojson"},
                   {{"1", "3"},
                    {"3", "1"},
                    {"3", "2", "--cost", "minutes"},
                    {"1", "4"},
                    {"3", "2", "--avoid", "toll"},
                    {"xy:0,0", "xy:3,4"}});
  check_round_trip(
      UserMap("x.tntp", "<NUMBER OF ZONES> 1\n<FIRST THRU NODE> 2\n2 1 9 1 4\n1 3 9 1 4\n2 3 9 7 5\n"),
      {".json"}, {{"2", "3"}, {"3", "2"}, {"2", "1", "--cost", "free_flow_time"}});
}

TEST_CASE("converted lines keep their shapes, ids and places") {
  const UserMap map(
      "a.geojson",
      collection({line("[[0,0],[0.001,0.001],[0.002,0],[0.003,0]]", R"({"id":"a","name":"\"High\" St"})"),
                  line("[[0.002,0],[0.002,-0.001]]", R"({"oneway":-1,"ferry":true})"),
                  point("[0.0025,0.0001]", R"({"name":"Inn"})"), point("[0,0]", R"({"name":"Mill"})")}));
  check_round_trip(map, {".json", ".geojson"},
                   {{"Mill", "0,0.003"},
                    {"-0.001,0.002", "Mill"},
                    {"Mill", "-0.001,0.002"},
                    {"-0.001,0.002", "Inn", "--avoid", "ferry"}});
  CHECK(map.run({"build", "--output", map.scratch.path("a.csv")}).status == 2);
}

}  // namespace roadstar::test
