#include "base/parallel.hpp"
#include "cli/batches.hpp"
#include "cli/console.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/batches/matrix_rows.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

class MatrixCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {6,
            "matrix",
            "Give the cost from each of many places to each of many",
            {"matrix --from depots.csv --to customers.csv --map city.roadstar",
             "matrix --from towns.csv --long"}};
  }

  void declare(Options& options) override {
    options.text("--from", "FILE", "The origins: CSV with a column `place`, or lat and lon", from_);
    options.text("--to", "FILE", "The destinations (default: the origins)", to_);
    options.flag("--long", "A row for each pair; where the map has both, with time and distance", long_);
    map_.declare_request(options, request_);
    output_.declare(options, {Format::csv, Format::json});
    map_.declare(options);
  }

  ExitStatus run() override {
    if (from_.empty()) fail("matrix needs --from FILE; see `roadstar matrix --help`");
    validate(request_);
    output_.open(map_.files({from_, to_}));
    const Atlas atlas = map_.open(Verify::always);
    Planner planner(atlas, {request_.travel, request_.algorithm});
    const PlaceList origins = read_place_list(atlas, from_);
    const PlaceList destinations = to_.empty() ? origins : read_place_list(atlas, to_);

    std::ranges::for_each(origins.errors, report_error);
    if (!to_.empty()) std::ranges::for_each(destinations.errors, report_error);
    const std::size_t count = origins.locations.size();
    CostMatrix matrix(planner, destinations.locations, count, long_ || output_.format() == Format::json);
    const output::MatrixRows rows(matrix, destinations.labels, output_.format(), long_);
    output_.write(rows.head());
    BatchSize size(thread_count(atlas.threads()));
    std::vector<std::string> texts;
    for (std::size_t done = 0; done < count; done += texts.size()) {
      texts.resize(std::min(size.get(), count - done));
      matrix.for_each_row(std::span(origins.locations).subspan(done, texts.size()), atlas.threads(),
                          [&](std::size_t i, const CostMatrix::Row& row) {
                            texts[i] = rows.row(done + i == 0, origins.labels[done + i], row);
                          });
      std::string text;
      for (const std::string& each : texts) text += each;
      output_.write(text);
      size.adjust(text.size());
      atlas.messages().progress("matrix", static_cast<double>(done) / static_cast<double>(count));
    }
    output_.finish(rows.tail());
    return origins.errors.empty() && destinations.errors.empty() ? kDone : kBadInput;
  }

 private:
  std::string from_;
  std::string to_;
  bool long_ = false;
  MatrixRequest request_;
  MapOptions map_;
  OutputOptions output_;
};

const Registration kMatrixCommand(std::make_unique<MatrixCommand>());

}  // namespace
}  // namespace roadstar::cli
