// Works out why a part of the game did not download, and tells the elements on the page.

/**
 * @typedef {"offline" | "outdated" | "missing" | "damaged" | "blocked" | "unsupported"} Problem With "outdated" the
 *   server answers, but not with the file. Most often a new release has replaced it, and only a reload helps.
 *   "missing" is any other failure to get the file. The last three are failures to compile it.
 * @typedef {Error & { problem?: Problem }} DownloadError
 */

/** The first load and the features each bundle a copy of this module, so they communicate by an event on the window. */
const OUTDATED_EVENT = "twenty48-outdated";

export function reportOutdated() {
  globalThis.document?.defaultView?.dispatchEvent(new Event(OUTDATED_EVENT));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onOutdated(listener, signal) {
  addEventListener(OUTDATED_EVENT, listener, { signal });
}

/** Another bundler may have put a path on its own disk in place of this script's address. */
const ownAddress = () => (/^https?:/.test(import.meta.url) ? import.meta.url : location.href);

/**
 * For a failure that came with no status: that of an import, or a 404 without CORS headers.
 * @param {string | URL} url
 * @returns {Promise<Problem>}
 */
export function diagnose(url = ownAddress()) {
  // The service worker answers only GET.
  return fetch(url, { method: "HEAD", mode: "no-cors", cache: "no-store" }).then(
    () => "outdated",
    () => "offline",
  );
}

/**
 * Rethrows the error of an `import()` with its problem. The HTML standard has a failed import fetched again next
 * time. Older browsers remember the failure until a reload, which they are offered once the server answers.
 * @param {Error} error
 * @returns {Promise<never>}
 */
export async function failImport(error) {
  const problem = await diagnose();
  if (problem === "outdated") reportOutdated();
  throw Object.assign(error, { problem });
}

/** A reload may take scripts from the HTTP cache, which can hold the last release's, or an error page. */
export function refreshScripts() {
  const folder = ownAddress().replace(/[^/]*([?#].*)?$/, "");
  const urls = performance.getEntriesByType("resource").map(({ name }) => name);
  const scripts = new Set(urls.filter((url) => url.startsWith(folder) && /\.js($|\?)/.test(url)));
  const options = /** @type {const} */ ({ cache: "reload", signal: AbortSignal.timeout(10_000) });
  return Promise.allSettled([...scripts].map(async (url) => (await fetch(url, options)).blob()));
}
