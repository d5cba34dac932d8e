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

void OutputOptions::open(const std::vector<std::string>& inputs, std::optional<output::Format> fallback) {
  format_ = !format_name_.empty()
                ? output::format_named(format_name_)
                : output::format_of_file(path_).value_or(fallback.value_or(formats_.front()));
  if (std::ranges::find(formats_, format_) == formats_.end()) {
    fail("this result has no format {}; choose --format {}", quote(name_of(format_)), names_of(formats_));
  }
  refuse_to_overwrite(path_, inputs);
  file_.emplace(path_);
}

output::Style OutputOptions::style() const { return style_for(file_->is_terminal()); }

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
