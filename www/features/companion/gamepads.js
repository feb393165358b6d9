// Plays, and works the buttons and dialogs, with a gamepad. It is polled only while one is connected.

/** @import { Host } from "../../element/host.js" */
import { connectedGamepads } from "../../platform/gamepads.js";

/** @typedef {"Up" | "Down" | "Left" | "Right" | "accept" | "back" | "hint" | "buttons" | "menu"} Press */

/** @type {Record<number, Press>} By their places in the standard layout. */
const BUTTONS = {
  0: "accept",
  1: "back",
  2: "hint",
  3: "buttons",
  9: "menu",
  12: "Up",
  13: "Down",
  14: "Left",
  15: "Right",
};
/** A stick counts from this far out, and again only once it has come most of the way back. */
const [PUSHED, RELEASED] = [0.6, 0.3];
const FOCUSABLE = 'button:enabled,select,input,summary,[tabindex="0"]';

export class Gamepads {
  /** @type {Set<Press>} */
  #held = new Set();
  /** @type {Press | undefined} */
  #stick;
  /** @type {AbortSignal | undefined} */
  #signal;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    this.#signal = signal;
    const wake = () => connectedGamepads().length && this.#host.animate(this.#poll);
    addEventListener("gamepadconnected", wake, { signal });
    wake();
  }

  #poll = () => {
    const { element, look } = this.#host;
    const pads = this.#signal?.aborted ? [] : connectedGamepads();
    const held = new Set(
      pads.flatMap(({ buttons }) =>
        buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []),
      ),
    );
    const [x = 0, y = 0] = pads.map(({ axes }) => axes).find(([x, y]) => Math.hypot(x, y) > RELEASED) ?? [];
    if (!x && !y) this.#stick = undefined;
    else if (Math.hypot(x, y) > PUSHED)
      this.#stick ??= Math.abs(x) > Math.abs(y) ? (x < 0 ? "Left" : "Right") : y < 0 ? "Up" : "Down";
    if (this.#stick) held.add(this.#stick);
    // As with keys, a guest plays only while it has the focus.
    const isOurs = look.keys === "page" || element.matches(":focus-within");
    for (const press of held) if (isOurs && !this.#held.has(press)) this.#press(press);
    this.#held = held;
    return pads.length > 0;
  };

  /** @param {Press} press */
  #press(press) {
    const { root, element, snapshot } = this.#host;
    const dialog = /** @type {HTMLDialogElement | undefined} */ (
      [...root.querySelectorAll("dialog[open]")].at(-1)
    );
    const scope = dialog ?? root;
    const board = /** @type {HTMLElement | null} */ (scope.querySelector(".board:not([inert])"));
    const active = /** @type {HTMLElement | null} */ (element.shadowRoot?.activeElement ?? null);
    const focused = active && scope.contains(active) ? active : board;
    const isOnBoard = Boolean(board) && focused === board;
    /** @param {string} key The board takes a pad's press as it would this key. */
    const type = (key) =>
      board?.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, composed: true }),
      );
    const stops = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(FOCUSABLE)]).filter(
      (node) => node.offsetWidth && !node.inert,
    );
    /** @param {HTMLElement | null | undefined} node */
    const focus = (node) => {
      root.toggleAttribute("data-gamepad", true);
      root.addEventListener("pointerdown", () => root.removeAttribute("data-gamepad"), { once: true });
      node?.focus();
    };
    /** @param {number} way */
    const step = (way) => focus(stops.at(((focused ? stops.indexOf(focused) : -1) + way) % stops.length));

    if (press === "accept") isOnBoard ? type("Enter") : focused?.click();
    else if (press === "back") dialog ? dialog.close() : isOnBoard ? type("u") : focus(board);
    else if (press === "hint") type("t");
    else if (press === "buttons") isOnBoard || !board ? step(1) : focus(board);
    else if (press === "menu")
      dialog ? dialog.close() : /** @type {HTMLElement | null} */ (root.querySelector(".menu"))?.click();
    else if (isOnBoard && (dialog || !snapshot.state.over)) type(`Arrow${press}`);
    else {
      const isSideways = press === "Left" || press === "Right";
      const isMirrored = isSideways && getComputedStyle(scope).direction === "rtl";
      const way = (press === "Left" || press === "Up") !== isMirrored ? -1 : 1;
      if (!isSideways || !adjust(focused, way)) step(way);
    }
  }
}

/**
 * Steps a list or a slider, and says whether it was one.
 * @param {HTMLElement | null} node
 * @param {number} way
 */
function adjust(node, way) {
  if (node instanceof HTMLSelectElement)
    node.selectedIndex = Math.min(Math.max(node.selectedIndex + way, 0), node.length - 1);
  else if (node instanceof HTMLInputElement && node.type === "range") node.stepUp(way);
  else return false;
  for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
