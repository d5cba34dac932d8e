#include "output/svg/page.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "output/svg/canvas.hpp"
#include "output/syntax/escape.hpp"

namespace roadstar::output {
namespace {

constexpr double kGap = 16;
constexpr double kAbovePanel = 44;
constexpr double kBelowPanel = 30;
constexpr Font kSmall{10.5, "#6b737d"};

std::size_t columns_for(std::size_t panels) { return panels == 4 ? 2 : std::min<std::size_t>(panels, 3); }

std::string legend_elements(const Legend& legend, double top) {
  constexpr double kLength = 144;
  constexpr Font kFont{11};
  if (legend.title.empty()) return "";
  const double left = kFont.width_of(legend.title + legend.low) + 14;
  const double each = kLength / static_cast<double>(legend.colours.size());
  std::string out = text_element({0, top + 9}, legend.title, kFont) +
                    text_element({left - 5, top + 9}, legend.low, kFont, "end");
  for (std::size_t i = 0; i < legend.colours.size(); ++i) {
    out += fmt::format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="10" fill="{}"/>)", left + each * i,
                       top, each + 0.5, legend.colours[i]);
  }
  return out + text_element({left + kLength + 5, top + 9}, legend.high, kFont);
}

std::string panel_elements(const Panel& panel, Pixel corner) {
  const MapView& view = panel.canvas.view();
  return fmt::format("<g transform=\"translate({} {})\">\n", corner.x, corner.y + kAbovePanel) +
         text_element({0, -25}, panel.heading, {.size = 14, .bold = true}) +
         text_element({0, -8}, panel.caption, {12, "#4a525c"}) +
         "<use xlink:href=\"#frame\" fill=\"#fbfaf7\"/>\n<g clip-path=\"url(#view)\">\n" +
         panel.canvas.elements() + "</g>\n<use xlink:href=\"#frame\" stroke=\"#d0d3d8\"/>\n" +
         legend_elements(panel.legend, view.height() + 9) + "</g>\n";
}

std::vector<std::string> footer_lines(const MapInfo& info, double width) {
  std::vector<std::string> lines;
  for (const std::string& text : {info.note, info.credit}) {
    if (text.empty()) continue;
    lines.emplace_back();
    for (const std::string_view word : split(text, ' ')) {
      if (kSmall.width_of(lines.back()) + kSmall.width_of(word) > width) lines.emplace_back();
      lines.back().append(word) += ' ';
    }
  }
  return lines;
}

}  // namespace

double panel_width(std::size_t panels) { return panels == 1 ? 960 : columns_for(panels) == 2 ? 640 : 560; }

std::string svg_page(std::string_view title, std::span<const Panel> panels) {
  const MapView& view = panels.front().canvas.view();
  const std::size_t columns = columns_for(panels.size());
  const double width = kGap + columns * (view.width() + kGap);
  std::string body = text_element({kGap, 32}, title, {.size = 20, .bold = true});
  double y = 42;
  for (std::size_t i = 0; i < panels.size(); ++i) {
    body += panel_elements(panels[i], {kGap + (i % columns) * (view.width() + kGap), y});
    if ((i + 1) % columns == 0 || i + 1 == panels.size()) y += kAbovePanel + view.height() + kBelowPanel;
  }
  for (const std::string& line : footer_lines(view.map().info(), width - 2 * kGap))
    body += text_element({kGap, y += 14}, line, kSmall);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" )"
      R"(viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" fill="none" stroke-linecap="round" stroke-linejoin="round">
<title>{2}</title>
<defs>
<rect id="frame" width="{3}" height="{4}"/>
<clipPath id="view"><use xlink:href="#frame"/></clipPath>
<g id="roads">{5}</g>
</defs>
<rect width="{0}" height="{1}" fill="#fff"/>
{6}</svg>
)",
      width, y + 12, xml_escaped(title), view.width(), view.height(), road_layer(view), body);
}

}  // namespace roadstar::output
