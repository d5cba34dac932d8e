#pragma once

#include "base/output_file.hpp"
#include "cli/command.hpp"
#include "output/syntax/format.hpp"
#include "roadstar/atlas.hpp"

namespace roadstar::cli {

// Where a result goes, and in which format.
class OutputOptions {
 public:
  // The first format is the default.
  void declare(Options& options, std::vector<output::Format> formats);

  // For a result whose text shows lengths.
  void declare_units(Options& options);
  void check_units(const Atlas& atlas) const;
  // Call this before the work, so that a bad format or path is refused at once. It never replaces one of
  // the inputs. `fallback` takes the place of the default format.
  void open(const std::vector<std::string>& inputs, std::optional<output::Format> fallback = std::nullopt);

  [[nodiscard]] output::Format format() const { return format_; }
  [[nodiscard]] output::Style style() const;
  void write(std::string_view text);
  // Writes the rest, and puts the file in its place.
  void finish(std::string_view text = "");

 private:
  std::vector<output::Format> formats_;
  std::string format_name_;
  std::string path_;
  std::optional<Unit> length_unit_;
  output::Format format_ = output::Format::text;
  std::optional<OutputFile> file_;
};

// An input may be a folder, which stands for the files in it.
void refuse_to_overwrite(const std::string& path, const std::vector<std::string>& inputs);

}  // namespace roadstar::cli
