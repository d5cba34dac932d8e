#include "formats/files.hpp"
#include "formats/text/numbers.hpp"
#include "user_map.hpp"

namespace roadstar::test {
namespace {

std::vector<Words> rows_of(const std::string& text) {
  const Scratch scratch;
  std::vector<Words> rows;
  formats::read_table(scratch.write("t.csv", text), {}, [&](const formats::TableRow& row) {
    rows.push_back({std::to_string(row.line)});
    rows.back().insert(rows.back().end(), row.cells.begin(), row.cells.end());
  });
  return rows;
}

}  // namespace

TEST_CASE("rows keep their lines, and a broken one swallows no other") {
  CHECK(rows_of("Trips\r\n\r\nfrom,to\r\n\"A, \"\"x\"\"\", B \r\n\"C\nD\",E\n\"F,G\nH,\"I\"") ==
        std::vector<Words>{{"3", "from", "to"},
                           {"4", "A, \"x\"", "B"},
                           {"5", "C\nD", "E"},
                           {"7", "\"F", "G"},
                           {"8", "H", "I"}});
  CHECK(rows_of("place\n48.85,2.35\nBirmingham, US\n") ==
        std::vector<Words>{{"1", "place"}, {"2", "48.85,2.35"}, {"3", "Birmingham, US"}});
}

TEST_CASE("rows come whole wherever the reading window ends") {
  std::string text = "from,to\r\n";
  for (int i = 0; i < 40'000; ++i) text += "\"a\"\"" + std::to_string(i) + "\n\",b\r\n";
  const auto rows = rows_of(text);
  REQUIRE(rows.size() == 40'001);
  int wrong = 0;
  for (int i = 0; i < 40'000; ++i)
    wrong += rows[i + 1] == Words{std::to_string(2 * i + 2), "a\"" + std::to_string(i), "b"} ? 0 : 1;
  CHECK(wrong == 0);
}

TEST_CASE("numbers as people write them") {
  for (const char* text : {"1234.5", "1234,5", "1,234.5", "1.234,5", "1 234,5", "1'234.5", " +1234.5"}) {
    CHECK(formats::written_number(text).value().value == 1234.5);
  }
  for (const char* text : {"", "A7", "1,2,3", "12 34", "1.2.3"}) CHECK(!formats::written_number(text));
}

TEST_CASE("a table gives one result however it was saved") {
  for (const char* text :
       {"from,to,cost\nA,B,1.5\nB,C,1200\n", "\357\273\277FROM,To,Cost\r\nA,B,1.5\r\n\r\n,,\r\nB,C,1200",
        "from,to,cost\rA,B,1.5\rB,C,1200\r", "Roads of 2024;;\n\nfrom;to;cost\nA;B;1,5\nB;C;1.200\n",
        "Exported on:,Monday\nfrom,to,cost\nA,B,1.5\nB,C,\"1,200\"\n",
        "sep=;\n\"from\";\"to\";\"cost\"\n\" A\" ; B ;\"1,5\"\nB;C;1 200\n",
        "Start City\tEnd City\tDistance (km)\tNote\nA\tB\t1.5\tnew, fast\nB\tC\t1200\t\n",
        "id,fromNodeId,toNodeId,lanes,weird\n1,A,B,2,1.5\n2,B,C,2,1200\n",
        "node1|node2|distance\nA|B|1.5 km\nB|C|1200 km\n", "city\tneighbor\tkm\nA\tB\t1,5\nB\tC\t1.200\n",
        "A,B,Main Street,1.5\nB,C,High Road,1200\n", "2\nA B 1.5km\nB C 1200km\n",
        "r1,A,B,1.5\nr2,B,C,1200\n", "# made by hand\n3 2\nA B  1.5\n# more\nB\tC 1200\n",
        ",A,B,C\nA,0,1.5,\nB,1.5,0,1200\nC,inf,1200,0\n", "A,B,C\nA,,,\nB,1.5,,\nC,-,1200,\n",
        "A,B,C\n0,1.5,0\n1.5,0,1200\n0,1200,0\n"}) {
    INFO(std::string(text));
    CHECK(UserMap("roads.txt", text).cost("C", "A") == 1201.5);
  }
}

TEST_CASE("text in another encoding needs --encoding") {
  const UserMap map("r.csv", "from,to,km\nK\xf6ln,Bonn,30\n");
  map.check_refused({"line 2", "--encoding"});
  map.check_refused({"klingon"}, {"--encoding", "klingon"});
  CHECK(map.cost("Köln", "Bonn", {"--encoding", "latin1"}) == 30);
  // This encoding's converter holds the last letter back.
  CHECK(UserMap("r.csv", "km,from,to\n30,Hue,Vinh").cost("Hue", "Vinh", {"--encoding", "cp1258"}) == 30);
}

TEST_CASE("a table that is unclear is refused with its cause") {
  const UserMap odd("r.csv", "hier,dort,weite\nA,B,4\n");
  odd.check_refused({"\"weite\"", "--columns 'from=hier,to=dort'"});
  odd.check_refused({"\"hiier\""}, {"--columns", "from=hier,to=dort,cost=hiier"});
  CHECK(odd.cost("A", "B", {"--columns", "from=hier,to=#2"}) == 4);
  const UserMap two("r.csv", "from,to,fuel,risk\nA,B,4,7\n");
  two.check_refused({"fuel", "risk", "--cost"});
  two.check_refused({"\"petrol\"", "fuel"}, {"--cost", "petrol"});
  CHECK(two.cost("A", "B", {"--cost", "#4"}) == 7);
  UserMap("r.csv", "from,to,cost\nA,B,\"1,200\"\n").check_refused({"line 2", "1,200", "thousands"});
  UserMap("r.csv", "from,to,cost\nA,B,1\nB,C,1,5\n").check_refused({"line 3", "4 cells"});
  UserMap("r.csv", "from,to,cost\nA,B,1\n\nB,C,\n").check_refused({"line 4", "\"cost\""});
  UserMap("r.csv", "from,to,cost\nA,B,1\nB,C,-1\n").check_refused({"line 3", "-1"});
  UserMap("r.csv", "from,to,cost\nA,B,nan\n").check_refused({"line 2"});
  UserMap("r.csv", "from,to,cost\nA,,1\n").check_refused({"line 2", "\"to\""});
  UserMap("r.csv", "0.5,1.5,2.5,3.5\n").check_refused({"--columns"});
  UserMap("r.csv", "from;to;cost\nA;B;850\nB;C;1.200\n").check_refused({"line 3", "1.200", "thousands"});
  check_has(UserMap("r.csv", "Bonn,Essen,1\nbonn,Ulm,2\n").run({"places"}).err, {R"("Bonn" and "bonn")"});
  UserMap("r.txt", "A B {'weight': 3}\n").check_refused({"line 1", "3}"});
  UserMap("r.csv", "").check_refused({"empty"});
}

TEST_CASE("directions come from a field, an option, or the rows") {
  const UserMap both("r.csv", "from,to,cost\nA,B,1\nB,A,5\nB,C,1\n");
  CHECK(both.cost("B", "A") == 5);
  CHECK(both.cost("C", "B") == -1);
  CHECK(both.cost("C", "A", {"--undirected"}) == 2);
  check_has(both.route("A", "B").err, {"\"from\"", "\"cost\"", "one-way"});
  CHECK(UserMap("r.csv", "from,to,cost\nA,B,1\n").cost("B", "A", {"--directed"}) == -1);
  const UserMap field("r.csv", "from,to,cost,One Way\nA,B,1,\nB,C,1,YES\nC,D,1,-1\n");
  CHECK(field.cost("B", "A") == 1);
  CHECK(field.cost("C", "B") == -1);
  CHECK(field.cost("D", "C") == 1);
  CHECK(UserMap("r.csv", "Source,Target,Type,Weight\nA,B,Directed,1\n").cost("B", "A") == -1);
  CHECK(UserMap("r.csv", "0,1,5\n1,0,5\n1,2,0\n").cost("0", "2") == 5);
  const UserMap letters("r.csv", "from,to,cost,oneway\nA,B,1,F\nB,C,1,T\nC,D,1,B\n");
  CHECK(letters.cost("B", "A") == -1);
  CHECK(letters.cost("D", "B") == 2);
}

TEST_CASE("lengths with speeds give a time") {
  const UserMap map("r.csv", "from,to,length_km,maxspeed\nA,B,10,60\nB,C,1.609344,30 mph\n");
  check_has(map.route("A", "C", {"--cost", "time"}).out, {R"("cost":720,"unit":"s")"});
  UserMap("r.csv", "from,to,km,speed\nA,B,10,0\n").check_refused({"line 2", "speed"}, {"--cost", "time"});
}

TEST_CASE("a table of nodes goes with the roads, in either order or in a folder") {
  const UserMap::File nodes{"a.csv", "Name;Latitude;Longitude\nP;0;0\nQ;0;0,001\n"};
  const UserMap::File roads{"b.csv", "source,target\nP,Q\n"};
  CHECK(UserMap({nodes, roads}).cost("P", "Q") == metres(kEast));
  const UserMap map({roads, nodes});
  CHECK(map.cost("0,0", "Q") == metres(kEast));
  CHECK(UserMap::at({map.scratch.path()}).cost("P", "Q") == metres(kEast));
  CHECK(UserMap({{"a.csv", "P,0,0\nQ,30,40\n"}, {"b.csv", "P,Q\n"}}).cost("P", "Q") == 50);
}

TEST_CASE("GMNS") {
  const UserMap map(
      {{"link.csv",
        "link_id,from_node_id,to_node_id,directed,length,free_speed\nL1,1,2,1,2,60\nL2,2,3,0,1,30\n"},
       {"node.csv", "node_id,x_coord,y_coord\n1,0,0\n2,5,0\n3,9,0\n"},
       {"config.csv", "dataset_name,long_length,speed\nx,mile,mph\n"}});
  check_has(map.route("1", "3").out, {R"("cost":3,"unit":"mi")", "L2"});
  CHECK(map.cost("1", "3", {"--cost", "time"}) == 240);
  CHECK(map.cost("3", "2") == 1);
  CHECK(map.cost("2", "1") == -1);
}

TEST_CASE("TNTP routes do not pass through zones") {
  const UserMap map("x_net.tntp",
                    "<NUMBER OF ZONES> 1\n<FIRST THRU NODE> 2\n<END OF METADATA>\n\n~ a b c ;\n"
                    "\t2\t1\t9\t1\t4\t;\n\t1\t3\t9\t1\t4\t;\n\t2\t3\t9\t7\t5;\n");
  CHECK(map.cost("2", "3") == 7);
  CHECK(map.cost("2", "1") == 1);
  CHECK(map.cost("1", "3", {"--cost", "time"}) == 4);
}

TEST_CASE("a TNTP file is whole, and has a toll only where its heading does not say otherwise") {
  const std::string link = "1 2 9 7 5 0.15 4 24 19.2 2 ;\n";
  const auto with = [&](int links, const std::string& last_columns) {
    return UserMap("x_net.tntp", "<NUMBER OF LINKS>\t" + std::to_string(links) + "\n<END OF METADATA>\n" +
                                     "~ init_node term_node capacity length free_flow_time b power speed " +
                                     last_columns + " ;\n" + link);
  };
  CHECK(with(1, "toll link_type").cost("1", "2", {"--avoid", "toll"}) == -1);
  CHECK(with(1, "critical_speed lanes").cost("1", "2", {"--avoid", "toll"}) == 7);
  with(2, "toll link_type").check_refused({"x_net.tntp", "<NUMBER OF LINKS> is 2", "cut short"});
}

TEST_CASE("runs of tabs that line columns up are one separator, and other empty cells stay") {
  CHECK(UserMap("r.txt", "from\t\tto\t\tkm\nBonn\t\tKoblenz\t\t60\nFrankfurt\tBonn\t\t170\n")
            .cost("Frankfurt", "Koblenz") == 230);
  CHECK(UserMap("r.tsv", "from\tname\tto\tkm\nA\t\tB\t6\nB\t\tC\t7\n").cost("A", "C") == 13);
  const UserMap tntp({{"x_net.tntp", "<END OF METADATA>\n1 2 9 7 5 ;\n"},
                      {"x_node.tntp", "Node \tX \tY \t;\n1 \t23 \t \t18 \t \t; \n2 \t24 \t \t19 \t \t; \n"}});
  CHECK(tntp.cost("xy:23,18", "xy:24,19") == 7);
}

TEST_CASE("DIMACS") {
  const UserMap::File graph{"g.gr", "c \"x\np sp 3 2\na 1 2 5\nc y\na 2 3 3000000000\n"};
  const UserMap map(
      {{"g.co", "p aux sp co 3\nv 1 -73000000 41000000\nv 2 -73001000 41000000\nv 3 -73002000 41000000\n"},
       graph});
  CHECK(map.cost("41,-73", "3") == 3000000005);
  CHECK(map.cost("2", "1") == -1);
  CHECK(UserMap("g.gr", "c old line ends\rp sp 2 1\ra 1 2 5\r").cost("1", "2") == 5);
  UserMap({graph, {"g.co", ""}}).check_refused({"g.co", "\"p\" line"});
  UserMap("g.gr", "p sp 2 1\na 1 3 5\n").check_refused({"line 2", "\"3\""});
  UserMap("g.gr", "p sp 2 1\na 1 2 -5\n").check_refused({"line 2", "-5"});
  UserMap("g.gr", "p sp 2 2\na 1 2 5\n").check_refused({"cut short"});
  UserMap({graph, {"g.co", "p aux sp co 4\n"}}).check_refused({"g.co", "4 nodes"});
}

}  // namespace roadstar::test
