import { windowOf } from "../../platform/frames.js";

/**
 * Keeps the screen awake until the signal aborts. A browser may refuse, as it does in a frame or on a low battery.
 * @param {Element} element
 * @param {AbortSignal} signal
 */
export function keepScreenAwake(element, signal) {
  const { navigator, document } = windowOf(element);
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser releases the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  request();
}
