// Asks the browser, at a pause in play, to keep this site's data. Firefox puts that question to the player.

/** @import { Controller } from "../../element/controller.js" */

const PAUSE_MS = 5000;

/** @param {Controller} controller */
export function requestPersistenceWhenIdle(controller) {
  const ask = () =>
    controller.session.library.shouldRequestPersistence() && navigator.storage?.persist?.().catch(() => {});
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  controller.element.addEventListener("game-move", () => {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE_MS);
  });
}
