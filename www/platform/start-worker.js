// Starts a worker wherever the page allows one.

import { download, inPackage } from "./wasm.js";

/** A worker that is blocked need not say so. */
const PATIENCE_MS = 5000;

/**
 * A worker that is ready, or `undefined` where workers are refused.
 * @param {() => URL | Uint8Array<ArrayBuffer>} locate Its script, which answers the first message once it is ready.
 * @param {WebAssembly.Module} module That first message.
 */
export async function startWorkerAt(locate, module) {
  if (typeof Worker !== "function" || typeof location !== "object") return undefined;
  let blobUrl = "";
  try {
    const source = inPackage(locate());
    if (typeof source === "string" && source.startsWith(`${self.origin}/`))
      return await greet(source, module);
    // A worker's script has to be on the page's own origin, and a blob counts as that.
    const script = typeof source === "string" ? await download(source) : source;
    blobUrl = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (script)], { type: "text/javascript" }));
    return await greet(blobUrl, module);
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(blobUrl);
  }
}

/**
 * @param {string} url
 * @param {WebAssembly.Module} module
 * @returns {Promise<Worker>}
 */
function greet(url, module) {
  const worker = new Worker(url);
  return new Promise((resolve, reject) => {
    /** @param {Event} [event] */
    const giveUp = (event) => {
      event?.preventDefault();
      worker.terminate();
      reject(new Error("The worker did not start."));
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    worker.onerror = giveUp;
    worker.onmessage = () => {
      clearTimeout(timer);
      resolve(worker);
    };
    worker.postMessage(module);
  });
}
