// The export file: writing one, and merging one in.

/** @import { Storage } from "./collection.js" */
/** @import { Source } from "./read-game.js" */
import { Export, Merge } from "../platform/everything.js";
import { pause } from "../platform/pause.js";
import { amend, inSlices, withCatalogue } from "./catalogue.js";

/** The core's limit for an export file, in bytes. */
export const LARGEST_FILE = 100_000_000;

/**
 * @param {Storage} storage
 * @param {{ mayBePartial?: boolean }} [options] Without this, it rejects if the database cannot be read.
 */
export function exportAll(storage, options) {
  // The game on the board then needs no piece, so it is exported even if the database has lost one.
  storage.library.storeWhole();
  /** @type {(all: import("../platform/everything.js").Catalogue, isWhole: boolean) => Promise<{ file: string, isWhole: boolean }>} */
  const write = async (all, isWhole) => {
    const writer = new Export(!isWhole);
    let file = "";
    await inSlices(() => {
      const part = writer.step(all);
      file += part ?? "";
      return part !== undefined;
    }).finally(() => writer.free());
    return { file, isWhole };
  };
  return withCatalogue(storage, write, options);
}

/**
 * Merges an export file, and gives the number of games that it added or updated.
 * @param {Storage} storage
 * @param {Source} source
 */
export function importAll(storage, source) {
  return withCatalogue(storage, async (all) => {
    const isEncodable = typeof source === "string" && source.length <= LARGEST_FILE;
    const file = isEncodable ? new TextEncoder().encode(source) : source;
    await pause();
    const merge = new Merge(file);
    try {
      await pause();
      await inSlices(() => merge.step(all));
      for (let next = merge.amendment(all); next; next = merge.amendment(all)) {
        await amend(storage, [next]);
      }
      return merge.count;
    } finally {
      merge.free();
    }
  });
}
