// Writes dist/.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, compile, css, hash, Site } from "./bundle.js";
import { root } from "./shell.js";

/** @param {string} path */
const source = (path) => readFileSync(join(root, "www", path), "utf8");

export async function buildSite() {
  const site = new Site();
  await addPage(site);
  site.files.set("game-2048.js", await bundle("element/index.js", site));
  // Whitespace stays, and with it the comments that tell other bundlers to leave Node's modules alone.
  site.files.set("core.js", await bundle("core.js", site, { minify: false, minifySyntax: true }));
  write(site);
}

/**
 * The game page, and a service worker that keeps all of its files.
 * @param {Site} site An empty one.
 */
async function addPage(site) {
  const script = site.addHashed("page.js", await bundle("page/index.js", site));
  const style = site.addHashed("page.css", await css("page/page.css"));
  const wasm = [...site.files.keys()].find((name) => name.startsWith("lean-")) ?? "";
  const html = source("index.html")
    .replace("page/index.js", script)
    .replace("page/page.css", style)
    .replace("lean.wasm", wasm);
  for (const name of readdirSync(join(root, "www", "static"))) {
    site.files.set(name, readFileSync(join(root, "www", "static", name)));
  }
  const id = hash(Buffer.concat([html, ...site.files.values()].map((content) => Buffer.from(content))));
  const define = { RELEASE: JSON.stringify({ id, script, files: [...site.files.keys()] }) };
  site.files.set("sw.js", await compile("page/service-worker.js", { define, format: "iife" }));
  site.files.set("index.html", html);
}

/** @param {Site} site */
function write(site) {
  const dist = join(root, "dist");
  mkdirSync(dist, { recursive: true });
  for (const [name, content] of site.files) writeFileSync(join(dist, name), content);
  for (const name of readdirSync(dist)) {
    if (!site.files.has(name)) rmSync(join(dist, name), { recursive: true });
  }
}
