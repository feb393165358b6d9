// Reads a game in any format. Long input is parsed and replayed in a worker.

import { digest, init } from "../platform/full.js";
import { startWorkerAt } from "../platform/start-worker.js";
import locateWorker from "./reader.js?worker";

/**
 * @typedef {string | Uint8Array | ArrayBuffer} Source
 * @typedef {ReturnType<typeof digest>} Read `resume(save, checkpoints)` makes the game of it.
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
