// Closed roads: a click closes the road under it or opens it again, and each has a button in the panel.
import { ask } from "./api.js";
import { $, element } from "./dom.js";

const CLICK_PIXELS = 20;

const keyOf = (road) => `#${road.number}`;
const isRoad = (thing) => /^#\d+$/.test(thing);

// What `avoid` becomes after a click, or nothing if no road is there.
export async function toggleRoadAt(stage, position, avoid) {
  const { roads, pixels } = await stage.roadsAt(position);
  if (pixels > CLICK_PIXELS) return null;
  const keys = roads.map(keyOf);
  return avoid.includes(keys[0]) ? avoid.filter((thing) => !keys.includes(thing)) : [...new Set([...avoid, ...keys])];
}

export async function showClosures({ query: { avoid }, info, scene, signal }, onChange) {
  const called = avoid.filter(isRoad);
  const roads = called.length > 0 ? await ask("roads", { called }, signal) : [];
  const names = new Map(roads.map((road) =>
    [keyOf(road), road.name ?? road.ref ?? (info.streets ? "Unnamed road" : `${road.from} – ${road.to}`)]));
  const chip = (thing) => {
    const name = names.get(thing) ?? thing;
    const onclick = () => onChange(avoid.filter((other) => other !== thing));
    return element("li", {}, element("button", { onclick, ariaLabel: `Open ${name} again` }, `${name} ×`));
  };
  $("#closures").replaceChildren(...avoid.filter((thing) => !info.classes.includes(thing)).map(chip));
  scene.closed.clearLayers();
  for (const road of scene.stage ? roads : []) {
    const style = { color: "#c5362c", weight: 6, dashArray: "1 8", interactive: false, className: "closed" };
    L.polyline(scene.stage.line(road.line), style).addTo(scene.closed);
  }
}
