#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/maps/map_output.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

class PlacesCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {3,
            "places",
            "Look towns up, or list them all",
            {"places birmingham", "places --map romania --format csv"}};
  }

  void declare(Options& options) override {
    options.text("TEXT", "", "A name, or the start of one or of a word in it", text_);
    options.count("--limit", "List at most N places", 1, kMostItems, [this](std::uint64_t n) { limit_ = n; });
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson});
    map_.declare(options);
  }

  ExitStatus run() override {
    output_.open(map_.files());
    const Atlas atlas = map_.open();
    const Places& places = atlas.map().places();
    auto found = places.search(text_, limit_);
    if (found.empty()) {
      found = places.spelled_like(text_, limit_);
      atlas.messages().note(places.size() == 0
                                ? "this map names no towns; --places FILE adds some"
                                : fmt::format("no place is called {}{}", quote(text_),
                                              found.empty() ? "" : "; these are spelled alike"));
    }
    output_.finish(output::write_places(atlas.map(), found, output_.format(), output_.style()));
    return found.empty() && !text_.empty() ? kNoRoute : kDone;
  }

 private:
  std::string text_;
  std::size_t limit_ = kMostItems;
  MapOptions map_;
  OutputOptions output_;
};

const Registration kPlacesCommand(std::make_unique<PlacesCommand>());

}  // namespace
}  // namespace roadstar::cli
