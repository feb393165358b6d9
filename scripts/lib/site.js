// Writes dist/.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { zipSync } from "fflate";
import {
  addOnDemand,
  bundle,
  bundleClassic,
  bundleSelfContained,
  bundleWithDynamicImports,
  css,
  Site,
} from "./bundle.js";
import { elementManifest } from "./manifest.js";
import { addManual, EMBEDDING_PAGES } from "./manual.js";
import { addServiceWorker } from "./service-worker.js";
import { root } from "./shell.js";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/**
 * @typedef {{ name: string, markup: string, script: string, style: string }} Page Its sources, within www/.
 * @type {Record<"game" | "frame" | "builder", Page>}
 */
const PAGES = {
  game: { name: "page", markup: "index.html", script: "pages/game/index.js", style: "pages/page.css" },
  frame: {
    name: "embed",
    markup: "pages/frame/embed.html",
    script: "pages/frame/index.js",
    style: "pages/frame/frame.css",
  },
  builder: {
    name: "embedding",
    markup: "pages/embed-builder/embedding.html",
    script: "pages/embed-builder/index.js",
    style: "pages/embed-builder/embed-builder.css",
  },
};

const BUNDLED_PACKAGES = ["comlink", "idb", "workbox-precaching"];
const PREVIEW = "preview.png";

export async function buildSite() {
  const site = new Site();
  await addOnDemand(["element/index.js"], site);
  await addPage(PAGES.builder, site);
  const manual = await addManual(site);
  await addGamePage(site);
  await addServiceWorker(site, [PREVIEW, ...manual.filter((name) => !EMBEDDING_PAGES.includes(name))]);
  await addPage(PAGES.frame, site);
  site.files.set("2048.html", await singleFile());
  await addPackage(site);
  site.files.set("twenty48.zip", zip(site));
  write(site);
}

/**
 * A page's markup, with content in place of each comment that is named.
 * @param {Page} page
 * @param {Record<string, string>} places
 */
function fillPage({ markup }, places) {
  const lines = read(`www/${markup}`).split("\n");
  return lines
    .map((line) => line.trim())
    .map((line) => (line.startsWith("<!-- ") ? (places[line.slice(5, -4)] ?? "") : line))
    .filter(Boolean)
    .join("\n");
}

/**
 * Adds a page's script and style sheet, and gives the tags that load them and the wasm.
 * @param {Page} page
 * @param {Site} site
 */
async function addFilesOf(page, site) {
  const script = site.addHashed(`${page.name}.js`, await bundle(page.script, site));
  const style = site.addHashed(`${page.name}.css`, await css(page.style));
  const wasm = [...site.files.keys()].find((name) => name.startsWith("play-"));
  return [
    `<link rel="preload" href="${wasm}" as="fetch" crossorigin>`,
    `<link rel="stylesheet" href="${style}">`,
    `<script type="module" src="${script}"></script>`,
  ];
}

/**
 * @param {Page} page
 * @param {Site} site
 */
async function addPage(page, site) {
  const tags = await addFilesOf(page, site);
  site.files.set(basename(page.markup), fillPage(page, { links: tags.join("") }));
}

/**
 * A host with clean URLs may turn /folder/index.html into /folder, where no file is found. No script loads there,
 * so the redirect to /folder/ has to be in the script tag's `onerror`. Nor does a module load from disk.
 */
const ON_SCRIPT_ERROR = [
  "const { protocol, pathname, search, hash } = location;",
  "document.getElementById('from-disk').hidden = protocol !== 'file:';",
  "if (!/([/]|[.]html)$/.test(pathname)) fetch(pathname + '/').then(({ ok, redirected }) => {",
  "if (ok && !redirected) location.replace(pathname + '/' + search + hash) })",
].join(" ");

/**
 * The game page, with its icons and manifest.
 * @param {Site} site
 */
async function addGamePage(site) {
  const tags = await addFilesOf(PAGES.game, site);
  const links = [
    '<link rel="icon" href="icon.svg">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    ...tags.map((tag) => tag.replace("<script ", `<script onerror="${ON_SCRIPT_ERROR}" `)),
  ];
  site.files.set("index.html", fillPage(PAGES.game, { preview: previewTags(), links: links.join("") }));
  for (const name of readdirSync(join(root, "www", "static"))) {
    site.files.set(name, readFileSync(join(root, "www", "static", name)));
  }
}

/** Chat programs take the page's title and description by themselves. Most want the picture's whole address. */
function previewTags() {
  const { SITE_URL } = process.env;
  const picture = SITE_URL ? new URL(PREVIEW, SITE_URL.replace(/\/?$/, "/")) : PREVIEW;
  return [
    '<meta property="og:title" content="2048">',
    `<meta property="og:image" content="${picture}">`,
    '<meta name="twitter:card" content="summary_large_image">',
  ].join("");
}

/** The game page with everything inside it. */
async function singleFile() {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("www/static/icon.svg"))}`;
  return fillPage(PAGES.game, {
    links: `<link rel="icon" href="${icon}"><style>${await css(PAGES.frame.style)}</style>`,
    scripts: `<script type="module">${await bundleSelfContained("pages/single-file/index.js")}</script>`,
  });
}

/** @param {Site} site */
async function addPackage(site) {
  site.files.set("game-2048.js", await bundle("element/index.js", site));
  site.files.set("twenty48.js", await bundleClassic("element/index.js", site));
  // Whitespace stays, and with it the comments that tell other bundlers to leave Node's modules alone.
  const readable = { minify: false, minifySyntax: true };
  site.files.set("core.js", await bundle("core.js", site, readable));
  site.files.set("coach.js", await bundleWithDynamicImports("platform/coach/index.js", site, readable));
  for (const name of readdirSync(join(root, "www", "types"))) site.files.set(name, read(`www/types/${name}`));
  // What follows the classes describes a loader that the package replaces.
  /** @param {string} name */
  const bindings = (name) => read(`pkg/${name}/twenty48.d.ts`).split("export type InitInput")[0];
  site.files.set("bindings.d.ts", bindings("everything"));
  site.files.set("coach-bindings.d.ts", bindings("coach"));
  site.files.set("custom-elements.json", elementManifest());
  const licences = BUNDLED_PACKAGES.map(
    (name) => `The scripts include ${name}:\n\n${read(`node_modules/${name}/LICENSE`)}`,
  );
  site.files.set("LICENSE.txt", [read("LICENSE"), ...licences].join("\n"));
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
  for (const [name, content] of site.files) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, name), content);
  }
  for (const path of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    const isStale = !site.files.has(path.replaceAll(sep, "/"));
    if (isStale && statSync(join(dist, path)).isFile()) rmSync(join(dist, path));
  }
}
