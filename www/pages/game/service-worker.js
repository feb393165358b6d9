// Serves the page from a cache that Workbox fills with one whole release.
//
// Every script, style and wasm file has its content's hash in its name. So a new release can take over at once:
// an open page keeps asking for its own files, which stay cached until no page could want them.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the game may share this origin. */
const CACHE = `twenty48-${scope}`;
/** The prefix of legacy caches. Their tables are kept, and the rest is removed. */
const LEGACY_PREFIX = `twenty48 ${scope} `;

const { files, tables, languages } = RELEASE;
/** The page registers this script with its language as the query. */
const ownLanguage = languages.filter(({ url }) => url.startsWith(`${location.search.slice(1)}-`));

/** @param {Response} response */
const isHtml = (response) => /html/.test(response.headers.get("content-type") ?? "");

/**
 * Checks the files that have no integrity hash, because hosts rewrite pages and pictures. A server may send
 * index.html for a missing file, or still have the last release's pages in the middle of an upload.
 * @param {{ request: Request, response: Response }} download
 */
async function refuseWrongFile({ request, response }) {
  if (!response.ok) return null;
  const file = files.find(({ url }) => scope + url === request.url);
  if (!file?.revision) return response;
  if (!file.loads) return isHtml(response) ? null : response;
  const markup = await response.clone().text();
  return file.loads.every((name) => markup.includes(name)) ? response : null;
}

/** @param {ReleaseFile[]} entries */
function precacheOf(entries) {
  const precache = new PrecacheController({
    cacheName: CACHE,
    plugins: [{ cacheWillUpdate: refuseWrongFile }],
  });
  precache.addToCacheList(entries);
  precache.strategy.matchOptions = { ignoreVary: true };
  return precache;
}

/** A table or another language is cached when it is first fetched, if it has the right hash. */
const release = precacheOf([...files, ...tables, ...languages]);

/** @param {string} url */
const tableAt = (url) => tables.find((table) => scope + table.url === url);

/**
 * A fetch with `integrity` holds back its answer until all of it has come, so the page could show no progress.
 * A table's hash is checked here instead, on its way into the cache.
 * @param {{ request: Request, response: Response }} download
 */
async function refuseWrongTable({ request, response }) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const integrity = `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
  return integrity === tableAt(request.url)?.integrity ? response : null;
}

/** Downloads whatever the offline copy lacks. */
async function fillCache() {
  /** @param {RequestCache} [cache] */
  const download = (cache) => {
    const precache = precacheOf([...ownLanguage, ...files]);
    precache.strategy.fetchOptions = { cache };
    // Workbox fills a cache only for an install event. The caller keeps the worker alive.
    return precache.install(Object.assign(new ExtendableEvent("install"), { waitUntil() {} }));
  };
  // The browser's HTTP cache may hold a wrong answer from a server that has since been fixed.
  await download().catch(() => download("reload"));
}

const legacyCaches = async () => (await caches.keys()).filter((name) => name.startsWith(LEGACY_PREFIX));

/**
 * A file that an earlier release cached, unless what it cached was an HTML error page.
 * @param {string} url
 */
async function findOldFile(url) {
  for (const cacheName of [CACHE, ...(await legacyCaches())]) {
    const cached = await caches.match(url, { cacheName, ignoreVary: true });
    if (cached && !isHtml(cached)) return cached;
  }
  return undefined;
}

async function install() {
  // Without a working cache this worker still takes over, and serves from the network.
  const cache = await findOldFile(scope)
    .then(() => caches.open(CACHE))
    .catch(() => {});
  if (cache) {
    await fillCache();
    for (const { url } of tables) {
      const table = (await cache.match(url, { ignoreVary: true })) ? undefined : await findOldFile(url);
      if (table) await cache.put(url, table);
    }
  }
  await worker.skipWaiting();
}

/** @param {FetchEvent} event The navigation of a page that is getting this release. */
async function dropOldReleases(event) {
  // By the time that the page runs, any page that it replaces has gone.
  await worker.clients.get(event.resultingClientId);
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.some((page) => page.id !== event.resultingClientId) || installing || waiting) return;
  await release.activate(event);
  for (const name of await legacyCaches()) await caches.delete(name);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const opensGame = event.request.mode === "navigate" && [scope, `${scope}index.html`].includes(address);
  // A browser that is short of room may empty the cache and keep the worker.
  if (opensGame) event.waitUntil(Promise.allSettled([dropOldReleases(event), fillCache()]));
});

registerRoute(
  ({ url }) => tableAt(url.href),
  new CacheFirst({
    cacheName: CACHE,
    matchOptions: { ignoreVary: true },
    plugins: [{ cacheWillUpdate: refuseWrongTable }],
  }),
);
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ url }) => url.href.startsWith(scope) && /-\w{8,}\.\w+$/.test(url.pathname),
  async ({ request }) => (await findOldFile(request.url)) ?? fetch(request),
);
// When the cache fails or a download is refused, the page gets the server's own answer.
setCatchHandler(({ request }) => fetch(request, { cache: "reload" }));
