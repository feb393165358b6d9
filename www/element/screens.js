// Keeps the screens that the player has left, so that a drill or a half-set position is still there on return.

/** @import { Screen } from "../ui/screen.js" */

export class Screens {
  /** @type {Map<string, Screen>} By address. */
  #kept = new Map();

  /**
   * @param {string} address
   * @param {() => Screen | Promise<Screen>} make
   */
  async get(address, make) {
    const kept = this.#kept.get(address);
    if (kept && !kept.isOutdated()) return kept;
    const screen = await make();
    for (const [other, each] of this.#kept) {
      if (other !== address && !(each.kind && each.kind === screen.kind)) continue;
      each.dispose();
      this.#kept.delete(other);
    }
    this.#kept.set(address, screen);
    return screen;
  }

  clear() {
    for (const screen of this.#kept.values()) screen.dispose();
    this.#kept.clear();
  }
}
