// The export file: writing one, and merging one in.

/** @import { Catalogue } from "../platform/everything.js" */
/** @import { Task } from "../ui/progress.js" */
/** @import { Storage } from "./collection.js" */
/** @import { Source } from "./read-game.js" */
import { Export, Merge } from "../platform/everything.js";
import { pause } from "../platform/pause.js";
import { progressReporter } from "../platform/progress.js";
import { amend, inSlices, withCatalogue } from "./catalogue.js";

/** The core's limit for an export file, in bytes. */
export const LARGEST_FILE = 100_000_000;

/**
 * @param {Storage} storage
 * @param {Task & { mayBePartial?: boolean }} [options] Unless it `mayBePartial`, it rejects if the database cannot be read.
 */
export function exportAll(storage, { mayBePartial = false, ...task } = {}) {
  const report = progressReporter(task.onProgress);
  // The game on the board then needs no piece, so it is exported even if the database has lost one.
  storage.library.storeWhole();
  /** @type {(all: Catalogue, isWhole: boolean) => Promise<{ file: string, isWhole: boolean }>} */
  const write = async (all, isWhole) => {
    const writer = new Export(!isWhole);
    let file = "";
    await inSlices(() => {
      const part = writer.step(all);
      file += part ?? "";
      task.signal?.throwIfAborted();
      report(writer.progress(all));
      return part !== undefined;
    }).finally(() => writer.free());
    return { file, isWhole };
  };
  return withCatalogue(storage, write, { mayBePartial });
}

/**
 * Merges an export file, and gives the number of games that it added or updated.
 * If it is cancelled once some games are stored, it resolves with those, and another import adds the rest.
 * @param {Storage} storage
 * @param {Source} source
 * @param {Task} [task]
 */
export function importAll(storage, source, task = {}) {
  const report = progressReporter(task.onProgress);
  return withCatalogue(storage, async (all) => {
    const isEncodable = typeof source === "string" && source.length <= LARGEST_FILE;
    const file = isEncodable ? new TextEncoder().encode(source) : source;
    await pause();
    const merge = new Merge(file);
    try {
      await pause();
      await inSlices(() => {
        task.signal?.throwIfAborted();
        report(merge.progress());
        return merge.step(all);
      });
      for (let next = merge.amendment(all); next; next = merge.amendment(all)) {
        await amend(storage, [next]);
        if (task.signal?.aborted) merge.stop();
        report(merge.progress());
      }
      return merge.count;
    } finally {
      merge.free();
    }
  });
}
