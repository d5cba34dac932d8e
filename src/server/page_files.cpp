#include "base/choice.hpp"
#include "base/embed.hpp"
#include "server/service.hpp"

ROADSTAR_EMBED(leaflet_js, "leaflet.min.js")
ROADSTAR_EMBED(leaflet_css, "leaflet.css")
ROADSTAR_EMBED(page_html, "index.html")
ROADSTAR_EMBED(page_css, "page.css")
ROADSTAR_EMBED(page_main, "main.js")
ROADSTAR_EMBED(page_api, "api.js")
ROADSTAR_EMBED(page_closures, "closures.js")
ROADSTAR_EMBED(page_completion, "completion.js")
ROADSTAR_EMBED(page_dom, "dom.js")
ROADSTAR_EMBED(page_format, "format.js")
ROADSTAR_EMBED(page_pane, "pane.js")
ROADSTAR_EMBED(page_query, "query.js")
ROADSTAR_EMBED(page_reach, "reach.js")
ROADSTAR_EMBED(page_route, "route.js")
ROADSTAR_EMBED(page_scene, "scene.js")
ROADSTAR_EMBED(page_spread, "spread.js")
ROADSTAR_EMBED(page_stage, "stage.js")

namespace roadstar::server {
namespace {

constexpr Choice<std::string_view (*)()> kFiles[] = {
    {"/", page_html},
    {"/page.css", page_css},
    {"/leaflet.css", leaflet_css},
    {"/leaflet.js", leaflet_js},
    {"/main.js", page_main},
    {"/api.js", page_api},
    {"/closures.js", page_closures},
    {"/completion.js", page_completion},
    {"/dom.js", page_dom},
    {"/format.js", page_format},
    {"/pane.js", page_pane},
    {"/query.js", page_query},
    {"/reach.js", page_reach},
    {"/route.js", page_route},
    {"/scene.js", page_scene},
    {"/spread.js", page_spread},
    {"/stage.js", page_stage},
};

// Only the page's own scripts run, no other page may frame it, and it reaches out for nothing but the
// background tiles that the user asks for.
constexpr std::string_view kPolicy =
    "default-src 'self'; img-src 'self' data: https://tile.openstreetmap.org; base-uri 'none'; "
    "frame-ancestors 'none'";

}  // namespace

std::optional<Response> page_file(std::string_view path) {
  const auto content = find_choice(kFiles, path);
  if (!content) return std::nullopt;
  const std::string_view type = path == "/"              ? "text/html; charset=utf-8"
                                : path.ends_with(".css") ? "text/css; charset=utf-8"
                                                         : "text/javascript; charset=utf-8";
  return Response{200, std::string((*content)()), type, {{"Content-Security-Policy", std::string(kPolicy)}}};
}

}  // namespace roadstar::server
