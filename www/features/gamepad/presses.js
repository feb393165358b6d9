// What each press of a gamepad does: on a board it acts as a key, and elsewhere it moves the focus.

/** @import { Host } from "../../element/host.js" */
/** @import { Press } from "./gamepad-reader.js" */

const FOCUSABLE = 'a,button:enabled,select,input,textarea,summary,[tabindex="0"]';
const SCROLL_PX = 120;

/**
 * @param {Host} host
 * @param {Press} press
 */
export function obeyPress({ root, snapshot, sheet, router, look }, press) {
  const scope = sheet ?? root;
  const stops = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(FOCUSABLE)]).filter(
    (node) => node.offsetWidth && !node.closest("[inert]"),
  );
  const board = stops.find((node) => node.matches(".board"));
  const focused = /** @type {HTMLElement | null} */ (scope.querySelector(":focus")) ?? board;
  const isOnBoard = Boolean(board) && focused === board;
  const isOnPlay = !router.address && !sheet;
  /** @param {string} key */
  const type = (key, target = board) =>
    target?.dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, composed: true }),
    );
  /** @param {HTMLElement | undefined} node */
  const focus = (node) => {
    root.toggleAttribute("data-gamepad", true);
    root.addEventListener("pointerdown", () => root.removeAttribute("data-gamepad"), { once: true });
    node?.focus();
  };
  /** @param {number} way */
  const step = (way) => {
    const next = neighbourOf(focused, stops, way);
    if (!scrollTowards(focused, next, way)) focus(next);
  };

  if (press === "accept") isOnBoard ? type("Enter") : focused?.click();
  else if (press === "hint") type("t");
  else if (press === "buttons") focus(isOnBoard ? neighbourOf(board, stops, 1) : (board ?? stops.at(-1)));
  else if (sheet && (press === "back" || press === "menu")) sheet.close();
  else if (press === "menu")
    (!isOnPlay || look.controls.includes("menu")) && router.go(isOnPlay ? "you" : "");
  else if (press === "back" && isOnPlay) isOnBoard ? type("u") : focus(board);
  else if (press === "back") type("Escape", /** @type {HTMLElement} */ (root.querySelector(".screen")));
  else if (isOnBoard && !(isOnPlay && snapshot.state.over)) type(`Arrow${press}`);
  else {
    const isSideways = press === "Left" || press === "Right";
    const isMirrored = isSideways && getComputedStyle(scope).direction === "rtl";
    const way = (press === "Left" || press === "Up") !== isMirrored ? -1 : 1;
    if (!isSideways || !adjust(focused, way)) step(way);
  }
}

/**
 * The stop after or before a node, which need not be a stop itself. The last leads round to the first.
 * @param {HTMLElement | undefined} node
 * @param {HTMLElement[]} stops
 * @param {number} way
 */
function neighbourOf(node, stops, way) {
  const ordered = way > 0 ? stops : stops.toReversed();
  const side = way > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  return ordered.find((stop) => node && node.compareDocumentPosition(stop) & side) ?? ordered[0];
}

/**
 * Scrolls a screen whose next stop is far off, so that the text in between can be read. Says whether it did.
 * @param {HTMLElement | undefined} focused
 * @param {HTMLElement | undefined} next
 * @param {number} way
 */
function scrollTowards(focused, next, way) {
  const scroller = focused?.closest(".side,.screen");
  if (!scroller) return false;
  const { top, bottom } = scroller.getBoundingClientRect();
  const place = next && scroller.contains(next) ? next.getBoundingClientRect() : undefined;
  if (place && place.bottom > top - SCROLL_PX && place.top < bottom + SCROLL_PX) return false;
  const before = scroller.scrollTop;
  scroller.scrollTop += way * SCROLL_PX;
  return scroller.scrollTop !== before;
}

/**
 * Steps a list or a slider, and says whether it was one.
 * @param {HTMLElement | undefined} node
 * @param {number} way
 */
function adjust(node, way) {
  if (node?.matches("select")) {
    const list = /** @type {HTMLSelectElement} */ (node);
    list.selectedIndex = Math.min(Math.max(list.selectedIndex + way, 0), list.length - 1);
  } else if (node?.matches("input[type=range]")) /** @type {HTMLInputElement} */ (node).stepUp(way);
  else return false;
  for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
