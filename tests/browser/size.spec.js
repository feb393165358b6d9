import { gzipSync } from "node:zlib";
import { expect, test, Widget } from "./support/index.js";

test("the first visit, and then the coach, keep to their budgets in bytes", async ({ page, site }) => {
  const sizes = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)),
  );
  const downloaded = async () => (await Promise.all(sizes.splice(0))).reduce((sum, size) => sum + size);

  await page.goto(site.url, { waitUntil: "networkidle" });
  const game = await new Widget(page).ready();
  expect(await downloaded()).toBeLessThanOrEqual(50_000);
  await game.call("hint");
  expect(await downloaded()).toBeLessThanOrEqual(60_000);
});
