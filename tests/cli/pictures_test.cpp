#include "support/program.hpp"

namespace roadstar::test {
namespace {

struct Picture {
  explicit Picture(const std::string& arguments) {
    const Finished run = shell("roadstar " + arguments + " --format svg");
    INFO(run.err);
    REQUIRE(run.status == 0);
    svg = run.out;
    CHECK(count("<g") == count("</g>"));
    CHECK(count("\"nan") == 0);
  }

  [[nodiscard]] std::size_t count(std::string_view part) const {
    std::size_t found = 0;
    for (auto at = svg.find(part); at != std::string::npos; at = svg.find(part, at + 1)) ++found;
    return found;
  }
  [[nodiscard]] std::size_t says(const std::string& text) const { return count('>' + text + "</text>"); }

  std::string svg;
};

constexpr std::string_view kAwkwardMap = R"({"roads": [
  {"from": "A", "to": "<script>\"&amp;\\N", "cost": 1}, {"from": "<script>\"&amp;\\N", "to": "C", "cost": 2}]})";

TEST_CASE("the picture of Romania names every town, with the textbook's contours") {
  const Picture picture("route Arad Bucharest --map romania");
  for (const char* text : {"Arad", "Eforie", "f = 413", "380", "400", "418"}) CHECK(picture.says(text));
  CHECK(picture.count(R"(class="contour")") == 3);
}

TEST_CASE("a comparison has a panel for each algorithm") {
  const Picture picture("compare Paris Berlin");
  CHECK(picture.says("Berlin") == 3);
  CHECK(picture.says("Uniform-cost search"));
}

TEST_CASE("a search that goes nowhere still makes a picture") {
  CHECK(Picture("route Paris Paris").says("Paris"));
}

TEST_CASE("names stay text in SVG and dot, and a map without positions is laid out") {
  const Scratch scratch;
  const std::string query = "route A C --map " + scratch.write("map.json", kAwkwardMap);
  const Picture picture(query);
  CHECK(picture.says("&#60;script&#62;&#34;&#38;amp;\\N"));
  CHECK(picture.count("<script") == 0);
  CHECK(contains(shell("roadstar " + query + " --format dot").out, R"(<script>\"&amp;amp;\\N)"));
}

TEST_CASE("dot draws the search tree") {
  const std::string dot = shell("roadstar route Arad Bucharest --map romania --format dot").out;
  CHECK(dot.starts_with("digraph"));
  CHECK(contains(dot, R"(2. Sibiu\nf = 393\ng = 140, h = 253)"));
  CHECK(contains(dot, "n1 -> n2"));
}

SAMPLE_TEST_CASE("a search of all New York takes under 5 MB") {
  const std::string arcs = shared_file("dimacs/USA-road-d.NY.gr.gz");
  const Picture picture("route 41.29,-74.49 40.65,-73.52 --algorithm ucs --map " + arcs + " --map " +
                        shared_file("dimacs/USA-road-d.NY.co.gz"));
  CHECK(picture.svg.size() < 5'000'000);
}

}  // namespace
}  // namespace roadstar::test
