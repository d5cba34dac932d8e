// Turns a text field into a combobox of the map's places.
import { ask, latestOnly } from "./api.js";
import { element } from "./dom.js";

const MOST = 7;

// A place with a twin in the list goes by its id or its position.
function textFor(place, places, surface) {
  const isUnique = (key) => places.every((other) => other === place || other[key] !== place[key]);
  if (isUnique("full_name")) return place.full_name;
  if (place.id) return `id:${place.id}`;
  return surface === "earth" ? `${place.lat},${place.lon}` : `xy:${place.x},${place.y}`;
}

export function addCompletion(input, surface, onChoice) {
  const list = element("ul", { id: `${input.name}-places`, role: "listbox", ariaLabel: "Places", hidden: true });
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);
  input.after(list);
  let places = [];
  let active = -1;

  function highlight(index) {
    active = index;
    [...list.children].forEach((option, i) => (option.ariaSelected = String(i === index)));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function choose(index) {
    input.value = textFor(places[index], places, surface);
    suggest("");
    onChoice();
  }

  function show(found) {
    places = found;
    const option = (place, i) =>
      element("li", { id: `${list.id}-${i}`, role: "option", onclick: () => choose(i) }, place.name,
        element("small", {}, place.full_name.slice(place.name.length + 2)));
    list.replaceChildren(...places.map(option));
    list.hidden = places.length === 0;
    input.ariaExpanded = String(!list.hidden);
    highlight(-1);
  }

  const suggest = latestOnly(
    async (signal, text) => show(text ? await ask("places", { text, limit: MOST }, signal) : []),
    () => show([]),
  );

  input.addEventListener("input", () => {
    highlight(-1);
    suggest(input.value.trim());
  });
  input.addEventListener("blur", () => suggest(""));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && places.length > 0) {
      event.preventDefault();
      highlight((Math.max(active, step < 0 ? 0 : -1) + step + places.length) % places.length);
    } else if (["Enter", "Tab"].includes(event.key) && active >= 0) {
      choose(active);
    } else if (["Enter", "Escape"].includes(event.key)) {
      suggest("");
    }
  });
}
