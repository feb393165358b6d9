// <game-2048>: the public face. It reflects attributes, guards the methods and follows the DOM's life cycle.

/** @import { Direction, GameOptions } from "../platform/play.js" */
import { RULE_ATTRIBUTES } from "./attributes.js";
import { Controller } from "./controller.js";
import { LOOK_ATTRIBUTES } from "./look.js";

const ATTRIBUTES = [...RULE_ATTRIBUTES, ...LOOK_ATTRIBUTES, "storage-key", "share-url", "wasm-src"];

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/** A server has no HTMLElement, and must still be able to import this. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** @type {(element: any) => Controller} For our own page. The package does not export it. */
export let controllerOf;

export class Game2048Element extends Base {
  static observedAttributes = [...ATTRIBUTES, "strict"];

  static {
    controllerOf = (element) => element.#controller;
    for (const attribute of ATTRIBUTES.filter((name) => name !== "lang")) {
      Object.defineProperty(Game2048Element.prototype, propertyOf(attribute), {
        configurable: true,
        get() {
          return this.getAttribute(attribute);
        },
        set(value) {
          if (value === null || value === undefined) this.removeAttribute(attribute);
          else
            this.setAttribute(
              attribute,
              Array.isArray(value?.[0]) ? value.join("/").replaceAll(",", " ") : value,
            );
        },
      });
    }
  }

  #controller = new Controller(this);

  constructor() {
    super();
    // A property set before the element was defined hides the setter of that name.
    for (const name of [...ATTRIBUTES.map(propertyOf), "strict", "strings"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  connectedCallback() {
    this.#controller.connect();
  }

  disconnectedCallback() {
    this.#controller.disconnect();
  }

  adoptedCallback() {
    this.#controller.view.restoreStyles();
    // Autoplay listens for Escape in the window that it started in.
    this.#controller.features.callHook("pause");
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#controller.noteChange(name);
  }

  get ready() {
    return this.#controller.ready;
  }

  get state() {
    return this.#controller.state;
  }

  get strict() {
    return this.hasAttribute("strict");
  }

  set strict(isStrict) {
    this.toggleAttribute("strict", Boolean(isStrict));
  }

  get strings() {
    return this.#controller.strings;
  }

  set strings(strings) {
    this.#controller.strings = { ...strings };
    this.#controller.noteChange("strings");
  }

  /** @param {Direction} direction */
  move(direction) {
    return this.#controller.readySession.game.move(direction);
  }

  undo() {
    return this.#controller.readySession.game.undo();
  }

  redo() {
    return this.#controller.readySession.game.redo();
  }

  /** @param {GameOptions} [options] */
  newGame(options) {
    this.#controller.newGame(options);
  }

  save() {
    return this.#controller.readySession.game.save();
  }

  /** @param {string | Uint8Array | ArrayBuffer} source */
  load(source) {
    return this.#controller.features.load(source);
  }

  async exportAll() {
    return (await this.#controller.features.get("persistence")).exportAll();
  }

  /** @param {string | Uint8Array | ArrayBuffer} source */
  async importAll(source) {
    return (await this.#controller.features.get("persistence")).importAll(source);
  }

  async hint() {
    await this.ready;
    return this.#controller.features.askCoach("hint");
  }

  /** @param {string | Uint8Array | ArrayBuffer} [source] */
  replay(source) {
    return this.#controller.features.replay(source);
  }

  retry() {
    return this.#controller.retry();
  }
}
