#include "output/directions_text.hpp"

#include "base/text.hpp"
#include "guidance/directions.hpp"

namespace roadstar::output {
namespace {

double total(const Pricing& pricing, std::span<const Stretch> stretches) {
  return static_cast<double>(pricing.cost(stretches)) / pricing.metric().ticks_per_unit();
}

}  // namespace

void append_directions(std::string& out, const RoadMap& map, std::span<const Stretch> stretches,
                       const Pricing& time, const Pricing& distance, const Style& style) {
  const auto steps = guidance::directions(map, stretches);
  const std::size_t digits = std::to_string(steps.size()).size();
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const guidance::Step& step = steps[i];
    out += fmt::format("{:>{}}. {}", i + 1, digits + 2, printable(guidance::instruction(step)));
    if (const auto part = stretches.subspan(step.first, step.end - step.first); !part.empty()) {
      out += fmt::format(" - {}, {}", spoken_distance(total(distance, part), style),
                         spoken_duration(total(time, part)));
    }
    out += '\n';
  }
}

}  // namespace roadstar::output
