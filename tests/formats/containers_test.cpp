#include <fmt/format.h>

#include "user_map.hpp"

namespace roadstar::test {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

std::string zipped(const Scratch& scratch, const std::string& name, const Files& files) {
  Words command{"python3", "-c",
                "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:\n"
                "  for member, path in zip(sys.argv[2::2], sys.argv[3::2]): z.write(path, member)",
                scratch.path(name)};
  for (const auto& [member, content] : files)
    command.insert(command.end(), {member, scratch.write(std::to_string(command.size()), content)});
  REQUIRE(run_program(command).status == 0);
  return scratch.path(name);
}

// Each sheet is its name, and rows of cells.
std::string workbook(const Scratch& scratch,
                     const std::vector<std::pair<std::string, std::vector<Words>>>& sheets) {
  Files files;
  std::string list, links;
  for (const auto& [name, rows] : sheets) {
    std::string xml;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      xml += "<row r=\"" + std::to_string(row + 1) + "\">";
      for (std::size_t i = 0; i < rows[row].size(); ++i) {
        const std::string& cell = rows[row][i];
        xml += "<c r=\"" + std::string(1, static_cast<char>('A' + i)) + std::to_string(row + 1) +
               (std::isdigit(cell[0]) != 0 ? "\"><v>" + cell + "</v></c>"
                                           : "\" t=\"inlineStr\"><is><t>" + cell + "</t></is></c>");
      }
      xml += "</row>";
    }
    files.emplace_back("xl/" + name + ".xml", "<worksheet><sheetData>" + xml + "</sheetData></worksheet>");
    list += fmt::format(R"(<sheet name="{0}" r:id="{0}"/>)", name);
    links += fmt::format(R"(<Relationship Id="{0}" Type="relationships/worksheet" Target="{0}.xml"/>)", name);
  }
  files.insert(files.end(),
               {{"[Content_Types].xml",
                 "<Types>application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml</Types>"},
                {"xl/workbook.xml", "<workbook><sheets>" + list + "</sheets></workbook>"},
                {"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"}});
  return zipped(scratch, "book.xlsx", files);
}

}  // namespace

TEST_CASE("a workbook is read wherever a table is" * doctest::skip(ROADSTAR_HAS_GDAL == 0)) {
  const Scratch scratch;
  const std::string book = workbook(
      scratch,
      {{"Roads",
        {{"Our roads"}, {}, {"from", "to", "km"}, {"Köln", "B, West", "1.234"}, {"B, West", "C", "850"}}},
       {"Trips", {{"from", "to"}, {"Köln", "C"}, {}, {"Köln", "Nowhere"}}}});
  const UserMap map = UserMap::at({book + "/Roads"});
  CHECK(map.cost("Köln", "C") == 851.234);
  CHECK(UserMap::at({book}).cost("Köln", "C", {"--layer", "Roads"}) == 851.234);
  const Finished pairs = map.run({"route", "--pairs", book + "/Trips"});
  check_has(pairs.out, {"Köln,C,851.234"});
  check_has(pairs.err, {"Trips, line 4"});
  check_has(map.run({"route", "--pairs", book}).err, {"several sheets", "book.xlsx/Roads"});
  UserMap("bad.xlsx", "from,to\nA,B\n").check_refused({"bad.xlsx", "damaged"});
}

TEST_CASE("a zip is read like a folder" * doctest::skip(ROADSTAR_HAS_GDAL == 0)) {
  const Scratch scratch;
  const auto kml = [](const std::string& coordinates, const std::string& data) {
    return R"(<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder><Placemark>)" + data +
           "<LineString><coordinates>" + coordinates +
           "</coordinates></LineString></Placemark></Folder><Folder><Placemark><name>Mill</"
           "name><Point><coordinates>0,0</coordinates></Point></Placemark></Folder></Document></kml>";
  };
  const UserMap layers = UserMap::at({zipped(
      scratch, "layers.zip",
      {{"in/roads.kml",
        kml("0,0 0.001,0", R"(<ExtendedData><Data name="oneway"><value>yes</value></Data></ExtendedData>)")},
       {"in/waterways.kml", kml("0.001,0 0,0", "")},
       {"README.txt", "Roads"}})});
  CHECK(layers.cost("Mill", "0,0.001") == metres(kEast));
  CHECK(layers.cost("0,0.001", "Mill") == -1);
  CHECK(UserMap::at({zipped(scratch, "tables.zip",
                            {{"edges.csv", "from,to,km\n1,2,5\n"}, {"nodes.csv", "id,name\n1,A\n2,B\n"}})})
            .cost("A", "B") == 5);
  UserMap::at({zipped(scratch, "bomb.zip", {{"roads.csv", std::string(40 << 20, ' ')}})})
      .check_refused({"expands", "limit"});
}

TEST_CASE("each input may have its own encoding") {
  const UserMap map("r.csv", "from,to,km\nKöln,Иваново,5\n");
  const std::string pairs = map.scratch.write("pairs.csv", "from,to\nK\xf6ln,K\xf6ln\n");
  const std::string places = map.scratch.write("places.csv", "place\n\xc8\xe2\xe0\xed\xee\xe2\xee\n");
  check_has(map.run({"route", "--pairs", pairs, "--encoding", "windows-1252"}).out, {"Köln,Köln,0"});
  const std::string from = map.scratch.write("from.csv", "place\nK\xf6ln\n");
  check_has(map.run({"matrix", "--from", from, "--to", places, "--encoding", "latin1", "--encoding",
                     places + "=windows-1251"})
                .out,
            {"place,Иваново\nKöln,5"});
}

TEST_CASE("geometry as PostGIS writes it is read, and any other is not dropped in silence") {
  // A big-endian line with heights and the system EPSG:32633, from 500000,0 to 500000,1024.
  const std::string hex = "00A000000200007F7900000002411E8480" + std::string(40, '0') +
                          "411E84800000000040900000" + std::string(24, '0');
  CHECK(UserMap("r.csv", "id,geom\n1," + hex + "\n").cost("1", "2") == doctest::Approx(1024 / 0.9996));
  UserMap("r.csv", "id,geom\n1," + hex.substr(0, 60) + "\n").check_refused({"line 2", "geometry"});
  const UserMap cut("r.csv", "u,v,x1,y1,x2,y2,wkt\nA,B,0,0,3,4,\"LINESTRING(0 0,9 9\"\n");
  cut.check_refused({"line 2", "--columns geometry="});
  CHECK(cut.cost("A", "B", {"--columns", "geometry="}) == 5);
}

}  // namespace roadstar::test
