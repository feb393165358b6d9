// Turns a swipe or a mouse drag into one move. It counts on release, so a pinch or a cancelled touch never does.

/** @import { Direction } from "../platform/play.js" */
import { windowOf } from "../platform/frames.js";
import { isWantedElsewhere } from "./keyboard.js";

const SHORTEST_SWIPE_PX = 16;
/** A pointer's click comes within this time of its release. */
const CLICK_MS = 50;
const WANTS_DRAGS =
  "a,input,textarea,select,dialog,[part~=screen],canvas,video,[draggable=true],[role=slider],button:not([part])";

/**
 * Chromium takes a quick swipe for a fling, and drops the tap that follows it, unless this cancels the swipe.
 * @param {TouchEvent} event
 */
export const preventFling = (event) => event.touches.length > 1 || event.preventDefault();

/**
 * Keeps a carousel or a slide deck from dragging with a swipe that is the game's, or one of its controls'.
 * @param {HTMLElement} root
 */
export function keepGestures(root) {
  /** @param {any} event A mouse may pass over the game in a drag that began elsewhere. */
  const keep = (event) =>
    event.target.closest(".frame,.screen,dialog,input") &&
    (event.pointerType !== "mouse" || event.type === "pointerdown") &&
    event.stopPropagation();
  for (const type of "pointerdown pointermove pointerup touchstart touchmove touchend mousedown".split(" ")) {
    root.addEventListener(type, keep, { passive: true });
  }
}

/**
 * @param {HTMLElement | Window} target Where a swipe may start. It may end anywhere.
 * @param {HTMLElement} host
 * @param {(direction: Direction) => void} move
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenToSwipes(target, host, move, signal) {
  /** @type {AbortController | undefined} */
  let gesture;
  let swipedAt = 0;

  /**
   * @param {PointerEvent} end
   * @param {PointerEvent} start
   */
  const release = (end, start) => {
    const [x, y] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.max(Math.abs(x), Math.abs(y)) < SHORTEST_SWIPE_PX) return;
    swipedAt = end.timeStamp;
    move(Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");
  };

  /** @param {Event} event */
  const press = (event) => {
    const start = /** @type {PointerEvent} */ (event);
    if (!start.isPrimary || start.button || isWantedElsewhere(start, host, WANTS_DRAGS)) return;
    gesture?.abort();
    gesture = new AbortController();
    const isOnGame = start.composedPath().includes(host);
    /** @param {PointerEvent} end */
    const finish = (end) => {
      gesture?.abort();
      const isSelectingText =
        !isOnGame && end.pointerType === "mouse" && `${windowOf(host).getSelection()}` !== "";
      if (end.type === "pointerup" && end.pointerId === start.pointerId && !isSelectingText)
        release(end, start);
    };
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerdown"])) {
      windowOf(host).addEventListener(type, finish, { capture: true, signal: gesture.signal });
    }
  };

  target.addEventListener("pointerdown", press, { signal });
  /** @param {MouseEvent} event Swallows the click at the end of a drag, but not a click that follows a new press. */
  const dropClick = (event) => {
    if (event.type !== "click") swipedAt = 0;
    else if (event.detail && event.timeStamp < swipedAt + CLICK_MS) event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["pointerdown", "click"])) {
    host.addEventListener(type, dropClick, { capture: true, signal });
  }
  signal.addEventListener("abort", () => gesture?.abort());
}
