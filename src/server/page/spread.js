// The compare view: three searches spread side by side, at the same number of expansions a second.
import { ask } from "./api.js";
import { $, card, element } from "./dom.js";
import { amount, counted, percentMore } from "./format.js";
import { Pane } from "./pane.js";

const SEARCHES = [
  { algorithm: "greedy", title: "Greedy", tint: "#d9772b", rule: "takes the node that looks nearest to the goal" },
  { algorithm: "ucs", title: "Uniform-cost", tint: "#8a55c8", rule: "takes the node that is cheapest to reach" },
  { algorithm: "astar", title: "A*", tint: "#12917f", rule: "takes the least cost so far plus estimate left" },
];
const MOST_SECONDS = 6;
const SECONDS_A_STEP = 0.45;

// Returns the controls, and a function that draws the present step again.
function player(panes, signal) {
  const max = Math.max(...panes.map(({ result }) => result.expanded));
  const stepsPerMs = max / Math.min(MOST_SECONDS, max * SECONDS_A_STEP || 1) / 1000;
  const slider = element("input", { type: "range", max, value: max, ariaLabel: "Expansions" });
  const button = element("button", {}, "Play");
  const draw = () => panes.forEach((pane) => pane.show(slider.valueAsNumber, max));
  let frame = 0;
  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    button.textContent = "Play";
  }
  function play() {
    const [first, start] = [slider.valueAsNumber % max || 0, performance.now()];
    button.textContent = "Pause";
    (function advance() {
      frame = requestAnimationFrame(advance);
      slider.value = Math.floor(first + (performance.now() - start) * stepsPerMs);
      draw();
      if (slider.valueAsNumber >= max) pause();
    })();
  }
  button.onclick = () => (frame ? pause() : play());
  slider.oninput = () => {
    pause();
    draw();
  };
  signal.addEventListener("abort", pause);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  return [element("div", { className: "player" }, button, slider), draw];
}

function verdict({ search, result }, least) {
  const { found, cost, unit, expanded } = result;
  const quality = cost > least ? percentMore(cost, least) : "the best";
  return card("p", search.tint, element("strong", {}, search.title),
    found ? `${amount(cost, unit)}, ${quality}` : "no route",
    element("small", {}, `${counted(expanded, "expansion")}; ${search.rule}`));
}

export async function showSpread({ query: { from, to, cost, avoid }, info, scene, signal }) {
  const panes = await Promise.all(SEARCHES.map(async (search) =>
    new Pane(search, await ask("spread", { from, to, cost, avoid, algorithm: search.algorithm }, signal))));
  scene.begin([]);
  const race = element("div", { className: "race" }, element("h2", {}, "Nodes expanded"),
    ...panes.map((pane) => element("div", {}, pane.search.title, pane.bar)));
  $("#spread").replaceChildren(...panes.map((pane) => pane.element), race);
  $("#spread").hidden = false;
  for (const pane of panes) pane.open(info);
  const bounds = panes.reduce((all, pane) => all.extend(pane.bounds()), L.latLngBounds([]));
  const frame = () => panes.forEach((pane) => pane.frame(bounds.isValid() ? bounds : scene.stage.map.getBounds()));
  frame();

  const [controls, draw] = player(panes, signal);
  draw();
  addEventListener("resize", () => {
    frame();
    draw();
  }, { signal });
  scene.layer.addLayer(L.layerGroup().on("remove", () => {
    panes.forEach((pane) => pane.stage.map.remove());
    $("#spread").hidden = true;
  }));
  const least = Math.min(...panes.map(({ result }) => result.cost ?? Infinity));
  $("#result").append(controls, ...panes.map((pane) => verdict(pane, least)));
}
