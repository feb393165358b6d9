// Watches how much of a host's storage the games take.

/** @import { Host } from "../../element/host.js" */

/** Games that end in quick succession share one look. */
const DELAY_MS = 200;

export class Room {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  checkSoon() {
    this.stop();
    if (this.#host.element.isConnected && this.#host.isStored)
      this.#timer = setTimeout(() => this.#check(), DELAY_MS);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  async #check() {
    const host = this.#host;
    const { storage, look } = host;
    const texts = [...storage.local.texts, ...(await storage.database.read([""]).catch(() => []))];
    const size = texts.flat().join("").length;
    if (
      host.element.isConnected &&
      storage === host.storage &&
      storage.give("isCrowded", size, look.storageLimit)
    )
      host.use("keeping", (keeping) => keeping.makeRoom());
  }
}
