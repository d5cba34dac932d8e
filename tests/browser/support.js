import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const HERE = fileURLToPath(new URL(".", import.meta.url));
const PROGRAM = resolve(process.env.ROADSTAR ?? join(HERE, "../../build/roadstar"));

export const roadstarJson = (...words) =>
  JSON.parse(execFileSync(PROGRAM, [...words, "--format", "json"], { stdio: ["ignore", "pipe", "ignore"] }));

// Starts the real server for the length of a test, and returns its address.
export async function serve(t, ...options) {
  const server = spawn(PROGRAM, ["serve", "--port", "0", ...options], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  assert.match(String(line), /http:\/\/127\.0\.0\.1:\d+/);
  return String(line).match(/http:\S+/)[0];
}

export function scratchFile(t, name, content) {
  const folder = mkdtempSync(join(tmpdir(), "roadstar-test-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

// The `skip` option for a test that needs a sample from beside the checkout.
export function shared(name) {
  const path = join(HERE, "../../../shared/data", name);
  return { path, skip: !existsSync(path) && `for lack of ${path}` };
}

export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

// A page that can reach only loopback. `page.outside` lists what else it asked for; a script error fails the test.
export async function openPage(t, browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const errors = [];
  page.outside = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.route((address) => address.hostname !== "127.0.0.1", (route) => {
    page.outside.push(route.request().url());
    return route.abort();
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}
