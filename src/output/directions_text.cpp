#include "output/directions_text.hpp"

#include "base/text.hpp"
#include "guidance/directions.hpp"

namespace roadstar::output {
namespace {

double total(const Pricing& pricing, std::span<const Stretch> stretches) {
  return static_cast<double>(pricing.cost(stretches)) / pricing.metric().ticks_per_unit();
}

}  // namespace

std::string spoken_distance(double metres) {
  if (metres < 99.5) return fmt::format("{} m", std::llround(metres));
  if (metres < 995) return fmt::format("{} m", std::llround(metres / 10) * 10);
  return fmt::format("{:.1f} km", metres / 1000);
}

std::string spoken_duration(double seconds) {
  if (seconds < 59.5) return fmt::format("{} s", std::llround(seconds));
  const long long minutes = std::llround(seconds / 60);
  return minutes < 60 ? fmt::format("{} min", minutes)
                      : fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

void append_directions(std::string& out, const RoadMap& map, std::span<const Stretch> stretches,
                       const Pricing& time, const Pricing& distance) {
  const auto steps = guidance::directions(map, stretches);
  const std::size_t digits = std::to_string(steps.size()).size();
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const guidance::Step& step = steps[i];
    out += fmt::format("{:>{}}. {}", i + 1, digits + 2, printable(guidance::instruction(step)));
    if (const auto part = stretches.subspan(step.first, step.end - step.first); !part.empty()) {
      out += fmt::format(" - {}, {}", spoken_distance(total(distance, part)),
                         spoken_duration(total(time, part)));
    }
    out += '\n';
  }
}

}  // namespace roadstar::output
