// Reads a game in any format. Long input is parsed and replayed in a worker.

import * as extras from "../platform/extras.js";
import * as full from "../platform/full.js";
import { startWorkerAt } from "../platform/start-worker.js";
import locateExtrasWorker from "./reading/extras-reader.js?worker";
import locateFullWorker from "./reading/full-reader.js?worker";

/**
 * @typedef {string | Uint8Array | ArrayBuffer} Source
 * @typedef {ReturnType<typeof full.digest>} Read `resume(save, checkpoints)` makes the game of it.
 * @typedef {(share: number) => void} OnProgress
 */

/** Up to this size, reading takes less time than starting a worker. */
const SHORT = 10_000;
/** The core refuses more than this unread, so it is not worth copying to a worker. */
const LONGEST = 40_000_000;

/**
 * @param {Source} source All that `Game.load` takes.
 * @param {OnProgress} [onProgress] Hears a share from 0 to 1, for long input only.
 * @returns {Promise<Read>}
 */
export async function readGame(source, onProgress = () => {}) {
  const size = typeof source === "string" ? source.length : source?.byteLength;
  const isLong = size > SHORT && size <= LONGEST;
  const isOwnSave = typeof source === "string" && /^t48g[\w-]*$/.test(source);
  const [digest, init, locateWorker] = isOwnSave
    ? [extras.digest, extras.init, locateExtrasWorker]
    : [full.digest, full.init, locateFullWorker];
  if (isLong) {
    onProgress(0);
    const worker = await startWorkerAt(locateWorker, await init());
    if (worker) return ask(worker, source, onProgress).finally(() => worker.terminate());
  }
  await init();
  return digest(source, isLong ? onProgress : () => {});
}

/**
 * @param {Worker} worker
 * @param {Source} source
 * @param {OnProgress} onProgress
 * @returns {Promise<Read>}
 */
function ask(worker, source, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (typeof data === "number") onProgress(data);
      else if (data.read) resolve(data.read);
      else reject(new Error(data.message, { cause: data.cause }));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(source);
  });
}
