#include "cli/output_options.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"

namespace roadstar::cli {
namespace {

std::string names_of(const std::vector<output::Format>& formats) {
  std::string names;
  for (const output::Format format : formats) names.append(names.empty() ? "" : "|").append(name_of(format));
  return names;
}

}  // namespace

void OutputOptions::declare(Options& options, std::vector<output::Format> formats) {
  formats_ = std::move(formats);
  options.group("Output");
  options.text("--format", names_of(formats_), "The format of the result", format_name_);
  options.text("--output", "FILE", "Write the result here; the extension implies the format", path_);
}

void OutputOptions::declare_units(Options& options) {
  options.add("--units", "km|mi", "The unit in which text shows lengths", Option::Takes::one,
              [this](const std::string& name) {
                length_unit_ = unit_named(name);
                if (!length_unit_ || (length_unit_->symbol != "km" && length_unit_->symbol != "mi"))
                  fail("unknown --units {}; choose km or mi", quote(name));
              });
}

void OutputOptions::check_units(const Atlas& atlas) const {
  if (!length_unit_) return;
  if (!atlas.map().length()) {
    fail(
        "--units {} has nothing to convert: no cost of this map is a length in a known unit; state the unit "
        "in the map, as in the field name length_km, or leave --units out",
        length_unit_->symbol);
  }
  if (format_ != output::Format::text)
    atlas.messages().note(
        fmt::format("--units changes only text; {} keeps the map's units", name_of(format_)));
}

void OutputOptions::open(const std::vector<std::string>& inputs, std::optional<output::Format> fallback) {
  output::refuse_foreign_format(path_, "choose from " + names_of(formats_));
  format_ = !format_name_.empty()
                ? output::format_named(format_name_)
                : output::format_of_file(path_).value_or(fallback.value_or(formats_.front()));
  if (std::ranges::find(formats_, format_) == formats_.end()) {
    fail("this result has no format {}; choose --format {}", quote(name_of(format_)), names_of(formats_));
  }
  refuse_to_overwrite(path_, inputs);
  file_.emplace(path_);
}

output::Style OutputOptions::style() const {
  return {style_for(file_->is_terminal()).colour, length_unit_, as_flag};
}

void OutputOptions::write(std::string_view text) {
  if (file_->is_terminal()) clear_progress();
  file_->write(text);
}

void OutputOptions::finish(std::string_view text) {
  write(text);
  file_->commit();
}

void refuse_to_overwrite(const std::string& path, const std::vector<std::string>& inputs) {
  namespace fs = std::filesystem;
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return;
  for (const std::string& input : inputs) {
    if (fs::equivalent(input, path, missing) ||
        fs::equivalent(input, fs::canonical(path).parent_path(), missing)) {
      fail("--output {} would overwrite the input {}; choose another name", quote(path), quote(input));
    }
  }
}

}  // namespace roadstar::cli
