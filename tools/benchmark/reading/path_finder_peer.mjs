// Prints the metres of one route by geojson-path-finder: path_finder_peer.mjs PACKAGES FILE LAT,LON LAT,LON
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";

const [packages, file, ...ends] = process.argv.slice(2);
const PathFinder = createRequire(`${packages}/`)("geojson-path-finder").default;
const [start, goal] = ends.map((end) => ({
  type: "Feature",
  geometry: { type: "Point", coordinates: end.split(",").map(Number).reverse() },
}));
const finder = new PathFinder(JSON.parse(readFileSync(file, "utf8")));
process.stdout.write(`${1000 * finder.findPath(start, goal).weight}\n`);
