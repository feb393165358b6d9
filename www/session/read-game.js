// Reads a game in any format. Long input is parsed and replayed in a worker.

/** @import { RunningWorker } from "../platform/start-worker.js" */
/** @import { Task } from "../ui/progress.js" */
/** @import { Reader } from "./reading/reader.js" */
import { digest, init } from "../platform/everything.js";
import { fault } from "../platform/fault.js";
import { startWorker } from "../platform/start-worker.js";
import locateWorker from "./reading/reader.js?worker";

/**
 * @typedef {string | Uint8Array | ArrayBuffer} Source
 * @typedef {ReturnType<typeof digest>} Read Pass its `save` and `checkpoints` to `resume` to get the game.
 */

/** Up to this size, reading takes less time than starting a worker. */
const SHORT = 10_000;
/** The core refuses more than this unread, so it is not worth copying to a worker. */
const LONGEST = 40_000_000;

/**
 * @param {Source} source Anything that `Game.load` takes.
 * @param {Task} [task]
 * @returns {Promise<Read>}
 */
export async function readGame(source, task = {}) {
  const size = typeof source === "string" ? source.length : source?.byteLength;
  if (size > SHORT && size <= LONGEST) return readLongGame(source, task);
  await init();
  return digest(source, () => {});
}

/**
 * @param {Source} source
 * @param {Task} task
 * @returns {Promise<Read>}
 */
async function readLongGame(source, { onProgress = () => {}, signal }) {
  /** @type {(message: string) => void} */
  let onCrash = () => {};
  /** @type {Promise<never>} */
  const stopped = new Promise((_, reject) => {
    onCrash = (message) => reject(fault("Worker", message));
    signal?.addEventListener("abort", () => reject(signal.reason));
  });
  // Avoids an unhandled rejection if the player cancels before the race below.
  stopped.catch(() => {});
  onProgress(0);
  const module = await init();
  /** @type {RunningWorker<Reader> | undefined} */
  const worker = await startWorker({ locate: locateWorker, module, onProgress, onCrash });
  if (!worker) {
    signal?.throwIfAborted();
    return digest(source, onProgress);
  }
  return Promise.race([worker.api.read(source), stopped]).finally(worker.stop);
}
