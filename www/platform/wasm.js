// Loads a wasm file once, and names the cause when that fails.

/** @import { DownloadError, Problem } from "./downloads.js" */
import { diagnose, reportOutdated } from "./downloads.js";

/** @typedef {string | URL | BufferSource | WebAssembly.Module} WasmSource */

/** What servers answer for a file that is not there. Amazon S3 says 403. */
const GONE = [403, 404, 410];

/** @type {(problem: Problem, message: string, options?: ErrorOptions) => never} The message is for the site's owner. */
const fail = (problem, message, options) => {
  throw Object.assign(new Error(message, options), { problem });
};

/**
 * Makes an `init` function. Callers share one load, and a failed one is forgotten so it can be retried.
 * @template Result
 * @param {(options: { module: WebAssembly.Module }) => Result} use Gets the compiled file.
 * @param {() => WasmSource} locate Where the file is, unless the caller says otherwise.
 * @param {typeof download} [read]
 * @returns {(source?: WasmSource) => Promise<Result>}
 */
export function loader(use, locate, read = download) {
  /** @type {Promise<Result> | undefined} */
  let loading;
  /** @param {WasmSource} source */
  const load = async (source = inPackage(locate())) => {
    if (typeof WebAssembly !== "object")
      fail("unsupported", "This browser has no WebAssembly, or it is turned off.");
    if (source instanceof WebAssembly.Module) return use({ module: source });
    if (typeof source !== "string" && !(source instanceof URL)) return use({ module: await compile(source) });
    /** @param {RequestCache} [cache] */
    const attempt = (cache) => read(source, cache).then(compile);
    const module = await attempt().catch((error) => {
      if (error.problem !== "outdated" && !(error.cause instanceof WebAssembly.CompileError)) throw error;
      // The browser's HTTP cache may hold a wrong answer from a server that has since been fixed.
      return attempt("reload");
    });
    return use({ module });
  };
  return (source) => {
    loading ??= load(source).catch((/** @type {DownloadError} */ error) => {
      loading = undefined;
      if (error.problem === "outdated") reportOutdated();
      throw error;
    });
    return loading;
  };
}

/**
 * As `loader`, and `init` gives the compiled file, for a worker.
 * @param {(options: { module: WebAssembly.Module }) => object} use
 * @param {() => WasmSource} locate
 */
export const sharingLoader = (use, locate) => loader((options) => use(options) && options.module, locate);

/**
 * Before version 8, Vite's dev server moves a package's scripts and leaves its wasm files behind.
 * @param {WasmSource} source
 */
export function inPackage(source) {
  return source instanceof URL ? source.href.replace("/.vite/deps/", "/twenty48/dist/") : source;
}

/**
 * @param {string | URL} url
 * @param {RequestCache} [cache]
 * @param {(response: Response) => Promise<ArrayBuffer>} [read]
 * @returns {Promise<BufferSource>}
 */
export async function download(url, cache, read = (response) => response.arrayBuffer()) {
  /** @type {(problem: Problem, reason: string) => never} */
  const failFetch = (problem, reason) =>
    fail(problem, `The wasm file could not be fetched from ${url} (${reason}).`);
  const unreachable = async () =>
    /^file:/.test(`${url}`)
      ? failFetch("missing", "from disk, only 2048.html plays")
      : failFetch(await diagnose(url), "offline, or blocked by CORS or the Content Security Policy");
  const response = await fetch(url, { cache }).catch(unreachable);
  if (!response.ok)
    failFetch(GONE.includes(response.status) ? "outdated" : "missing", `HTTP ${response.status}`);
  // Compiling from bytes works whatever content type the server sends.
  return read(response).catch(unreachable);
}

/**
 * As `download`, and in Node it reads files too.
 * @type {typeof download}
 */
export async function readAnywhere(url, cache, read) {
  if (!String(url).startsWith("file:") || !globalThis.process?.versions?.node)
    return download(url, cache, read);
  const files = "node:fs/promises";
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ `${files}`);
  return readFile(new URL(url));
}

/** @param {BufferSource} bytes */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch((cause) => {
    if (new TextDecoder().decode(bytes).trimStart()[0] === "<")
      fail("outdated", "The server sent HTML in place of the wasm file.", { cause });
    if (/unsafe-eval|CSP|Content.Security/i.test(cause))
      fail(
        "blocked",
        "The Content Security Policy blocks WebAssembly: add 'wasm-unsafe-eval' to script-src.",
        { cause },
      );
    fail("damaged", `The wasm file is damaged, or this browser is too old (${cause.message}).`, { cause });
  });
}
