// The bytes of a first visit, gzipped at level 9. Run `npm run build` first.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../lib/shell.js";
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

  const context = await browser.newContext();
  /** @type {Set<string>} */
  const names = new Set(["sw.js"]);
  context.on("request", (request) => names.add(request.url().slice(url.length) || "index.html"));
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction("navigator.serviceWorker.controller");
  const sizes = [...names].map(
    (name) => gzipSync(readFileSync(join(root, "dist", name)), { level: 9 }).length,
  );
  console.log(
    `index.html and its offline copy, each file once: ${sizes.reduce((sum, size) => sum + size)} bytes`,
  );
});
