export const $ = (selector) => document.querySelector(selector);

// Children that are strings become text, never markup: names from the map reach the page only this way.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function card(tag, tint, ...children) {
  const made = element(tag, { className: "card" }, ...children);
  if (tint) made.style.setProperty("--tint", tint);
  return made;
}

export function say(text, isTrouble = false) {
  $("#status").textContent = text && text[0].toUpperCase() + text.slice(1);
  $("#status").classList.toggle("trouble", isTrouble);
}
