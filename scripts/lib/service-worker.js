// Builds sw.js, with the list of files that Workbox caches.

import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import { compile, hash, isTable } from "./bundle.js";

/**
 * @param {import("./bundle.js").Site} site All that it has so far is kept for offline use.
 * @param {string[]} onlineOnly But for these.
 */
export async function addServiceWorker(site, onlineOnly) {
  const languages = [...site.onDemand]
    .filter(([source]) => basename(dirname(source)) === "locales")
    .map(([, name]) => name);
  const names = [...site.files.keys()].filter((name) => !onlineOnly.includes(name)).sort();
  const hashed = names.filter((name) => /\.(js|css|wasm|bin)$/.test(name));

  /** @type {(url: string) => ReleaseFile} */
  const describe = (url) => {
    const content = site.files.get(url) ?? "";
    if (hashed.includes(url)) {
      const integrity = `sha256-${createHash("sha256").update(content).digest("base64")}`;
      return { url, revision: null, integrity };
    }
    const loads = url.endsWith(".html") ? hashed.filter((name) => `${content}`.includes(name)) : undefined;
    return { url, revision: hash(content), loads };
  };
  const code = hashed.filter((name) => !isTable(name) && !languages.includes(name));
  // The pages come after their code, so a download that is cut short leaves no page that cannot run.
  const files = [...code, ...names.filter((name) => !hashed.includes(name))];
  const release = {
    files: files.map(describe),
    tables: names.filter(isTable).map(describe),
    languages: languages.map(describe),
  };
  const define = { RELEASE: JSON.stringify(release), "process.env.NODE_ENV": '"production"' };
  const banner = {
    js: "/*! Includes Workbox. Copyright 2018 Google LLC. MIT licence: https://opensource.org/licenses/MIT */",
  };
  site.files.set("sw.js", await compile("pages/game/service-worker.js", { define, banner, format: "iife" }));
}
