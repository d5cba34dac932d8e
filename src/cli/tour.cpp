
#include "cli/console.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

// Moves the place to the front, or adds it there.
void put_first(std::vector<Location>& stops, const Location& place) {
  const auto same = std::ranges::find_if(stops, [&](const Location& stop) { return stop.same_spot(place); });
  if (same == stops.end()) {
    stops.insert(stops.begin(), place);
  } else {
    std::rotate(stops.begin(), same, same + 1);
  }
}

class TourCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {8,
            "tour",
            "Find the cheapest order to visit places",
            {"tour Paris Berlin Vienna Amsterdam Milan", "tour Lyon Milan Zurich --start Paris --end Rome",
             "tour --from stops.csv --map city.roadstar --output tour.gpx"}};
  }

  void declare(Options& options) override {
    options.texts("PLACE", "", "The stops; a round trip starts at the first", places_,
                  Option::Takes::several);
    options.text("--from", "FILE", "More stops: CSV with a column `place`, or lat and lon", file_);
    options.text("--start", "PLACE", "Start here", start_);
    options.text("--end", "PLACE", "End here, and don't return", end_);
    map_.declare_request(options, request_);
    output_.declare(options,
                    {Format::text, Format::json, Format::csv, Format::geojson, Format::gpx, Format::svg});
    output_.declare_units(options);
    map_.declare(options);
  }

  ExitStatus run() override {
    output_.open(map_.files({file_}));
    const Atlas atlas = map_.open();
    output_.check_units(atlas);
    std::vector<Location> stops = locate_all(atlas, places_);
    if (!file_.empty()) {
      PlaceList list = read_place_list(atlas, file_);
      // A tour without one of its stops is no answer.
      std::ranges::for_each(list.errors, report_error);
      if (!list.errors.empty()) return kBadInput;
      std::ranges::move(list.locations, std::back_inserter(stops));
    }
    if (!start_.empty()) put_first(stops, locate(atlas, start_));

    if (!end_.empty()) {
      const Location end = locate(atlas, end_);
      request_.round_trip = !stops.empty() && stops.front().same_spot(end);
      request_.ends_at_last = !request_.round_trip;
      std::ranges::reverse(stops);
      if (request_.ends_at_last) put_first(stops, end);
      std::ranges::reverse(stops);
    }

    const Tour tour = Router(atlas).tour(std::move(stops), request_);
    output_.finish(output::write_tour(tour, output_.format(), output_.style()));
    return report_outcome(tour.route, output_.format());
  }

 private:
  std::vector<std::string> places_;
  std::string file_, start_, end_;
  TourRequest request_;
  MapOptions map_;
  OutputOptions output_;
};

const Registration kTourCommand(std::make_unique<TourCommand>());

}  // namespace
}  // namespace roadstar::cli
