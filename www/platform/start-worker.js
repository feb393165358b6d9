// Starts a worker wherever the page allows one, and connects to it with Comlink.

/** @import { Remote } from "comlink" */
import { expose, releaseProxy, wrap } from "comlink";
import { download, inPackage } from "./wasm.js";
import "./worker-errors.js";

/** @typedef {{ init(module: WebAssembly.Module): void }} WorkerApi The least that a worker must expose. */
/**
 * @typedef {object} WorkerOptions
 * @property {() => URL | Uint8Array<ArrayBuffer>} locate Gives the worker's script.
 * @property {WebAssembly.Module} module The compiled wasm, so that the worker fetches nothing itself.
 * @property {(share: number, id: number) => void} onProgress The worker calls this through in-worker.js.
 * @property {(message: string) => void} onCrash Calls that are under way never settle after a crash.
 */
/**
 * @template Api
 * @typedef {{ api: Remote<Api>, stop(): void }} RunningWorker
 */

/** A browser may block a worker without any error event. */
const START_TIMEOUT_MS = 5000;

/**
 * Gives a worker that is ready, or `undefined` where workers are refused.
 * @template {WorkerApi} Api
 * @param {WorkerOptions} options
 * @returns {Promise<RunningWorker<Api> | undefined>}
 */
export async function startWorker(options) {
  if (typeof Worker !== "function" || typeof location !== "object") return undefined;
  let blobUrl = "";
  try {
    const source = inPackage(options.locate());
    if (typeof source === "string" && source.startsWith(`${self.origin}/`))
      return await connect(new Worker(source), options);
    // A worker's script has to be on the page's own origin, and a blob counts as that.
    const script = typeof source === "string" ? await download(source) : source;
    blobUrl = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (script)], { type: "text/javascript" }));
    return await connect(new Worker(blobUrl), options);
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(blobUrl);
  }
}

/**
 * @param {Worker} worker
 * @param {WorkerOptions} options
 * @returns {Promise<RunningWorker<any>>}
 */
async function connect(worker, { module, onProgress, onCrash }) {
  /** @type {Remote<WorkerApi>} */
  const api = wrap(worker);
  // Unlike a callback passed with Comlink's `proxy`, this opens no port, and progress never arrives after a result.
  expose(onProgress, worker);
  const stop = () => {
    api[releaseProxy]();
    worker.terminate();
  };

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, START_TIMEOUT_MS);
      worker.onerror = (event) => {
        event.preventDefault();
        reject();
      };
      api.init(module).then(resolve, reject);
    });
  } catch (cause) {
    stop();
    throw new Error("The worker did not start.", { cause });
  } finally {
    clearTimeout(timer);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    onCrash(event.message);
  };
  return { api, stop };
}
