// Runs one job at a time on a catalogue of an element's storage, in slices that leave the page free.

/** @import { Amendment } from "../platform/everything.js" */
/** @import { Texts } from "../platform/play.js" */
/** @import { Storage } from "./collection.js" */
import { Catalogue, init } from "../platform/everything.js";
import { fault } from "../platform/fault.js";
import { pause } from "../platform/pause.js";

const SLICE_MS = 10;
/** @type {Promise<unknown>} One job at a time, so that each sees what the last one stored. */
let queue = Promise.resolve();

/** A catalogue that is read again and again. It parses each stored game only once. */
export class CatalogueCache {
  catalogue = new Catalogue();
  /** @type {Set<string>} The keys of the games that the catalogue keeps from one read to the next. */
  known = new Set();

  /**
   * @param {Texts} stored From the database.
   * @param {Texts} atHand From the library.
   */
  async update(stored, atHand) {
    const { catalogue, known } = this;
    const fresh = stored.filter(([key]) => !known.has(key));
    const present = new Set(stored.map(([key]) => key));
    const gone = [...known].filter((key) => !present.has(key));
    for (const key of gone) known.delete(key);
    catalogue.retainFiledCopies(gone);
    await forEachInSlices(fresh, ([key, text]) => catalogue.add(key, text, true) && known.add(key));
    await forEachInSlices(atHand, ([key, text]) => catalogue.add(key, text, false));
  }

  /** A job that is under way may still be using the catalogue. */
  free() {
    queue.then(() => this.catalogue.free());
  }
}

/** @param {() => unknown} step Runs until it gives something falsy. */
export async function inSlices(step) {
  for (let isDone = false; !isDone; await pause()) {
    for (const end = performance.now() + SLICE_MS; !isDone && performance.now() < end; ) isDone = !step();
  }
}

/** @type {<Item>(items: Item[], work: (item: Item) => unknown) => Promise<void>} */
function forEachInSlices(items, work) {
  const rest = items.values();
  return inSlices(() => {
    const next = rest.next();
    if (!next.done) work(next.value);
    return !next.done;
  });
}

/**
 * @param {string} verb
 * @param {Error} error
 */
function storageError(verb, error) {
  const message = `The saved games could not be ${verb}: ${error.message || error.name}`;
  if (error.name === "QuotaExceededError") return fault("StorageFull", message);
  return fault(isRefused(error) ? "StorageBlocked" : "Storage", message);
}

/** @param {Error} error Says whether the browser allows no database here, which then holds nothing. */
export const isRefused = (error) => error.name === "SecurityError" || !globalThis.indexedDB;

/**
 * @template Result
 * @param {Storage} storage
 * @param {(catalogue: Catalogue, isWhole: boolean) => Result | Promise<Result>} use
 * @param {{ prefix?: string, mayBePartial?: boolean }} [options] `prefix` narrows what is read of the database.
 *   Unless it `mayBePartial`, the job fails when the database cannot be read.
 */
export function withCatalogue(storage, use, { prefix = "", mayBePartial = false } = {}) {
  const job = queue.then(async () => {
    await Promise.all([init(), storage.settled()]);
    const atHand = storage.library.textsAtHand();
    const cache = (!prefix && storage.catalogueCache) || new CatalogueCache();
    if (!prefix) storage.catalogueCache = cache;
    const stored = await storage.database.read([prefix], cache.known).catch((error) => {
      if (isRefused(error)) return [];
      if (mayBePartial) return undefined;
      throw storageError("read", error);
    });
    try {
      await cache.update(stored ?? [], atHand);
      return await use(cache.catalogue, stored !== undefined);
    } finally {
      if (prefix) cache.catalogue.free();
    }
  });
  queue = job.catch(() => {});
  return job;
}

/**
 * Hands the amendments to the library one at a time, so that a long list leaves the page free.
 * @param {Storage} storage
 * @param {Amendment[]} amendments
 */
export async function amend(storage, amendments) {
  for (const amendment of amendments) {
    await storage.amend([amendment]).catch((error) => {
      throw Object.assign(storageError("written", error), { name: error.name });
    });
    await pause();
  }
}
