// Plays, and works the buttons and dialogs, with a gamepad. It is polled only while one is connected.

/** @import { Host } from "../../element/host.js" */
/** @import { Press } from "./gamepad-reader.js" */
import { connectedGamepads } from "../../platform/gamepads.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import styles from "./gamepad.css";
import { GamepadReader } from "./gamepad-reader.js";

/** Some drivers show one gamepad as two. The same press from another pad within this time is that echo. */
const ECHO_MS = 100;
const FOCUSABLE = 'button:enabled,select,input,summary,[tabindex="0"]';

const sheet = styleSheet(styles);

export default class Gamepads {
  /** @type {Map<number, GamepadReader>} By each connected pad's index. */
  #readers = new Map();
  /** @type {Map<Press, { index: number, time: number }>} Which pad last made each press, and when. */
  #lastPresses = new Map();
  /** @type {{ document: Document, controller: AbortController } | undefined} */
  #listening;
  #host;

  /** @param {Host} host */
  constructor(host) {
    adopt(host.element, sheet);
    this.#host = host;
    this.applyLook();
  }

  /** This is also called when the element is connected, perhaps in another document. */
  applyLook() {
    const { isConnected, ownerDocument } = this.#host.element;
    if (!isConnected || this.#listening?.document === ownerDocument) return;
    this.#listening?.controller.abort();
    this.#listening = { document: ownerDocument, controller: new AbortController() };
    const { signal } = this.#listening.controller;
    const wake = () => connectedGamepads(this.#window).length && this.#host.animate(this.#poll);
    this.#window.addEventListener("gamepadconnected", wake, { signal });
    wake();
  }

  suspend() {
    if (this.#host.element.isConnected) return;
    this.#listening?.controller.abort();
    this.#listening = undefined;
  }

  get #window() {
    return this.#host.element.ownerDocument.defaultView ?? window;
  }

  /** @param {number} time */
  #poll = (time) => {
    const { element, look } = this.#host;
    const pads = this.#listening ? connectedGamepads(this.#window) : [];
    // As with keys, an embedded game plays only while it has the focus.
    const isOurs = look.keys === "page" || element.matches(":focus-within");
    const before = this.#readers;
    this.#readers = new Map();
    for (const pad of pads) {
      const { index } = pad;
      const reader = before.get(index) ?? new GamepadReader();
      this.#readers.set(index, reader);
      for (const press of reader.read(pad)) {
        const last = this.#lastPresses.get(press);
        if (last && last.index !== index && Math.abs(time - last.time) < ECHO_MS) continue;
        this.#lastPresses.set(press, { index, time });
        if (isOurs) this.#press(press);
      }
    }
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
  if (node?.matches("select")) {
    const list = /** @type {HTMLSelectElement} */ (node);
    list.selectedIndex = Math.min(Math.max(list.selectedIndex + way, 0), list.length - 1);
  } else if (node?.matches("input[type=range]")) /** @type {HTMLInputElement} */ (node).stepUp(way);
  else return false;
  for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
