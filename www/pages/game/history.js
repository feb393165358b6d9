// Keeps the game page's screens in the browser's history, so that Back, Forward and a reload work.

/** @import { ScreenHistory } from "../../element/history.js" */

/** @implements {ScreenHistory} */
export class BrowserHistory {
  /** @type {Promise<unknown>} `history.back()` takes a while, and the changes that follow it have to wait. */
  #changes = Promise.resolve();
  /** @type {((value: unknown) => void) | undefined} */
  #finishBack;

  /** @param {() => void} moved Called when the player has used the browser's own controls. */
  constructor(moved) {
    addEventListener("popstate", () => {
      const finish = this.#finishBack;
      this.#finishBack = undefined;
      if (finish) finish(undefined);
      else moved();
    });
  }

  get address() {
    return location.hash.slice(1);
  }

  /** Whether the entry before this one is the game's too. */
  get canGoBack() {
    return Boolean(history.state?.canGoBack);
  }

  /** @param {string} address */
  hrefOf(address) {
    return address ? `#${address}` : location.pathname + location.search;
  }

  /** @param {string} address */
  push(address) {
    this.#queue(() => history.pushState({ canGoBack: true }, "", this.hrefOf(address)));
  }

  /** @param {string} address */
  replace(address) {
    this.#queue(() => history.replaceState(history.state, "", this.hrefOf(address)));
  }

  back() {
    return this.#queue(
      () =>
        this.canGoBack &&
        new Promise((resolve) => {
          this.#finishBack = resolve;
          history.back();
        }),
    );
  }

  /** @param {() => unknown} change A browser may refuse it, and the screens still work. */
  #queue(change) {
    this.#changes = this.#changes.then(change).catch(() => {});
    return this.#changes;
  }
}
