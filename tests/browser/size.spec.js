import { gzipSync } from "node:zlib";
import { expect, test, Widget } from "./support/index.js";

async function bytesUntilPlayable(page, site) {
  const sizes = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)),
  );
  await page.goto(site.url, { waitUntil: "networkidle" });
  await new Widget(page).ready();
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}

test("the game is playable within 80 KB", async ({ page, site }) => {
  test.fail(true, "This target is missed. See docs/benchmarks.md.");
  expect(await bytesUntilPlayable(page, site)).toBeLessThanOrEqual(80_000);
});

test("the first load does not grow further past its target", async ({ page, site }) => {
  expect(await bytesUntilPlayable(page, site)).toBeLessThanOrEqual(92_000);
});
