// The reach view: what lies within some costs of the start.
import { ask } from "./api.js";
import { $, card, element } from "./dom.js";
import { amount, isTime } from "./format.js";
import { latLng } from "./stage.js";

const TINTS = ["#0b7a75", "#3aa76d", "#a5b82e", "#e9a23b"];
const MOST_NAMED = 12;
// Beyond this many roads, the areas alone keep the page quick.
const MOST_ROADS = 100000;

// Three round costs that cover a fair part of the map.
export function usualLimits(info, costName) {
  const cost = info.costs.find(({ name }) => name === (costName || info.cost)) ?? info.costs[0];
  if (info.streets) return cost.unit === "s" ? "5min, 10min, 15min" : "2km, 4km, 6km";
  if (info.overview && isTime(cost.unit)) return "1h, 2h, 3h";
  if (info.overview) return "100km, 200km, 300km";
  const step = Number((cost.typical * Math.max(1, Math.sqrt(info.nodes) / 25)).toPrecision(1));
  return [1, 2, 3].map((times) => Number((step * times).toPrecision(2))).join(", ");
}

function townsText(towns) {
  const more = towns.length > MOST_NAMED ? ` and ${towns.length - MOST_NAMED} more` : "";
  return towns.slice(0, MOST_NAMED).map(({ name }) => name).join(", ") + more;
}

// An area comes cut at the antimeridian. Its parts are drawn side by side, and the cut gets no outline.
function withoutCut(ring) {
  const lines = [];
  ring.forEach((point, i) => {
    if (i === 0 || (Math.abs(point.lng) === 180 && point.lng === ring[i - 1].lng)) lines.push([]);
    lines.at(-1).push(point);
  });
  return lines;
}

export async function showReach({ query: { from, cost, avoid, within }, info, scene, signal }) {
  const limits = (within || usualLimits(info, cost)).split(/[,;]/).map((limit) => limit.trim());
  const format = info.roads > MOST_ROADS ? "areas" : "geojson";
  const [{ features }, { start }] = await Promise.all([
    ask("reach", { from, cost, avoid, within: limits, format }, signal),
    ask("route", { from, to: from }, signal),
  ]);
  scene.begin([start]);
  const ofKind = (kind) => features.filter(({ properties }) => properties.kind === kind);
  const bands = ofKind("area").map(({ properties }) => properties).reverse();
  const tintOf = ({ within }) =>
    TINTS[Math.round((bands.findIndex((band) => band.within === within) * (TINTS.length - 1)) / Math.max(bands.length - 1, 1))];

  const startLon = start.lon ?? 0;
  const bounds = L.latLngBounds([]);
  const style = { interactive: false, renderer: scene.canvas };
  for (const { geometry, properties } of ofKind("area")) {
    const color = tintOf(properties);
    for (const polygon of geometry.coordinates) {
      const rings = polygon.map((ring) => ring.map(latLng));
      const shift = scene.stage.onEarth ? 360 * Math.round((startLon - L.latLngBounds(rings[0]).getCenter().lng) / 360) : 0;
      const beside = (lines) => lines.map((line) => line.map(({ lat, lng }) => L.latLng(lat, lng + shift)));
      const area = L.polygon(beside(rings), { ...style, color, stroke: false, fillOpacity: 0.2 });
      bounds.extend(area.addTo(scene.layer).getBounds());
      L.polyline(beside(scene.stage.onEarth ? rings.flatMap(withoutCut) : rings), { ...style, color, weight: 1 }).addTo(scene.layer);
    }
  }
  for (const { geometry, properties } of ofKind("roads")) {
    const lines = geometry.coordinates.map((points) => scene.stage.line(points, startLon));
    L.polyline(lines, { ...style, color: tintOf(properties), weight: info.streets ? 1 : 2.5 }).addTo(scene.layer);
  }

  const towns = ofKind("town").map(({ properties }) => properties);
  $("#result").append(...bands.map((band, i) => {
    const inBand = towns.filter(({ cost }) => cost <= band.within && (i === 0 || cost > bands[i - 1].within));
    return card("p", tintOf(band), element("strong", {}, `Within ${amount(band.within, band.unit)}`),
      element("small", {}, townsText(inBand)));
  }));
  scene.show(bounds);
}
