// Starts the coach's worker wherever the page allows one.

import { startWorkerAt } from "../start-worker.js";
import locate from "./worker.js?worker";

/** @param {WebAssembly.Module} module */
export const startWorker = (module) => startWorkerAt(locate, module);
