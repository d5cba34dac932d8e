#pragma once

#include <string>
#include <string_view>

namespace roadstar {

// A file that is written whole or not at all: until commit(), an older file of that name stays as it
// was. Standard output, pipes and devices are written as they come.
class OutputFile {
 public:
  // "" and "-" are standard output.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();
  [[nodiscard]] bool is_terminal() const;

 private:
  void check(bool succeeded) const;

  std::string name_;
  std::string target_;  // empty when written as it comes
  std::string draft_;
  bool draft_named_ = false;
  int descriptor_ = -1;
};

}  // namespace roadstar
