// Fetches the coach's tables, each when a position first needs it.

/** @import { MissingTable } from "../../../pkg/coach/twenty48.js" */
/** @import { TableSources } from "../../types/coach.js" */
import endgame from "../../../data/endgame.bin?url";
import three from "../../../data/three.bin?url";
import { progressReporter } from "../progress.js";
import { inPackage, readAnywhere } from "../wasm.js";

/** @type {Record<string, () => URL | undefined>} */
const LOCATORS = { endgame, three };
/** On a slow line the coach answers by search after this long, while the download goes on. */
const MAX_WAIT_MS = 10_000;
/** Autoplay must not ask a failing server at every move. */
const RETRY_MS = 30_000;
/** A download that has not ended by then counts as failed. */
const STALLED_MS = 300_000;

/**
 * The address of a table in the package. Throws in a bundle that has no `import.meta.url`.
 * @param {string} name
 */
function locate(name) {
  const url = LOCATORS[name]();
  return url && inPackage(url);
}

/**
 * @param {Response} response
 * @param {number} size
 * @param {(share: number) => void} onProgress
 */
function readWithProgress({ body }, size, onProgress) {
  const report = progressReporter(onProgress);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      output.enqueue(chunk);
      report(Math.min(1, bytes / size));
    },
  });
  return new Response(body?.pipeThrough(counter)).arrayBuffer();
}

export class Tables {
  /** @type {Map<string, { waited: Promise<void>, endedAt: number }>} */
  #attempts = new Map();
  #sources;
  #deliver;
  #onProgress;

  /**
   * @param {TableSources} sources
   * @param {(file: BufferSource) => unknown} deliver
   * @param {(name: string, share: number) => void} onProgress
   */
  constructor(sources, deliver, onProgress) {
    this.#sources = sources;
    this.#deliver = deliver;
    this.#onProgress = onProgress;
  }

  /**
   * Resolves once the table has been delivered, has failed to download, or has taken too long.
   * @param {MissingTable} table
   */
  fetch(table) {
    const last = this.#attempts.get(table.name);
    if (last && Date.now() < last.endedAt + RETRY_MS) return last.waited;
    const attempt = {
      endedAt: Date.now() + STALLED_MS,
      /** @type {Promise<void>} */
      waited: new Promise((resolve) => {
        const timer = setTimeout(resolve, MAX_WAIT_MS);
        // On failure the answer says that the table is missing. A retry skips the HTTP cache, which may be wrong.
        const load = this.#load(table, last && "reload").catch(() => {});
        load.then(() => {
          attempt.endedAt = Date.now();
          clearTimeout(timer);
          resolve();
        });
      }),
    };
    this.#attempts.set(table.name, attempt);
    return attempt.waited;
  }

  /**
   * @param {MissingTable} table
   * @param {RequestCache} [cache]
   */
  async #load({ name, size }, cache) {
    const source = Reflect.get(this.#sources, name) ?? locate(name);
    const isAddress = typeof source === "string" || source instanceof URL;
    /** @param {Response} response */
    const read = (response) => readWithProgress(response, size, (share) => this.#onProgress(name, share));
    if (source) await this.#deliver(isAddress ? await readAnywhere(source, cache, read) : source);
  }
}
