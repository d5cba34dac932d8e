#include <random>

#include "cli/results.hpp"

namespace roadstar::test {
namespace {

// Too large to be verified whole for one query.
std::string compile_large_map(const Scratch& scratch, int first_cost) {
  std::string roads = "from,to,cost\n";
  for (int i = 0; i < 50'000; ++i) {
    roads +=
        std::to_string(i) + ',' + std::to_string(i + 1) + ',' + std::to_string(first_cost + i % 7) + '\n';
  }
  const std::string path = scratch.path("large.roadstar");
  REQUIRE(roadstar({"build", "--map", scratch.write("large.csv", roads), "--output", path}).status == 0);
  REQUIRE(std::filesystem::file_size(path) > 8 << 20);
  return content_of(path);
}

TEST_CASE("a damaged large file gives the right answer or is refused") {
  const Scratch scratch;
  const std::string good = compile_large_map(scratch, 1);
  const auto run_on = [&](const std::string& bytes, std::vector<std::string> words) {
    words.insert(words.end(), {"--map", scratch.write("x.roadstar", bytes)});
    return roadstar(words);
  };
  std::mt19937 random(1);
  for (const std::vector<std::string>& query :
       {std::vector<std::string>{"route", "7", "49000", "--format", "csv"},
        {"reach", "7", "--within", "90000", "--format", "csv"},
        {"tour", "7", "900", "30000", "--format", "csv"}}) {
    const Finished expected = run_on(good, query);
    REQUIRE(expected.status == 0);
    int answered = 0, refused = 0;
    for (int trial = 0; trial < 30; ++trial) {
      std::string bytes = good;
      if (trial % 2 == 0) bytes.replace(random() % (bytes.size() / 4096) * 4096, 4096, 4096, '\0');
      for (int flip = 0; flip < 8 * (trial % 2); ++flip) bytes[random() % bytes.size()] ^= 1 << random() % 8;
      const Finished run = run_on(bytes, query);
      CAPTURE(run.err);
      if (run.status == 0) {
        CHECK((run.out == expected.out));
        ++answered;
      } else {
        CHECK(run.status == 2);
        CHECK(contains(run.err, "make it again with `roadstar build`"));
        CHECK(run.out.empty());
        ++refused;
      }
    }
    // Damage to what a query does not read costs it nothing.
    CHECK(answered > 0);
    CHECK(refused > 0);
  }

  std::string bytes = good;
  bytes[bytes.size() / 2] ^= 1;
  CHECK(run_on(bytes, {"check"}).status == 2);
}

// The program opens the map and then waits at a pipe for its other input, while the file changes.
TEST_CASE("a command whose file changes under it finishes rightly or refuses") {
  const Scratch scratch;
  const std::string good = compile_large_map(scratch, 1);
  scratch.write("other", compile_large_map(scratch, 2));
  const auto run_during = [&](const std::string& change, const std::string& command,
                              const std::string& input) {
    scratch.write("live.roadstar", good);
    return shell("cd " + scratch.path() + "; rm -f in.csv; mkfifo in.csv; { exec 3>in.csv; " + change +
                 "; printf '" + input + "' >&3; } >/dev/null 2>&1 & timeout 60 \"$0\" " + command +
                 " in.csv --format csv --map live.roadstar");
  };
  for (const std::string change :
       {"cp other live.roadstar", "dd if=other of=live.roadstar bs=1M conv=notrunc", ": > live.roadstar"}) {
    CAPTURE(change);
    for (const auto& [command, input] : {std::pair("route --pairs", R"(from,to\n7,49000\n)"),
                                         std::pair("matrix --from", R"(name\n7\n49000\n)")}) {
      const Finished run = run_during(change, command, input);
      CHECK(run.status == 0);
      CHECK(run.out == run_during(":", command, input).out);
    }
    const Finished tour = run_during(change, "tour --from", R"(name\n7\n900\n49000\n)");
    CHECK(tour.status == 2);
    CHECK(contains(tour.err, "changed while it was read"));
  }
}

SAMPLE_TEST_CASE("files of format version 1 answer as they did") {
  const std::string folder = shared_file("compiled-v1/");
  std::istringstream answers(content_of(folder + "ANSWERS.csv"));
  std::string line;
  std::getline(answers, line);
  while (std::getline(answers, line)) {
    std::istringstream row(line);
    std::string file, from, to, cost;
    for (std::string* cell : {&file, &from, &to, &cost}) std::getline(row, *cell, ',');
    CHECK(json_of({"route", from, to, "--map", folder + file})["cost"] == std::stod(cost));
  }
}

}  // namespace
}  // namespace roadstar::test
