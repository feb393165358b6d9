// What an element listens to besides the player's moves: its tab's visibility, other tabs, dark mode and gamepads.

import { afterPaint } from "../platform/frames.js";
import { connectedGamepads } from "../platform/gamepads.js";
import { matchSurfaces } from "../ui/surfaces.js";

/**
 * @param {import("./controller.js").Controller} controller
 * @param {Window} ownerWindow
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenToSurroundings(controller, ownerWindow, signal) {
  const { element, session } = controller;
  const { ownerDocument } = element;
  const sync = () => controller.sync();
  ownerDocument.addEventListener("visibilitychange", sync, { signal });
  /** @param {StorageEvent} event With no key, all was cleared. */
  const follow = ({ key }) => ownerDocument.hidden || key?.startsWith(session.name) === false || sync();
  // The session writes through this script's window. Any other window would hear of those writes too.
  if (session.name) addEventListener("storage", follow, { signal });

  const scheme = ownerWindow.matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", () => matchSurfaces(controller.view.node), { signal });

  const loadGamepad = () => controller.features.loadPlayFeatures();
  const watchGamepads = () => {
    ownerWindow.addEventListener("gamepadconnected", loadGamepad, { signal });
    if (connectedGamepads(ownerWindow).length) loadGamepad();
  };
  // This starts the browser's search for devices, which would hold up the first tiles.
  if (controller.play.snapshot) watchGamepads();
  else element.addEventListener("game-ready", () => afterPaint(watchGamepads), { signal });
}
