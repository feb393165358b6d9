// <game-2048>: the public face over a table, a view and the input listeners.

/** @import { Direction, GameOptions } from "./engine.js" */
/** @import { Change } from "./table.js" */
import { ATTRIBUTES, guessShape, RULE_ATTRIBUTES, readLook, readOptions } from "./attributes.js";
import { styleSheet } from "./dom.js";
import { init } from "./engine.js";
import { listenToKeys } from "./keyboard.js";
import { STRINGS, textFrom } from "./strings.js";
import styles from "./styles/index.css";
import { Table } from "./table.js";
import { View } from "./view.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

export class Game2048Element extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  /** @type {Table | undefined} */
  #table;
  /** @type {AbortController | undefined} */
  #listening;
  #view = new View(
    {
      run: (command) => this.#table?.move(/** @type {Direction} */ (command)),
      pick: (options) => this.newGame({ mode: this.#table?.snapshot.rules.mode, ...options }),
      newGame: () => this.newGame(),
    },
    { ...readLook(this), text: textFrom(STRINGS.en) },
  );
  ready = init().then(() => {
    this.#table = new Table((change) => this.#changed(change));
    this.#table.start(readOptions(this));
  });

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
    sheet ??= styleSheet(styles);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#view.node);
  }

  connectedCallback() {
    this.#view.shape(guessShape(this));
    this.#listening = new AbortController();
    const run = (/** @type {string} */ command) => this.#table?.move(/** @type {Direction} */ (command));
    listenToKeys(readLook(this).keys === "page" ? window : this, this, run, this.#listening.signal);
    this.#view.refresh();
  }

  disconnectedCallback() {
    this.#listening?.abort();
    this.#view.stop();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (RULE_ATTRIBUTES.includes(name)) this.#table?.start(readOptions(this));
    else this.#view.dress({ ...readLook(this), text: textFrom(STRINGS.en) });
  }

  get state() {
    return this.#table?.snapshot.state ?? null;
  }

  /** @param {Direction} direction */
  move(direction) {
    return this.#started.move(direction);
  }

  /** @param {GameOptions} [options] */
  newGame(options) {
    this.#started.start(options ?? this.#started.snapshot.rules);
  }

  get #started() {
    if (!this.#table) throw new Error("<game-2048> is not ready: await its `ready` promise first.");
    return this.#table;
  }

  /** @param {Change} change */
  #changed(change) {
    const { snapshot } = this.#started;
    this.#view.show(change, snapshot);
    if (change.kind !== "move") return;
    const detail = { ...snapshot.state, turn: change.turn };
    const types = ["game-move", change.wins && "game-win", detail.over && "game-over"];
    for (const type of types) {
      if (type) this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }
}
