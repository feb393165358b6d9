// The bytes of a first visit, gzipped at level 9. Run `npm run build` first.

import { gzipSync } from "node:zlib";
import { withBrowser } from "./tools.js";

await withBrowser(async (browser, url) => {
  for (const path of ["index.html", "embed.html", "2048.html"]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    /** @type {Promise<[string, number]>[]} */
    const sizes = [];
    page.on("response", (response) => {
      const name = response.url().slice(url.length);
      sizes.push(response.body().then((body) => [name, gzipSync(body, { level: 9 }).length]));
    });
    await page.goto(url + path, { waitUntil: "networkidle" });
    const files = await Promise.all(sizes);
    console.log(`${path}: ${files.reduce((sum, [, size]) => sum + size, 0)} bytes`);
    for (const [name, size] of files) console.log(`  ${String(size).padStart(6)} ${name}`);
  }
});
