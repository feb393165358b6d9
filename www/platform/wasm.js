// Loads a wasm file once, and names the cause when that fails.

/** @typedef {string | URL | BufferSource | WebAssembly.Module} WasmSource */

/**
 * Makes an `init` function. Callers share one load, and a failed one is forgotten so it can be retried.
 * @template Result
 * @param {(options: { module: WebAssembly.Module }) => Result} use Gets the compiled file.
 * @param {() => WasmSource} locate Where the file is, unless the caller says otherwise.
 * @param {(url: string | URL) => Promise<BufferSource>} [read]
 * @returns {(source?: WasmSource) => Promise<Result>}
 */
export function loader(use, locate, read = download) {
  /** @type {Promise<Result> | undefined} */
  let loading;
  /** @param {WasmSource} source */
  const load = async (source = inPackage(locate())) => {
    if (typeof WebAssembly !== "object")
      throw new Error("This browser has no WebAssembly, or it is turned off.");
    const found = typeof source === "string" || source instanceof URL ? await read(source) : source;
    return use({ module: found instanceof WebAssembly.Module ? found : await compile(found) });
  };
  return (source) => {
    loading ??= load(source).catch((error) => {
      loading = undefined;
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

/** @param {string | URL} url */
export async function download(url) {
  /** @type {(reason: string) => never} */
  const fail = (reason) => {
    throw new Error(`The wasm file could not be fetched from ${url} (${reason}).`);
  };
  const unreachable = () =>
    fail(
      /^file:/.test(`${url}`)
        ? "from disk, only 2048.html plays"
        : "offline, or blocked by CORS or the Content Security Policy",
    );
  const response = await fetch(url).catch(unreachable);
  if (!response.ok) fail(`HTTP ${response.status}`);
  // Compiling from bytes works whatever content type the server sends.
  return response.arrayBuffer().catch(unreachable);
}

/**
 * As `download`, and in Node it reads files too.
 * @param {string | URL} url
 * @returns {Promise<BufferSource>}
 */
export async function readAnywhere(url) {
  if (!String(url).startsWith("file:") || !globalThis.process?.versions?.node) return download(url);
  const files = "node:fs/promises";
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ `${files}`);
  return readFile(new URL(url));
}

/** @param {BufferSource} bytes */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch((cause) => {
    const start = new TextDecoder().decode(bytes).trimStart()[0];
    const message =
      start === "<"
        ? "The server sent HTML in place of the wasm file."
        : /unsafe-eval|CSP|Content.Security/i.test(cause)
          ? "The Content Security Policy blocks WebAssembly: add 'wasm-unsafe-eval' to script-src."
          : `The wasm file is damaged, or this browser is too old (${cause.message}).`;
    throw new Error(message, { cause });
  });
}
