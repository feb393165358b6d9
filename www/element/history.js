// The screens that a player has visited. An embed keeps them to itself, and never touches its host's history.

/**
 * @typedef {object} ScreenHistory
 * @property {string} address
 * @property {boolean} canGoBack
 * @property {(address: string) => void} push
 * @property {(address: string) => void} replace
 * @property {() => unknown} back `address` is the earlier one once its result has been awaited.
 * @property {(address: string) => string} [hrefOf] Only where a screen has a real address.
 */

/** @implements {ScreenHistory} */
export class MemoryHistory {
  address = "";
  /** @type {string[]} */
  #earlier = [];

  get canGoBack() {
    return this.#earlier.length > 0;
  }

  /** @param {string} address */
  push(address) {
    this.#earlier.push(this.address);
    this.address = address;
  }

  /** @param {string} address */
  replace(address) {
    this.address = address;
  }

  back() {
    this.address = this.#earlier.pop() ?? "";
  }
}
