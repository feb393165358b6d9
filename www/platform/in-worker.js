// A worker's side of start-worker.js.

import { wrap } from "comlink";
import "./worker-errors.js";

/**
 * Calls the `onProgress` that the page gave to `startWorker`.
 * @type {import("comlink").Remote<(share: number, id?: number) => void>}
 */
export const reportProgress = wrap(/** @type {import("comlink").Endpoint} */ (self));
