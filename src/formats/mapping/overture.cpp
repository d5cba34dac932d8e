
#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/text/json_stream.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

class Rules final : public JsonHandler {
 public:
  // Calls visit(rule, its heading) for the rules that bind the traveller on any trip.
  template <class Visit>
  Rules(std::string_view text, std::string_view field, std::string_view traveller, const Where& where,
        const Visit& visit) {
    if (is_missing(text)) return;
    try {
      Input input = Input::of_bytes(field, text);
      stream_json(input, *this);
    } catch (const InputError&) {
      piece_ = {};
    }
    if (piece_.tokens.empty() || !Json(piece_).is(JsonKind::array)) {
      fail("{0}: the {1} are not a list in JSON; export them so, or do without them: " OPTION("columns={1}="),
           where.text(), field);
    }
    for (const Json rule : Json(piece_)) {
      const Json when = rule.find("when").value_or(rule);
      if (binds(when, traveller)) visit(rule, when.text_of("heading"));
    }
  }

  bool enter(std::string_view /*key*/, JsonKind /*kind*/) override { return false; }
  void take(Json value) override { piece_ = value.copy(); }
  void leave() override {}

 private:
  // A rule for some purposes, permits or sizes is not one for everybody. A timed rule is taken to be in force
  // if it closes.
  static bool binds(Json when, std::string_view traveller) {
    for (const Json scope : when) {
      if (is_one_of(scope.key(), "using recognized vehicle") && !scope.empty()) return false;
    }
    const auto modes = when.find("mode");
    if (!modes || modes->empty()) return true;
    for (const Json mode : *modes) {
      if (mode.text() == "vehicle" ? traveller != "foot" : admits(mode.text(), traveller) == true)
        return true;
    }
    return false;
  }

  JsonPiece piece_;
};

std::optional<bool> is_backward(std::string_view heading) {
  return heading.empty() ? std::nullopt : std::optional(heading == "backward");
}

}  // namespace

std::string_view open_directions(std::string_view restrictions, std::string_view traveller,
                                 const Where& where) {
  std::array open{true, true};
  // Of the rules that apply, the last decides. A segment that is closed in part cannot be passed.
  const Rules rules(
      restrictions, "access_restrictions", traveller, where, [&](Json rule, std::string_view heading) {
        const Json when = rule.find("when").value_or(rule);
        const bool denies = rule.text_of("access_type") == "denied";
        const bool partial = !rule.find("between").value_or(when).empty() && rule.find("between");
        // A one-way rule for no one in particular is for vehicles.
        const bool for_vehicles = !heading.empty() && (!when.find("mode") || when.find("mode")->empty());
        if ((!denies && (partial || !when.text_of("during").empty())) ||
            (for_vehicles && traveller == "foot"))
          return;
        for (const bool backward : {false, true}) {
          if (is_backward(heading).value_or(backward) == backward) open[backward ? 1 : 0] = !denies;
        }
      });
  return open[0] ? (open[1] ? "both" : "forward") : open[1] ? "backward" : "closed";
}

void add_banned_turns(std::string_view transitions, std::string_view road, const Where& where,
                      std::string_view traveller, std::vector<Turn>& turns) {
  if (traveller == "foot") return;
  const Rules rules(transitions, "prohibited_transitions", traveller, where,
                    [&](Json rule, std::string_view heading) {
                      Turn turn{.roads = {std::string(road)},
                                .starts_backward = is_backward(heading),
                                .ends_backward = is_backward(rule.text_of("final_heading")),
                                .where = where.text()};
                      for (const Json step : rule.find("sequence").value_or(rule))
                        turn.roads.emplace_back(step.text_of("segment_id"));
                      turns.push_back(std::move(turn));
                    });
}

}  // namespace roadstar::formats
