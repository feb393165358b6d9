// Fetches the coach's tables, each when a position first needs it.

/** @import { TableSources } from "../../types/coach.js" */
import endgame from "../../../data/endgame.bin?url";
import three from "../../../data/three.bin?url";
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

export class Tables {
  /** @type {Map<string, { waited: Promise<void>, endedAt: number }>} */
  #attempts = new Map();
  #sources;
  #deliver;

  /**
   * @param {TableSources} sources
   * @param {(file: BufferSource) => unknown} deliver
   */
  constructor(sources, deliver) {
    this.#sources = sources;
    this.#deliver = deliver;
  }

  /**
   * Resolves once the table has been delivered, has failed to download, or has taken too long.
   * @param {string} name
   */
  fetch(name) {
    const last = this.#attempts.get(name);
    if (last && Date.now() < last.endedAt + RETRY_MS) return last.waited;
    const attempt = {
      endedAt: Date.now() + STALLED_MS,
      /** @type {Promise<void>} */
      waited: new Promise((resolve) => {
        const timer = setTimeout(resolve, MAX_WAIT_MS);
        // On failure the answer says that the table is missing. A retry skips the HTTP cache, which may be wrong.
        const load = this.#load(name, last && "reload").catch(() => {});
        load.then(() => {
          attempt.endedAt = Date.now();
          clearTimeout(timer);
          resolve();
        });
      }),
    };
    this.#attempts.set(name, attempt);
    return attempt.waited;
  }

  /**
   * @param {string} name
   * @param {RequestCache} [cache]
   */
  async #load(name, cache) {
    const source = Reflect.get(this.#sources, name) ?? locate(name);
    const isAddress = typeof source === "string" || source instanceof URL;
    if (source) await this.#deliver(isAddress ? await readAnywhere(source, cache) : source);
  }
}
