// Writes dist/.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { bundle, bundleTightly, bundleWhole, compile, css, hash, Site } from "./bundle.js";
import { elementManifest } from "./manifest.js";
import { root } from "./shell.js";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

export async function buildSite() {
  const site = new Site();
  await addGamePage(site);
  await addPage(site, "embed.html", "embed");
  await addPage(site, "embedding.html", "embedding");
  site.files.set("2048.html", await singleFile());
  await addPackage(site);
  site.files.set("twenty48.zip", zip(site));
  write(site);
}

/**
 * Adds a page with the script and style sheet of its folder, and gives the script's name.
 * @param {Site} site
 * @param {string} page
 * @param {string} folder
 */
async function addPage(site, page, folder) {
  const script = site.addHashed(`${folder}.js`, await bundleTightly(`${folder}/index.js`, site));
  const style = site.addHashed(`${folder}.css`, await css(`${folder}/${folder}.css`));
  const html = read(`www/${page}`)
    .replace(`${folder}/index.js`, script)
    .replace(`${folder}/${folder}.css`, style)
    .replace("lean.wasm", [...site.files.keys()].find((name) => name.startsWith("lean-")) ?? "");
  site.files.set(page, html);
  return script;
}

/**
 * Moves a page's style and script into it, so that the script runs while the wasm is still on its way.
 * Their tags stay in a template, for page/fallback.js.
 * @param {Site} site
 * @param {string} page
 */
async function inlineFiles(site, page) {
  const markup = String(site.files.get(page));
  const [sheetTag, sheet] = markup.match(/<link rel="stylesheet" href="(.+)">/) ?? [];
  const [scriptTag, script] = markup.match(/<script type="module" src="(.+)"><\/script>/) ?? [];
  if (!sheetTag || !scriptTag) throw new Error(`${page} has no style sheet or no script to inline.`);
  const fallback = site.addHashed("fallback.js", await compile("page/fallback.js"));
  const ending = [
    `<template>${sheetTag}${scriptTag}</template>`,
    `<script type="module">${site.files.get(script)}</script>`,
    `<script type="module" src="${fallback}"></script>`,
  ];
  const html = markup
    .replace(sheetTag, () => `<style>${site.files.get(sheet)}</style>`)
    .replace(scriptTag, "")
    .replace("</body>", () => `${ending.join("\n")}</body>`);
  site.files.set(page, html);
}

/**
 * The game page, and a service worker that keeps all of its files.
 * @param {Site} site An empty one.
 */
async function addGamePage(site) {
  const script = await addPage(site, "index.html", "page");
  await inlineFiles(site, "index.html");
  for (const name of readdirSync(join(root, "www", "static"))) {
    site.files.set(name, readFileSync(join(root, "www", "static", name)));
  }
  const id = hash(Buffer.concat([...site.files.values()].map((content) => Buffer.from(content))));
  const files = [...site.files.keys()].filter((name) => name !== "index.html");
  const define = { RELEASE: JSON.stringify({ id, script, files }) };
  site.files.set("sw.js", await compile("page/service-worker.js", { define, format: "iife" }));
}

/** The game page with everything inside it. */
async function singleFile() {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("www/static/icon.svg"))}`;
  const head = [
    `<link rel="icon" href="${icon}">`,
    `<style>${await css("page/page.css")}</style>`,
    `<script type="module">${await bundleWhole("embed/single.js")}</script>`,
  ];
  return read("www/index.html")
    .replace(/\s*<(link|script) .*/g, "")
    .replace(' share-url="./"', "")
    .replace("</head>", () => `${head.join("\n")}</head>`);
}

/** @param {Site} site */
async function addPackage(site) {
  site.files.set("game-2048.js", await bundleTightly("element/index.js", site));
  // Whitespace stays, and with it the comments that tell other bundlers to leave Node's modules alone.
  const readable = { minify: false, minifySyntax: true };
  site.files.set("core.js", await bundle("core.js", site, readable));
  site.files.set("coach.js", await bundle("coach/index.js", site, readable));
  for (const name of readdirSync(join(root, "www", "types"))) site.files.set(name, read(`www/types/${name}`));
  // What follows the classes describes a loader that the package replaces.
  site.files.set("bindings.d.ts", read("pkg/full/twenty48.d.ts").split("export type InitInput")[0]);
  site.files.set("custom-elements.json", elementManifest());
  site.files.set("LICENSE.txt", read("LICENSE"));
}

/** @param {Site} site */
function zip(site) {
  const files = [...site.files].map(([name, content]) => [`twenty48/${name}`, Buffer.from(content)]);
  // A fixed date makes the build reproducible.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2026, 0, 1) });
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
