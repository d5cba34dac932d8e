import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium, openPage, roadstarJson, scratchFile, serve, shared } from "./support.js";

const browser = await launchChromium();
after(() => browser.close());

const ARAD_TO_BUCHAREST = "/?from=Arad&to=Bucharest";
const romania = async (t, path, options) => openPage(t, browser, (await serve(t, "--map", "romania")) + path, options);
const shows = (page, text) => page.locator("#result .card", { hasText: text }).first().waitFor();
const params = (page) => new URL(page.url()).searchParams;

// Where a town's dot is, once the labels have settled.
async function dot(page, name) {
  await page.locator("#map[aria-busy=false]").waitFor();
  const { x, y, width } = await page.locator("#map .town", { hasText: name }).boundingBox();
  return [x + width / 2, y + width / 2];
}

test("two towns, typed with completion on the keyboard alone, give the route and its alternative", async (t) => {
  const page = await romania(t, "/");
  await page.getByText("to set the start").waitFor();
  await page.keyboard.press("Tab");
  for (const [typed, name] of [["ara", "Arad"], ["bucu", "Bucharest"]]) {
    await page.keyboard.press("Tab");
    await page.keyboard.insertText(typed);
    await page.getByRole("option", { name }).waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
  }
  await shows(page, "418 km");
  assert.match(await page.locator(".steps").innerText(), /Arad.*Sibiu.*Rimnicu Vilcea.*Pitesti.*Bucharest/s);
  await page.getByRole("button", { name: "450 km" }).press("Enter");
  assert.match(await page.locator(".steps").innerText(), /Fagaras/);
  assert.deepEqual(page.outside, []);
});

test("the URL holds the query, through a reload and the back button", async (t) => {
  const page = await romania(t, ARAD_TO_BUCHAREST);
  await shows(page, "418 km");
  await page.getByLabel("Search").selectOption("greedy");
  await shows(page, "Not sure to be the best");
  await page.reload();
  await shows(page, "greedy expanded 3 nodes");
  await page.goBack();
  await shows(page, "Best route · hierarchy expanded");
  assert.equal(params(page).has("algorithm"), false);
});

test("the ends can be clicked and dragged", async (t) => {
  const page = await romania(t, "/");
  await page.locator(".town").first().waitFor();
  const [arad, sibiu, craiova] = [await dot(page, "Arad"), await dot(page, "Sibiu"), await dot(page, "Craiova")];
  await page.mouse.click(...arad);
  await page.getByText("to set the goal").waitFor();
  await page.mouse.click(...sibiu);
  await shows(page, /^140 km/);
  const { x, y } = await page.locator("#map .pin.to").boundingBox();
  await page.mouse.move(x + 13, y + 13);
  await page.mouse.down();
  await page.mouse.move(x + 13, y + 17); // Leaflet picks the pin up only after this move.
  await page.mouse.move(craiova[0], craiova[1] - 17, { steps: 5 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.mouse.up();
  await shows(page, /^366 km/);
  await page.waitForURL(/to=44.31667,23.8$/);
});

test("a click closes a road, and its button opens it again", async (t) => {
  const page = await romania(t, ARAD_TO_BUCHAREST);
  await shows(page, "418 km");
  const [from, to] = [await dot(page, "Pitesti"), await dot(page, "Bucharest")];
  await page.getByRole("button", { name: "Close a road" }).click();
  await page.mouse.click((from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
  await shows(page, /450 km.*Best route/);
  assert.equal(await page.locator("path.closed").count(), 1);
  await page.reload();
  await page.getByRole("button", { name: /Open .*Pitesti.* again/ }).click();
  await shows(page, /418 km.*Best route/);
});

test("three searches spread side by side, with the command line's figures", async (t) => {
  const page = await romania(t, `${ARAD_TO_BUCHAREST}&view=compare`);
  await page.locator(".pane", { hasText: "3 expanded · 450 km" }).waitFor();
  await page.getByLabel("Expansions").fill("4");
  assert.deepEqual(await page.locator(".pane small").allInnerTexts(), ["3 expanded · 450 km", "4 expanded", "4 expanded"]);
  await page.getByLabel("Expansions").press("End");
  const expected = ["greedy", "ucs", "astar"]
    .map((name) => roadstarJson("route", "Arad", "Bucharest", "--map", "romania", "--algorithm", name))
    .map(({ expanded, cost }) => `${expanded} expanded · ${cost} km`);
  assert.deepEqual(await page.locator(".pane small").allInnerTexts(), expected);
  await page.locator(".tabs").getByText("Route").click();
  await shows(page, "Best route");
  assert.equal(await page.locator("#spread").isVisible(), false);
});

test("reach lists the towns in each band", async (t) => {
  const page = await romania(t, "/?view=reach&from=Arad&within=100,140");
  await shows(page, "Within");
  assert.deepEqual(await page.locator("#result small").allInnerTexts(), ["Arad, Zerind", "Timisoara, Sibiu"]);
});

test("reach is drawn in one piece over the antimeridian", async (t) => {
  const geometry = { type: "LineString", coordinates: [[179.9, -17], [-179.9, -17]] };
  const roads = { type: "FeatureCollection", features: [{ type: "Feature", properties: {}, geometry }] };
  const address = await serve(t, "--map", scratchFile(t, "roads.geojson", JSON.stringify(roads)));
  const page = await openPage(t, browser, `${address}/?view=reach&from=id:1&within=50km`);
  await shows(page, "Within");
  // The view frames the area, so its colour runs unbroken across the middle.
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#map canvas");
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0.3 * width, height / 2 + 10, 0.4 * width, 1);
    return data.every((value, i) => i % 4 !== 3 || value > 0);
  });
});

test("a mistake is explained, and leaves no old route", async (t) => {
  const page = await romania(t, ARAD_TO_BUCHAREST);
  await shows(page, "418 km");
  await page.getByLabel("To", { exact: true }).fill("Bukarest");
  await page.keyboard.press("Enter");
  await page.getByText(/did you mean "Bucharest/).waitFor();
  assert.equal(await page.locator("path.route, #result .card").count(), 0);
});

test("the page draws the map's roads itself, and asks for a background only when told to", async (t) => {
  const page = await romania(t, ARAD_TO_BUCHAREST);
  await shows(page, "418 km");
  await page.waitForFunction(() => !document.querySelector("img.leaflet-tile:not(.leaflet-tile-loaded)"));
  const [from, to] = [await dot(page, "Lugoj"), await dot(page, "Mehadia")];
  const opacityAt = (point) => page.evaluate(([x, y]) => {
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    for (const tile of document.querySelectorAll("img.leaflet-tile-loaded")) {
      const { left, top, width, height } = tile.getBoundingClientRect();
      context.drawImage(tile, left, top, width, height);
    }
    return Math.max(...context.getImageData(x - 2, y - 2, 5, 5).data.filter((_, i) => i % 4 === 3));
  }, point);
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  assert.ok((await opacityAt(middle)) > 150);
  assert.equal(await opacityAt([middle[0] + 30, middle[1] - 10]), 0);
  assert.deepEqual(page.outside, []);
  const asked = page.waitForEvent("requestfailed", (request) => request.url().includes("tile.openstreetmap.org"));
  await page.getByLabel("Background map").check();
  await asked;
});

test("names stay text", async (t) => {
  const name = '<img src=x class="planted">';
  const map = scratchFile(t, "map.json", JSON.stringify({
    name, note: name, credit: name, unit: name,
    towns: [{ name, x: 0, y: 0 }, { name: "B", x: 10, y: 10 }],
    roads: [{ from: name, to: "B", name, cost: 20 }, { from: name, to: "B", name, cost: 21 }],
  }));
  const address = await serve(t, "--map", map);
  for (const view of ["route", "compare", "reach"]) {
    const page = await openPage(t, browser, `${address}/?${new URLSearchParams({ view, from: name, to: "B", avoid: "#2" })}`);
    await shows(page, name);
    await page.locator(".town", { hasText: name }).first().waitFor();
    await page.getByLabel("From", { exact: true }).fill("<img");
    await page.getByRole("option", { name }).first().waitFor();
    assert.equal(await page.locator(".planted").count(), 0);
  }
});

test("a map without coordinates still gives routes", async (t) => {
  const address = await serve(t, "--map", scratchFile(t, "roads.csv", "from,to,cost\nA,B,2\nB,C,3\n"));
  const page = await openPage(t, browser, `${address}/?from=A&to=C`);
  await shows(page, /^5/);
  assert.equal(await page.getByText("nothing to draw").isVisible(), true);
});

test("on a phone, the map, the ends and the answer fit the screen", async (t) => {
  const page = await romania(t, ARAD_TO_BUCHAREST, { viewport: { width: 360, height: 740 }, isMobile: true });
  await shows(page, "418 km");
  for (const selector of ["#map", "#map .pin.from", "#map .pin.to", "[name=to]", ".card strong"]) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 740, selector);
  }
});

const monaco = shared("osm/monaco.osm.pbf");
test("streets get turn-by-turn directions", { skip: monaco.skip }, async (t) => {
  const [from, to] = ["43.7311,7.4197", "43.7456,7.4313"];
  const page = await openPage(t, browser, `${await serve(t, "--map", monaco.path)}/?from=${from}&to=${to}`);
  await shows(page, "Best route");
  const rows = await page.locator(".steps button").allInnerTexts();
  const { steps } = roadstarJson("route", from, to, "--map", monaco.path);
  assert.deepEqual(rows.map((row) => row.split("\n")[1]), steps.map((step) => step.instruction));
});
