// The route view: the best route and its alternatives, with the directions of the chosen one.
import { ask } from "./api.js";
import { $, card, element } from "./dom.js";
import { amount, counted, isTime, percentMore } from "./format.js";
import { latLngOf } from "./stage.js";

const EXACT = ["", "astar", "ucs"];
const MOST_ROWS = 400;
const SIGNS = {
  depart: "●", arrive: "◉", roundabout: "↻", uturn: "↶", straight: "↑",
  left: "←", "slight left": "↖", "sharp left": "↙", right: "→", "slight right": "↗", "sharp right": "↘",
};

// Each step starts where the distances of those before it end.
function streetRows(route, line) {
  let [index, walked, wanted] = [0, 0, 0];
  const stretch = route.distance / line.slice(1).reduce((sum, point, i) => sum + point.distanceTo(line[i]), 0);
  return route.steps.map((step) => {
    while (index + 1 < line.length && walked < wanted - 1) walked += stretch * line[index].distanceTo(line[++index]);
    wanted += step.distance;
    const sign = SIGNS[step.type] ?? SIGNS[step.modifier];
    return { sign, text: step.instruction, aside: step.distance ? amount(step.distance, "m") : "", at: line[index] };
  });
}

// The named places on the way, and the cost so far. A short route lists its junctions too.
function townRows({ path, roads, unit }) {
  const isEnd = (i) => i === 0 || i === path.length - 1;
  return path.flatMap((node, i) => {
    if (!node.name && !isEnd(i) && path.length > 30) return [];
    const road = roads[i - 1]?.name ?? roads[i - 1]?.ref;
    return {
      sign: isEnd(i) ? SIGNS[i === 0 ? "depart" : "arrive"] : "·",
      text: (node.name ?? node.id) + (road ? `, by ${road}` : ""),
      aside: amount(node.cost, unit),
      at: latLngOf(node),
    };
  });
}

function directions(rows, stage, zoom) {
  const show = (at) => at && stage.map.setView(at, Math.max(stage.map.getZoom(), zoom));
  const item = ({ sign, text, aside, at }) =>
    element("li", {}, element("button", { onclick: () => show(at) },
      element("span", { className: "sign", ariaHidden: "true" }, sign), text, element("small", {}, aside)));
  const list = element("ol", { className: "steps", ariaLabel: "Directions" }, ...rows.slice(0, MOST_ROWS).map(item));
  if (rows.length > MOST_ROWS) list.append(element("li", {}, `and ${counted(rows.length - MOST_ROWS, "more step")}`));
  return list;
}

function summary(route, best, info) {
  const other = isTime(route.unit) ? [route.distance, "m"] : [route.duration, "s"];
  const verdict = !route.optimal ? "Not sure to be the best" : info.overview ? "Best on this map" : "Best route";
  const detail = route === best
    ? `${verdict} · ${route.algorithm} expanded ${counted(route.expanded, "node")}`
    : `Alternative · ${percentMore(route.cost, best.cost)}`;
  return [element("strong", {}, amount(route.cost, route.unit)), other[0] === undefined ? "" : amount(...other),
    element("small", {}, detail)];
}

export async function showRoute({ query: { from, to, cost, algorithm, avoid }, info, scene, signal }) {
  const alternatives = EXACT.includes(algorithm) && !scene.dragging ? 2 : "";
  const best = await ask("route", { from, to, cost, algorithm, avoid, alternatives }, signal);
  const { stage, layer } = scene;
  const routes = [best, ...(best.alternatives ?? [])];
  const lines = best.lines.map((points) => stage?.line(points) ?? []);
  const ends = best.found && lines[0].length > 0 ? [lines[0][0], lines[0].at(-1)] : [best.start, best.end];
  scene.begin(ends);
  if (!best.found) throw new Error(`No route: ${best.reason}.`);

  const cards = routes.map((route) => card("button", null, ...summary(route, best, info)));
  const steps = element("div");
  function choose(chosen) {
    layer.clearLayers();
    for (const i of [...routes.keys()].sort((a, b) => (a === chosen) - (b === chosen))) {
      cards[i].ariaPressed = String(i === chosen);
      L.polyline(lines[i], { color: "white", weight: 8, interactive: false }).addTo(layer);
      L.polyline(lines[i], { color: i === chosen ? "#1d5fd1" : "#8fabd8", weight: 5, className: "route" })
        .on("click", (event) => {
          if (scene.closing()) return;
          L.DomEvent.stop(event);
          choose(i);
        })
        .addTo(layer);
    }
    const route = routes[chosen];
    steps.replaceChildren(directions(route.steps ? streetRows(route, lines[chosen]) : townRows(route), stage, route.steps ? 17 : 0));
  }
  cards.forEach((button, i) => (button.onclick = () => choose(i)));
  $("#result").append(...cards, steps);
  choose(0);
  scene.show(L.latLngBounds(lines.flat()));
}
