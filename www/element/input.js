// All that an element listens to beyond its own buttons: keys, swipes, gamepads and other tabs.

/** @import { Command } from "../board/keyboard.js" */
import { isOffered, listenToKeys } from "../board/keyboard.js";
import { listenToSwipes } from "../board/pointer.js";
import { afterPaint } from "../platform/frames.js";
import { connectedGamepads } from "../platform/gamepads.js";

/**
 * @param {import("./controller.js").Controller} controller
 * @param {AbortSignal} signal Stops the listening. A new look starts it afresh.
 */
export function listenToPlayer(controller, signal) {
  const { element, session, view, look } = controller;
  // The element may have been moved into another document, such as a pop-out window's.
  const { ownerDocument } = element;
  const ownerWindow = ownerDocument.defaultView;
  if (!ownerWindow) return;
  const run = (/** @type {Command} */ command) => controller.run(command);
  /** @type {Parameters<typeof listenToKeys>[2]} */
  const press = (command, isRepeat) => {
    if (command === "confirm") return !isRepeat && view.confirm();
    if (!isOffered(command, look.controls)) return false;
    const isCoaching = command === "hint" || command === "autoplay";
    if (!(isCoaching && isRepeat)) run(command);
    return true;
  };
  listenToKeys(element, element, press, signal);
  listenToSwipes(view.frame, element, run, signal);
  if (look.keys === "page") {
    listenToKeys(ownerWindow, element, press, signal);
    listenToSwipes(ownerWindow, element, run, signal);
  }

  const sync = () => controller.sync();
  ownerDocument.addEventListener("visibilitychange", sync, { signal });
  /** @param {StorageEvent} event With no key, all was cleared. */
  const follow = ({ key }) => ownerDocument.hidden || key?.startsWith(session.name) === false || sync();
  // The session writes through this script's window. Any other window would hear of those writes too.
  if (session.name) addEventListener("storage", follow, { signal });

  const accompany = () => controller.features.accompany();
  const watchGamepads = () => {
    ownerWindow.addEventListener("gamepadconnected", accompany, { signal });
    if (connectedGamepads(ownerWindow).length) accompany();
  };
  // This starts the browser's search for devices, which would hold up the first tiles.
  if (controller.snapshot) watchGamepads();
  else element.addEventListener("game-ready", () => afterPaint(watchGamepads), { signal });
}
