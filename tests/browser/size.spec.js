import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { hasShortCopies } from "../../scripts/lib/wasm.js";
import { expect, FOLDER, test, Widget } from "./support/index.js";

test.skip(!hasShortCopies(), "The budgets are for Rust 1.95 or later.");

test("the first visit, and then the coach, keep to their budgets in bytes", async ({ page, site }) => {
  const sizes = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)),
  );
  const downloaded = async () => (await Promise.all(sizes.splice(0))).reduce((sum, size) => sum + size);

  await page.goto(site.url, { waitUntil: "networkidle" });
  const game = await new Widget(page).ready();
  expect(await downloaded()).toBeLessThanOrEqual(49_500);
  await game.call("hint");
  expect(await downloaded()).toBeLessThanOrEqual(60_000);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("all of a first visit, the offline copy included, keeps to its budget", async ({ game, site }) => {
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
    const names = new Set(site.requests.map((path) => path.slice(FOLDER.length) || "index.html"));
    const sizes = [...names].map((name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length);
    expect([...names].filter((name) => name.endsWith(".wasm"))).toHaveLength(3);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
  });
});
