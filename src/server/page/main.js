// Ties the form, the URL and the views together: every change goes into the URL, and the page shows the URL.
import { ask, latestOnly } from "./api.js";
import { showClosures, toggleRoadAt } from "./closures.js";
import { addCompletion } from "./completion.js";
import { $, element, say } from "./dom.js";
import { counted } from "./format.js";
import { readQuery, writeQuery } from "./query.js";
import { showReach, usualLimits } from "./reach.js";
import { showRoute } from "./route.js";
import { Scene } from "./scene.js";
import { showSpread } from "./spread.js";

const VIEWS = { route: showRoute, compare: showSpread, reach: showReach };
const FIELDS = ["view", "from", "to", "cost", "algorithm", "within"];

const form = $("#query");
const info = await ask("map");
const scene = new Scene(info, { onClick, onDrag });
let shown = null;

function describeMap() {
  $("#about").textContent = [info.name, counted(info.nodes, "node"), counted(info.roads, "road")].filter(Boolean).join(" · ");
  $("#note").textContent = `${info.note} ${info.credit}`;
  $("#credit").textContent = info.credit;
  $("#cost").hidden = info.costs.length < 2;
  form.cost.append(...info.costs.map(({ name }) => element("option", { value: name === info.cost ? "" : name }, name)));
  $("#classes").append(...info.classes.map((value) =>
    element("label", {}, element("input", { type: "checkbox", name: "avoid", value }), ` No ${value}`)));
  for (const part of document.querySelectorAll(".needs-positions")) part.hidden = !scene.stage;
}

function fillForm(query) {
  for (const name of FIELDS) form[name].value = query[name];
  for (const box of $("#classes").querySelectorAll("input")) box.checked = query.avoid.includes(box.value);
  for (const part of document.querySelectorAll("[data-views]")) part.hidden = !part.dataset.views.includes(query.view);
  form.within.placeholder = usualLimits(info, query.cost);
  document.title = `${[query.from, query.to].filter(Boolean).join(" to ") || info.name || "Map"} – roadstar`;
}

function readForm() {
  const closed = readQuery().avoid.filter((thing) => !info.classes.includes(thing));
  const fields = Object.fromEntries(FIELDS.map((name) => [name, form[name].value.trim()]));
  return { ...fields, avoid: [...new FormData(form).getAll("avoid"), ...closed] };
}

async function showPrompt({ query, signal }) {
  const place = query.from || query.to;
  const start = place ? (await ask("route", { from: place, to: place }, signal)).start : null;
  scene.begin(query.from ? [start] : [null, start]);
  const typed = info.places > 0 ? "a place" : "a node's id";
  say(`Type ${typed}${scene.stage ? " or click the map" : ""} to set the ${query.from ? "goal" : "start"}.`);
}

function showError(error) {
  $("#result").replaceChildren();
  scene.layer.clearLayers();
  say(error instanceof TypeError ? `The server does not answer: ${error.message}` : error.message, true);
  shown = null;
  document.body.ariaBusy = "false";
}

const render = latestOnly(
  async (signal, query) => {
    const context = { query, info, scene, signal };
    const isComplete = query.from && (query.to || query.view === "reach");
    document.body.ariaBusy = "true";
    await showClosures(context, (avoid) => change({ avoid }, true));
    await (isComplete ? VIEWS[query.view] : showPrompt)(context);
    document.body.ariaBusy = "false";
  },
  showError,
);

function showUrl(keepView = false) {
  if (shown === location.search && !keepView) return;
  shown = location.search;
  scene.keepView = keepView;
  fillForm(readQuery());
  render(readQuery());
}

function change(changes = {}, keepView = false) {
  writeQuery({ ...readForm(), ...changes });
  showUrl(keepView);
}

const moveEnd = latestOnly(async (signal, end, position) => {
  const place = await scene.stage.placeNear(position, signal);
  if (!scene.dragging) return change({ [end]: place }, true);
  scene.keepView = true;
  render({ ...readQuery(), [end]: place });
}, showError);

async function onClick(position) {
  const query = readQuery();
  if (!scene.closing()) return moveEnd(query.from && query.view !== "reach" ? "to" : "from", position);
  const avoid = await toggleRoadAt(scene.stage, position, query.avoid).catch(showError);
  if (avoid) change({ avoid }, true);
}

// A route follows the pin as fast as the server answers. The other views wait until it is let go.
function onDrag(end, position) {
  if (scene.dragging && (document.body.ariaBusy === "true" || readQuery().view !== "route")) return;
  document.body.ariaBusy = "true";
  moveEnd(end, position);
}

describeMap();
for (const input of [form.from, form.to]) addCompletion(input, info.surface, change);
form.addEventListener("change", ({ target }) => change(target === form.cost ? { within: "" } : {}));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  change();
});
$("#swap").onclick = () => change({ from: form.to.value, to: form.from.value });
addEventListener("popstate", () => showUrl());
showUrl();
