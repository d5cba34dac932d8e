// A Leaflet map that shows the served map's own roads and towns.
import { ask, latestOnly } from "./api.js";
import { element } from "./dom.js";

export const TILE = 256;
const MOST_LABELS = 300;
const JUNCTION_PIXELS = 8;
const PIN_HEIGHT = 34;
const LETTER_WIDTH = 7.5;

export const latLng = ([x, y]) => L.latLng(y, x);
// Nothing for a place without a position.
export const latLngOf = ({ lat, lon, x = lon, y = lat }) => (x === undefined ? null : L.latLng(y, x));

function crsOf({ surface, square: [[left, top], [right]] }) {
  if (surface === "earth") return L.CRS.EPSG3857;
  const scale = TILE / (right - left);
  return { ...L.CRS.Simple, transformation: new L.Transformation(scale, -left * scale, -scale, top * scale) };
}

export class Stage {
  constructor(container, info, options = {}) {
    this.onEarth = info.surface === "earth";
    const maxZoom = this.onEarth ? 19 : 14;
    this.map = L.map(container, { crs: crsOf(info), maxZoom, zoomSnap: 0.25, attributionControl: false, ...options });
    const bounds = this.onEarth ? undefined : L.latLngBounds(info.square.map(latLng));
    L.tileLayer("api/tile?z={z}&x={x}&y={y}", { maxZoom, bounds, zIndex: 2, updateWhenZooming: false }).addTo(this.map);
    this.towns = L.layerGroup().addTo(this.map);
    const label = latestOnly((signal) => this.labelTowns(signal), () => this.towns.clearLayers());
    this.map.on("moveend", () => label());
    this.map.on("unload", () => (this.removed = true));
  }

  // The line, without a jump where it crosses the antimeridian. It starts within half a turn of `last`.
  line(points, last = points[0]?.[0]) {
    return points.map(([x, y]) => latLng([(last = this.onEarth ? x + 360 * Math.round((last - x) / 360) : x), y]));
  }

  // The nearest road and its twin, the nearest point on it, and how many pixels away that is.
  async roadsAt(position, signal) {
    const { map } = this;
    const wrapped = map.wrapLatLng(position);
    const roads = await ask("roads", { near: `${wrapped.lng},${wrapped.lat}` }, signal);
    if (roads.length === 0) return { roads, point: wrapped, pixels: Infinity };
    const line = this.line(roads[0].line);
    const at = map.project(wrapped);
    const corners = line.map((point) => map.project(point));
    const foot = corners
      .map((corner, i) => L.LineUtil.closestPointOnSegment(at, corner, corners[i - 1] ?? corner))
      .reduce((best, point) => (point.distanceTo(at) < best.distanceTo(at) ? point : best));
    const junction = [0, line.length - 1].find((i) => corners[i].distanceTo(foot) <= JUNCTION_PIXELS);
    return { roads, point: map.wrapLatLng(line[junction] ?? map.unproject(foot)), pixels: foot.distanceTo(at) };
  }

  // The nearest point on a road, however far that is, written as the server takes a place.
  async placeNear(position, signal) {
    const { lat, lng } = (await this.roadsAt(position, signal)).point;
    const short = (value) => Number(this.onEarth ? value.toFixed(6) : value.toPrecision(10));
    return this.onEarth ? `${short(lat)},${short(lng)}` : `xy:${short(lng)},${short(lat)}`;
  }

  frame(bounds, padding = 40) {
    if (!bounds.isValid()) return;
    const room = { paddingTopLeft: [padding, Math.max(padding, PIN_HEIGHT)], paddingBottomRight: [1.5 * padding, padding] };
    this.map.fitBounds(bounds, { ...room, animate: false, maxZoom: this.map.getMaxZoom() - 2 });
  }

  // The largest towns first, each where it has room.
  async labelTowns(signal) {
    this.map.getContainer().ariaBusy = "true";
    const towns = await ask("places", { box: this.map.getBounds().toBBoxString(), limit: MOST_LABELS }, signal);
    if (this.removed) return;
    const margin = towns.length > MOST_LABELS / 5 ? 16 : 0;
    const taken = [];
    this.towns.clearLayers();
    for (const town of towns) {
      const at = this.map.latLngToContainerPoint(latLngOf(town));
      const room = L.bounds(at.subtract([4 + margin, 7 + margin]), at.add([10 + LETTER_WIDTH * town.name.length, 7 + margin]));
      if (taken.some((other) => other.intersects(room))) continue;
      taken.push(room);
      const icon = L.divIcon({ className: "town", iconSize: [7, 7], html: element("span", {}, town.name) });
      L.marker(latLngOf(town), { icon, interactive: false, keyboard: false }).addTo(this.towns);
    }
    this.map.getContainer().ariaBusy = "false";
  }
}

export function pin(end, position, options = {}) {
  const icon = L.divIcon({ className: `pin ${end}`, iconSize: [26, 26], iconAnchor: [13, PIN_HEIGHT], html: end === "from" ? "A" : "B" });
  return L.marker(position, { icon, zIndexOffset: 10000, keyboard: false, ...options });
}
