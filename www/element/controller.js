// Wires one element together: attributes and input go to the table, and its changes go to the view and to events.

/** @import { Read, Source } from "../import/index.js" */
/** @import { GameOptions } from "./engine.js" */
/** @import { Command } from "./keyboard.js" */
/** @import { Trouble } from "./storage/store.js" */
/** @import { Change, Snapshot } from "./table.js" */
import { guessShape, optionsForNewGame, optionsForPick, RULE_ATTRIBUTES, readOptions } from "./attributes.js";
import { Coaching } from "./coaching.js";
import { init, resume } from "./engine.js";
import { listenToKeys } from "./keyboard.js";
import { readLook } from "./look.js";
import { listenToSwipes } from "./pointer.js";
import { Store } from "./storage/store.js";
import { Table } from "./table.js";
import { View } from "./view.js";

/** The share of its storage limit from which an element warns. */
const NEARLY_FULL = 0.8;

export class Controller {
  /** @type {Record<string, string>} */
  strings = {};
  /** @type {Store | undefined} */
  #store;
  /** @type {Table | undefined} */
  #table;
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {"new" | "loading" | "failed" | "ready"} */
  #phase = "new";
  /** @type {{ resolve(): void, reject(error: unknown): void } | undefined} */
  #settle;
  ready = this.#promiseReady();
  /** @type {Set<string>} Attributes changed since they were last applied. */
  #changed = new Set();
  /** @type {Command[]} Input that came while loading. */
  #early = [];
  /** @type {AbortController | undefined} */
  #listening;
  coaching = new Coaching(this);

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.look = readLook(host, {}, {});
    const isReady = () => this.#phase === "ready";
    this.view = new View(host, this.look, {
      run: (command) => this.#run(command),
      pick: (choice) =>
        isReady() && this.table.open(optionsForPick(this.host, this.table.game.rules, choice)),
      newGame: () => isReady() && this.newGame(),
      goBack: () => this.table.reopen().catch((error) => this.complain(error)),
      review: () => this.replay(undefined, true).catch(() => {}),
      openMenu: () => isReady() && this.#withMenu((menu) => menu.open(this)),
    });
  }

  get state() {
    this.#applyChanges();
    return this.#phase === "ready" ? structuredClone(this.#snapshot?.state) : null;
  }

  get table() {
    this.#applyChanges();
    if (this.#phase === "ready" && this.#table) return this.#table;
    throw new Error("<game-2048> is not ready: await its `ready` promise first.");
  }

  get store() {
    this.#store ??= new Store(
      this.host.getAttribute("storage-key"),
      (trouble) => queueMicrotask(() => this.#warn(trouble)),
      () => this.#checkRoom(),
    );
    return this.#store;
  }

  connect() {
    if (this.#phase === "new") this.view.shape(guessShape(this.host));
    this.dress();
    if (this.#phase === "ready") this.#table?.sync();
    else this.retry();
  }

  disconnect() {
    this.#listening?.abort();
    this.view.stop();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.coaching.assistant?.dispose();
      this.#table?.sleep();
    });
  }

  /** @param {string} name */
  noteChange(name) {
    if (this.#phase === "new") return;
    // Attributes that change together, as a framework sets them, are applied together.
    if (!this.#changed.size) queueMicrotask(() => this.#applyChanges());
    this.#changed.add(name);
  }

  /** Loads the core, unless that is done or under way. */
  retry() {
    if (this.#phase === "failed") this.ready = this.#promiseReady();
    if (this.#phase === "failed" || this.#phase === "new") this.#start();
    return this.ready;
  }

  /** @param {GameOptions} [options] */
  newGame(options) {
    this.table.start(optionsForNewGame(this.host, this.table.game.rules, options));
  }

  /** @param {Source | Read} source What loads on demand gives a game that it has read. */
  async load(source) {
    await this.ready;
    // Some 30,000 moves of our own replay within a frame or two. All else needs the full build, or a worker.
    const isShort = typeof source === "string" && /^t48g[\w-]{0,9999}$/.test(source);
    /** @type {any} */
    let read = isShort ? { save: source, checkpoints: [] } : source;
    if (!read?.checkpoints) read = await (await import("../import/load.js")).readBeside(this, read);
    await this.table.adopt(resume(read.save, read.checkpoints));
  }

  /**
   * Opens the viewer, on the current game unless another is given.
   * @param {string | Uint8Array | ArrayBuffer} [source]
   */
  async replay(source, reviews = false) {
    await this.ready;
    this.coaching.assistant?.dispose();
    try {
      const { openViewer } = await import("../replay/index.js");
      await openViewer(this, source ?? this.table.game.save(), reviews);
    } catch (error) {
      this.complain(error);
      throw error;
    }
  }

  /** Applies the look that attributes and settings now ask for. */
  dress() {
    const before = this.look;
    this.look = readLook(this.host, this.store.settings, this.strings);
    const { theme, lang, keys } = this.look;
    this.view.dress(this.look);
    this.coaching.assistant?.dress();
    if (theme !== before.theme || lang !== before.lang) this.#emit("game-look", { theme, lang });

    this.#listening?.abort();
    if (!this.host.isConnected) return;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const run = (/** @type {Command} */ command) => this.#run(command);
    for (const target of keys === "page" ? [this.host, window] : [this.host]) {
      listenToKeys(target, this.host, run, this.look.controls.includes("hint"), signal);
    }
    listenToSwipes(keys === "page" ? window : this.view.frame, this.host, run, signal);
    if (!this.store.name) return;
    const sync = () => document.hidden || this.#table?.sync();
    addEventListener("storage", ({ key }) => key?.startsWith(this.store.name ?? "") && sync(), { signal });
    document.addEventListener("visibilitychange", sync, { signal });
  }

  /**
   * Shows a problem beside the game, and tells the host.
   * @param {unknown} error
   * @param {import("./message.js").Action[]} [actions]
   */
  complain(error, actions = []) {
    const message = error instanceof Error ? error.message : String(error);
    this.view.showNotice({ text: message, actions });
    this.#emit("game-error", { message });
  }

  get exportAction() {
    return { label: this.look.text("export"), run: () => this.#withMenu((menu) => menu.exportAll(this)) };
  }

  #promiseReady() {
    /** @type {Promise<void>} */
    const ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The element reports a failure itself, so a host need not catch it.
    ready.catch(() => {});
    return ready;
  }

  async #start() {
    this.#phase = "loading";
    this.view.showFailure(undefined);
    try {
      await init(this.host.getAttribute("wasm-src") || undefined);
      this.#applyChanges();
      this.#checkAttributes();
      await this.#setTable();
      this.#phase = "ready";
      this.#applyChanges();
      for (const command of this.#early.splice(0)) this.#run(command);
      if (!this.host.isConnected) this.disconnect();
      this.#settle?.resolve();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const { text } = this.look;
      this.#phase = "failed";
      this.#early = [];
      const actions = [{ label: text("retry"), run: () => this.retry() }];
      this.view.showFailure({ text: text("loadFailed", { cause: message }), actions });
      this.#settle?.reject(error);
      this.#emit("game-error", { message });
    }
  }

  #setTable() {
    this.#table?.sleep();
    const table = new Table(
      this.store,
      (change, snapshot) => table === this.#table && this.#report(change, snapshot),
    );
    this.#table = table;
    this.#openGame(table);
    return table.settled();
  }

  /**
   * Opens the game that the attributes describe. With none, a new table goes back to the one last played.
   * @param {Table} table
   * @param {string[]} [changed] Attributes. If all are bad, the game on the table goes on.
   */
  #openGame(table, changed) {
    const options = readOptions(this.host, undefined, (error, name) => {
      this.complain(error);
      changed = changed?.filter((each) => each !== name);
    });
    if (changed?.length === 0) return;
    table.open(options, changed || Object.keys(options).length ? null : this.store.local.getItem("last"));
  }

  #checkAttributes() {
    if (this.look.problems.length) this.complain(this.look.problems.join("; "));
  }

  #applyChanges() {
    // A table that is still opening gets them once it is ready.
    if (!this.#changed.size || (this.#phase === "loading" && this.#table)) return;
    const changed = [...this.#changed];
    this.#changed.clear();
    const isMoving = changed.includes("storage-key");
    if (isMoving) this.#store = undefined;
    // A host that sets an attribute means it, whatever the player chose before.
    const overruled = changed.filter((name) => this.#phase === "ready" && name in this.store.settings);
    for (const name of overruled) this.store.changeSettings({ [name]: undefined });
    this.dress();

    if (this.#phase === "failed" && changed.includes("wasm-src")) this.retry();
    if (this.#phase !== "ready" || !this.#table) return this.view.shape(guessShape(this.host));
    if (changed.some((name) => name !== "strings")) {
      this.view.showNotice(undefined);
      this.#checkAttributes();
    }
    const rules = changed.filter((name) => RULE_ATTRIBUTES.includes(name));
    if (isMoving) this.#setTable();
    else if (rules.length) this.#openGame(this.#table, rules);
  }

  /** @param {Command} command */
  #run(command) {
    if (this.view.node.querySelector("dialog[open]")) return;
    if (this.#phase === "loading") this.#early.push(command);
    else if (this.#phase !== "ready") return;
    else if (command === "undo" || command === "redo") this.table.travel(command);
    else if (command === "hint" || command === "autoplay") this.coaching.ask(command).catch(() => {});
    else this.table.move(command);
  }

  /**
   * @param {Change} change
   * @param {Snapshot} snapshot
   */
  #report(change, snapshot) {
    const isNews = change.kind !== "sync" || JSON.stringify(snapshot) !== JSON.stringify(this.#snapshot);
    if (!isNews) return;
    this.#snapshot = snapshot;
    this.coaching.noteChange(change);
    this.view.show(change, snapshot);
    if (this.#phase !== "ready" || change.kind === "blocked") return;
    const detail = { ...snapshot.state, board: snapshot.state.board.map((row) => [...row]) };
    if (change.kind !== "move") return this.#emit("game-change", { ...detail, reason: change.kind });
    this.#emit("game-move", { ...detail, turn: change.turn });
    if (change.wins) this.#emit("game-win", detail);
    if (detail.over) this.#emit("game-over", detail);
  }

  /** @param {Trouble} trouble */
  #warn(trouble) {
    this.complain(this.look.text(trouble), [this.exportAction]);
  }

  async #checkRoom() {
    const { storageLimit } = this.look;
    if (!this.store.name || storageLimit === Number.POSITIVE_INFINITY) return;
    const size = await this.store.size().catch(() => 0);
    if (size > storageLimit * NEARLY_FULL) this.#withMenu((menu) => menu.makeRoom(this));
    else this.store.local.setItem("warned", null);
  }

  /** @param {(menu: typeof import("../menu/index.js")) => unknown} use */
  #withMenu(use) {
    return import("../menu/index.js")
      .then(use)
      .catch((error) => this.complain(this.look.text("menuFailed", { cause: error.message })));
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
