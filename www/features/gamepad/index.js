// Plays, and works every screen, with a gamepad. It is polled only while one is connected.

/** @import { Host } from "../../element/host.js" */
/** @import { Press } from "./gamepad-reader.js" */
import { connectedGamepads } from "../../platform/gamepads.js";
import { adopt, styleSheet } from "../../ui/dom.js";
import styles from "./gamepad.css";
import { GamepadReader } from "./gamepad-reader.js";
import { obeyPress } from "./presses.js";

/** Some drivers show one gamepad as two. The same press from another pad within this time is that echo. */
const ECHO_MS = 100;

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
        if (isOurs) obeyPress(this.#host, press);
      }
    }
    return pads.length > 0;
  };
}
