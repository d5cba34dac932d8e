#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

namespace roadstar::test {

// A folder of files that lasts as long as the test.
class Scratch {
 public:
  Scratch() : folder_((std::filesystem::temp_directory_path() / "roadstar-test-XXXXXX").string()) {
    REQUIRE(mkdtemp(folder_.data()) != nullptr);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  [[nodiscard]] std::string path(std::string_view name = "") const {
    return folder_ + '/' + std::string(name);
  }

  std::string write(std::string_view name, std::string_view content) const {
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
  }

 private:
  std::string folder_;
};

inline std::string content_of(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

inline std::string source_file(std::string_view name) { return ROADSTAR_SOURCE_DIR "/" + std::string(name); }

// A sample that is kept beside the checkout.
inline std::string shared_file(std::string_view name) {
  return source_file("../shared/data/") + std::string(name);
}

// A test that reads samples. Without them it shows as skipped.
#define SAMPLE_TEST_CASE(name)                        \
  TEST_CASE((name) * doctest::test_suite("samples") * \
            doctest::skip(!std::filesystem::exists(roadstar::test::shared_file(""))))

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace roadstar::test
