// The URL holds the whole query, so that a link, a reload and the back button all work.
import { searchParams } from "./api.js";

const VIEWS = ["route", "compare", "reach"];
const TEXTS = ["from", "to", "cost", "algorithm", "within"];

export function readQuery() {
  const params = new URLSearchParams(location.search);
  return {
    ...Object.fromEntries(TEXTS.map((name) => [name, params.get(name) ?? ""])),
    view: VIEWS.find((view) => view === params.get("view")) ?? "route",
    avoid: params.getAll("avoid"),
  };
}

export function writeQuery(query) {
  const text = String(searchParams({ ...query, view: query.view === "route" ? "" : query.view }));
  const search = text && `?${text.replaceAll("%2C", ",")}`;
  if (search !== location.search) history.pushState(null, "", location.pathname + search);
}
