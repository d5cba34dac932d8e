// Real OSRM clients, with nothing changed but the URL.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { OSRM } from "@routingjs/osrm";
import { HERE, launchChromium, openPage, roadstarJson, scratchFile, serve } from "./support.js";

const browser = await launchChromium();
after(() => browser.close());

// A grid of streets, five by five, about 110 m apart.
function streets(t) {
  const five = [0, 1, 2, 3, 4];
  const id = (row, column) => 1 + 5 * row + column;
  const way = (number, name, ids) => `<way id="${number}">${ids.map((ref) => `<nd ref="${ref}"/>`).join("")}
    <tag k="highway" v="residential"/><tag k="name" v="${name}"/></way>`;
  return scratchFile(t, "grid.osm", `<?xml version="1.0"?><osm version="0.6">
    ${five.flatMap((row) => five.map((column) => `<node id="${id(row, column)}" lat="2.00${row}" lon="1.00${column}"/>`)).join("")}
    ${five.map((row) => way(1 + row, `Street ${row}`, five.map((column) => id(row, column)))).join("")}
    ${five.map((column) => way(6 + column, `Avenue ${column}`, five.map((row) => id(row, column)))).join("")}</osm>`);
}

const START = [2, 1.0005];
const END = [2.0035, 1.004];
const expected = (map, from, to) => roadstarJson("route", String(from), String(to), "--map", map);
const assertNear = (actual, wanted, within) => assert.ok(Math.abs(actual - wanted) <= within, `${actual} is not ${wanted}`);

// A page on another port of loopback, with Leaflet Routing Machine on it.
async function foreignPage(t) {
  const site = createServer((_, reply) => reply.end('<!doctype html><div id="map" style="height: 600px"></div>'));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const page = await openPage(t, browser, origin);
  for (const file of ["leaflet/dist/leaflet.js", "leaflet-routing-machine/dist/leaflet-routing-machine.js"])
    await page.addScriptTag({ path: join(HERE, "node_modules", file) });
  return { origin, page };
}

// Asks twice, because the second request carries the hints of the first reply.
const routeWithMachine = (page, address) => page.evaluate(async ([serviceUrl, ...points]) => {
  const control = L.Routing.control({ router: L.Routing.osrmv1({ serviceUrl }), defaultErrorHandler: () => {} });
  control.addTo(L.map("map").setView(points[0], 15));
  const ask = () => new Promise((resolve) => control.once("routesfound routingerror", resolve).setWaypoints(points));
  await ask();
  const { routes } = await ask();
  return routes && { ...routes[0].summary, last: routes[0].coordinates.at(-1) };
}, [`${address}/route/v1`, START, END]);

test("Leaflet Routing Machine draws the route and words its steps", async (t) => {
  const map = streets(t);
  const { origin, page } = await foreignPage(t);
  const route = await routeWithMachine(page, await serve(t, "--map", map, "--allow-origin", origin));
  const { distance, duration } = expected(map, START, END);
  assertNear(route.totalDistance, distance, 0.06);
  assertNear(route.totalTime, duration, 0.06);
  assert.deepEqual([route.last.lat, route.last.lng], END);
  assert.match(await page.locator(".leaflet-routing-alt").first().innerText(), /Head east on Street 0.*left onto Avenue 4.*arrived/s);
  assert.deepEqual(page.outside, []);
});

test("without --allow-origin, that page can read nothing", async (t) => {
  const { page } = await foreignPage(t);
  const address = await serve(t, "--map", streets(t));
  assert.equal(await routeWithMachine(page, address), undefined);
  const tile = await page.evaluate((src) => Object.assign(new Image(), { src }).decode().then(() => "shown", () => "blocked"),
    `${address}/api/tile?z=0&x=0&y=0`);
  assert.equal(tile, "blocked");
});

test("RoutingJS gets directions, a matrix and an error code", async (t) => {
  const map = streets(t);
  // Without its retry option, this client fails on any error before it reads the reply.
  const client = new OSRM({ baseUrl: await serve(t, "--map", map), retryOverQueryLimit: true, axiosOpts: { proxy: false } });
  const { directions } = await client.directions([START, END], "driving", { steps: true, overview: "full" });
  assert.equal(directions[0].feature.properties.distance, Math.round(expected(map, START, END).distance));
  assert.deepEqual(directions[0].feature.geometry.coordinates.at(-1), END);

  const { durations } = await client.matrix([START, END], "driving");
  assertNear(durations[1][0], expected(map, END, START).duration, 0.06);
  assertNear(durations[0][1], expected(map, START, END).duration, 0.06);
  await assert.rejects(client.directions([START, [50, 50]]), (error) => error.properties.errorCode === "NoSegment");
});
