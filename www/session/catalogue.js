// Runs one job at a time on a catalogue of an element's storage, in slices that leave the page free.

/** @import { Step } from "../platform/lean.js" */
/** @import { Storage } from "./collection.js" */
import { Catalogue, init } from "../platform/extras.js";
import { pause } from "../platform/pause.js";

/** @typedef {{ steps: Step[] } | { key: string, text: string }} Amendment */

const SLICE_MS = 10;
/** @type {Promise<unknown>} One job at a time, so that each sees what the last one stored. */
let queue = Promise.resolve();

/** @param {() => unknown} step Runs until it gives something falsy. */
export async function inSlices(step) {
  for (let isDone = false; !isDone; await pause()) {
    for (const end = performance.now() + SLICE_MS; !isDone && performance.now() < end; ) isDone = !step();
  }
}

/**
 * @param {string} verb
 * @param {Error} error
 */
const storageError = (verb, error) =>
  new Error(`The saved games could not be ${verb}: ${error.message || error.name}`, {
    cause: { kind: "Storage", reason: error.message || error.name },
  });

/** @param {Error} error A database that is refused outright holds nothing. */
const isRefused = (error) => error.name === "SecurityError" || !globalThis.indexedDB;

/** @typedef {{ start?: string, mayBePartial?: boolean }} Options `start` narrows what is read of the database. */

/**
 * @template Result
 * @param {Storage} storage
 * @param {(catalogue: Catalogue, isWhole: boolean) => Result | Promise<Result>} use
 * @param {Options} [options]
 */
export const consult = (storage, use, options) => consultWith({ Catalogue, init }, storage, use, options);

/**
 * As `consult`, with another wasm file's catalogue.
 * @template Result
 * @template {Pick<Catalogue, "add" | "free">} Made
 * @param {{ Catalogue: new () => Made, init: () => unknown }} core
 * @param {Storage} storage
 * @param {(catalogue: Made, isWhole: boolean) => Result | Promise<Result>} use
 * @param {Options} [options]
 */
export function consultWith(core, storage, use, { start = "", mayBePartial = false } = {}) {
  const job = queue.then(async () => {
    await Promise.all([core.init(), storage.settled()]);
    // A game on its way to the database is still in one of these, so they come first.
    const [unsaved, local] = [storage.give("unsaved"), [...storage.local.texts]];
    const stored = await storage.database.read([start]).catch((error) => {
      if (isRefused(error)) return [];
      if (mayBePartial) return undefined;
      throw storageError("read", error);
    });
    const catalogue = new core.Catalogue();
    try {
      for (const [place, texts] of /** @type {const} */ ([
        ["database", stored ?? []],
        ["local", local],
        ["memory", unsaved],
      ])) {
        const rest = texts.values();
        await inSlices(() => {
          const { done, value } = rest.next();
          if (!done) catalogue.add(place, value[0], value[1]);
          return !done;
        });
      }
      return await use(catalogue, stored !== undefined);
    } finally {
      catalogue.free();
    }
  });
  queue = job.catch(() => {});
  return job;
}

/**
 * @param {Storage} storage
 * @param {Amendment[]} amendments
 */
export async function amend(storage, amendments) {
  for (const each of amendments) {
    if ("key" in each) storage.give("set", each.key, each.text);
    else
      await storage.database
        .write(each.steps)
        .catch((error) => isRefused(error) || Promise.reject(storageError("written", error)));
    await pause();
  }
}
