// Checks the size of the stored games against the `storage-limit` attribute.

/** @import { Host } from "../../element/host.js" */

/** Games that end in quick succession share one check. */
const DELAY_MS = 200;

export default class StorageLimit {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  noteGrowth() {
    clearTimeout(this.#timer);
    if (this.#host.element.isConnected && this.#host.isStored)
      this.#timer = setTimeout(() => this.#check(), DELAY_MS);
  }

  suspend() {
    clearTimeout(this.#timer);
  }

  async #check() {
    const host = this.#host;
    const { storage, look } = host;
    const texts = [...storage.library.textsAtHand(), ...(await storage.database.read([""]).catch(() => []))];
    const size = texts.flat().join("").length;
    if (
      host.element.isConnected &&
      storage === host.storage &&
      storage.library.isNearlyFull(size, look.storageLimit)
    )
      host.use("persistence", (persistence) => persistence.makeRoom());
  }
}
