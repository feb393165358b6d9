import { gzipSync } from "node:zlib";
import { expect, test, Widget } from "./support/index.js";

test("the game is playable within 80 KB", async ({ page, site }) => {
  const sizes = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)),
  );
  await page.goto(site.url, { waitUntil: "networkidle" });
  await new Widget(page).ready();
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(80_000);
});
