// Serves the page from a cache that holds one whole release.
//
// Every script, style and wasm file has its content's hash in its name. So a new
// release can take over at once: an open page keeps asking for its own files,
// which stay cached until no page could want them.

const { id, script, files, importers, tables, languages } = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the game may share this origin. */
const FAMILY = `twenty48 ${scope} `;
const CACHE = FAMILY + id;
const SCRIPT_TYPE = { "content-type": "text/javascript" };

async function install() {
  const page = await fetch(`${scope}index.html`, { cache: "reload" });
  const markup = await page.text();
  // In the middle of an upload, the server may still have the last release's page.
  if (!markup.includes(script)) throw new Error("index.html is from another release");
  const cache = await caches.open(CACHE);
  /** @param {string} name */
  const keep = async (name) => {
    // A file with no hash in its name may be stale in the browser's cache.
    const file = await fetch(name, { cache: /-\w{8,10}\./.test(name) ? "default" : "reload" });
    if (!file.ok) throw new Error(`${name} is missing`);
    // A new response, since one that followed a redirect may not answer a navigation.
    await cache.put(name, new Response(file.body, { headers: file.headers }));
  };
  const words = languages.filter((name) => name.startsWith(`${location.search.slice(1)}-`));
  // The page has its script inside it, unless the host has rewritten that.
  const inside = new Blob([markup.match(/<script type="module">(.*?)<\/script>/s)?.[1] ?? ""]);
  const hasScript = await keepIfWhole(script, new Response(inside, { headers: SCRIPT_TYPE }));
  await Promise.all([...files, ...words, ...(hasScript ? [] : [script])].map(keep));
  for (const name of [...importers, ...tables]) {
    const kept = await caches.match(name, { ignoreVary: true });
    if (kept) await cache.put(name, kept);
  }
  if (worker.registration.active) await keepImporters();
  await cache.put(scope, new Response(markup, { headers: page.headers }));
  await worker.skipWaiting();
}

/** @param {string} opening The id of a page that is getting this release. */
async function dropOldReleases(opening) {
  // By the time that it runs, any page that it replaces has gone.
  await worker.clients.get(opening);
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.some((page) => page.id !== opening) || installing || waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

/** Few players import anything, so only those who come back get these unasked. */
const keepImporters = () => Promise.allSettled(importers.map((name) => answer(scope + name, scope + name)));

/**
 * @param {RequestInfo} request
 * @param {string} url
 */
async function answer(request, url) {
  const isPage = url === scope || url.endsWith(".html");
  const names = isPage ? [] : (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  for (const cacheName of [CACHE, ...names]) {
    const cached = await caches.match(url, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  const name = url.slice(scope.length);
  if (languages.includes(name)) return fetchWords(url);
  if (![...importers, ...tables].includes(name)) return fetch(request);
  const response = await fetch(url);
  await keepIfWhole(url, response.clone());
  return response;
}

/** @param {string} url A language that has just been chosen works offline at once. */
async function fetchWords(url) {
  const response = await fetch(url);
  const isScript = response.ok && response.headers.get("content-type")?.includes("script");
  if (isScript) await (await caches.open(CACHE)).put(url, response.clone()).catch(() => {});
  return response;
}

/**
 * Keeps a file if it has the hash that is in its name, and says whether it has. A damaged copy would never be replaced.
 * @param {string} url
 * @param {Response} file
 */
async function keepIfWhole(url, file) {
  const bytes = await file.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 5);
  const isWhole = url.includes(Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  const copy = new Response(bytes, { headers: file.headers });
  // With no room to keep it, it still serves this visit.
  if (isWhole) await (await caches.open(CACHE)).put(url, copy).catch(() => {});
  return isWhole;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/(\/)index\.html(?=$|[?#])/, "$1").replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  event.respondWith(answer(request, url));
  if (url === scope)
    event.waitUntil(Promise.all([dropOldReleases(event.resultingClientId), keepImporters()]));
});
