// All that an element listens to beyond its own buttons: keys, swipes, gamepads and other tabs.

/** @import { Command } from "../board/keyboard.js" */
import { listenToKeys } from "../board/keyboard.js";
import { listenToSwipes } from "../board/pointer.js";
import { afterPaint } from "../platform/frames.js";
import { connectedGamepads } from "../platform/gamepads.js";

/**
 * @param {import("./controller.js").Controller} controller
 * @param {AbortSignal} signal Stops the listening. A new look starts it afresh.
 */
export function listenToPlayer(controller, signal) {
  const { element, session, view, look } = controller;
  const run = (/** @type {Command} */ command) => controller.run(command);
  /** @type {Parameters<typeof listenToKeys>[2]} */
  const press = (command, isRepeat) => {
    if (command === "confirm") return !isRepeat && view.confirm();
    const isCoaching = command === "hint" || command === "autoplay";
    if (isCoaching && !look.controls.some((name) => name === "hint" || name === command)) return false;
    if (!(isCoaching && isRepeat)) run(command);
    return true;
  };
  listenToKeys(element, element, press, signal);
  listenToSwipes(view.frame, element, run, signal);
  if (look.keys === "page") {
    listenToKeys(window, element, press, signal);
    listenToSwipes(window, element, run, signal);
  }

  const sync = () => controller.sync();
  document.addEventListener("visibilitychange", sync, { signal });
  /** @param {StorageEvent} event With no key, all was cleared. */
  const follow = ({ key }) => document.hidden || key?.startsWith(session.name) === false || sync();
  if (session.name) addEventListener("storage", follow, { signal });

  const accompany = () => controller.features.accompany();
  const watchGamepads = () => {
    addEventListener("gamepadconnected", accompany, { signal });
    if (connectedGamepads().length) accompany();
  };
  // This starts the browser's search for devices, which would hold up the first tiles.
  if (controller.snapshot) watchGamepads();
  else element.addEventListener("game-ready", () => afterPaint(watchGamepads), { signal });
}
